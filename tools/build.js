// Writes the complete system to dist/ and the practice table to build/table/. `--system` leaves the table as it is.
import { rmSync } from "node:fs";
import { buildIcons, buildMaps, buildStyles, buildTemplates } from "./build/assets.js";
import { DIST, emit, read } from "./build/files.js";
import { buildLanguages, buildTextTypes } from "./build/languages.js";
import { buildPacks } from "./build/packs.js";
import { buildScripts } from "./build/scripts.js";

rmSync(DIST, { recursive: true, force: true });
for (const file of ["system.json", "LICENSE", "CREDITS.md", "CHANGELOG.md"]) emit(file, read(file));
// Lets Node load rules.js and importers.js wherever the folder is copied.
emit("package.json", '{ "type": "module" }\n');
buildLanguages();
buildTextTypes();
buildStyles();
buildTemplates();
buildIcons();
buildMaps();
await buildPacks();
await buildScripts();
if (!process.argv.includes("--system")) await (await import("./build/table.js")).buildTable();
