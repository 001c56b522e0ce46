import { age } from "./age/index.ts";
import { alpha } from "./alpha/index.ts";
import { coreFeatures } from "./core/index.ts";
import { start } from "./core/start.ts";
import statblocks from "./statblocks/feature.ts";

start([...coreFeatures, statblocks], [age, alpha]);
