import { age } from "./age/index.ts";
import { alpha } from "./alpha/index.ts";
import { start } from "./core/start.ts";

start(age, alpha);
