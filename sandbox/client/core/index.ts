export { installCore } from "./globals.ts";
export { startGame } from "./start.ts";
export { strict } from "./strict.ts";
