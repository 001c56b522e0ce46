import { age } from "#age/index.ts";
import { alpha } from "#alpha/index.ts";
import { coreFeatures } from "./features.ts";
import { start } from "./start.ts";
import statblocks from "./statblocks/feature.ts";

start([...coreFeatures, statblocks], [age, alpha]);
