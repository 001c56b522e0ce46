import { age } from "./age/index.ts";
import { start } from "./core/start.ts";

start(age);
