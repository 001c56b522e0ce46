#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findSystemsFolder } from "./data-folder.js";
import { install } from "./install.js";
import { USAGE, UsageError, say } from "./messages.js";

const root = new URL("../../", import.meta.url);

/** @returns {{ command: string, dataPath?: string, help?: boolean, version?: boolean }} */
function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { "data-path": { type: "string" }, help: { type: "boolean", short: "h" }, version: { type: "boolean" } },
    });
    return { ...values, command: positionals.join(" "), dataPath: values["data-path"] };
  } catch {
    return { command: "" };
  }
}

async function main() {
  const { command, dataPath, help, version } = readArguments();
  if (help) console.log(USAGE);
  else if (version) console.log(JSON.parse(readFileSync(new URL("package.json", root), "utf8")).version);
  else if (command === "table" && dataPath === undefined)
    await (await import(new URL("build/table/server.js", root).href)).runTable(say);
  else if (command === "install" && dataPath !== "") {
    const done = install(fileURLToPath(new URL("dist", root)), findSystemsFolder(dataPath));
    console.log(
      say(
        `Façanha ${done.version} instalado em ${done.target}. Reinicie o Foundry e crie um mundo com ele.`,
        `Façanha ${done.version} is installed in ${done.target}. Restart Foundry and create a world with it.`,
      ),
    );
  } else
    throw new UsageError(
      `${say("Não entendi", "Not understood")}: facanha ${process.argv.slice(2).join(" ")}\n${USAGE}`,
    );
}

try {
  await main();
} catch (error) {
  // An error with a code comes from the machine, such as a missing file, and its stack would not help the user.
  if (error instanceof UsageError) console.error(error.message);
  else if (error instanceof Error && "code" in error)
    console.error(`${say("Não deu certo", "Failed")}: ${error.message}`);
  else throw error;
  process.exitCode = 1;
}
