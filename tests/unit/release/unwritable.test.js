import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { World } from "../../../sandbox/server/world.ts";
import { install } from "../../../tools/cli/install.js";

const COMMAND = "tools/cli/main.js";
const NOBODY = 65534;
const SAVED = JSON.stringify({ documents: { User: [{ _id: "ana0000000000000", name: "Ana" }] }, settings: {} });
const posix = test.skipIf(process.platform === "win32");

let home;
const at = (path) => join(home, path);
const everything = () => fs.readdirSync(home, { recursive: true }).sort();
beforeEach(() => void (home = fs.mkdtempSync(join(tmpdir(), "facanha-"))));
afterEach(() => fs.rmSync(home, { recursive: true }));

function put(path, content) {
  fs.mkdirSync(at(`${path}/..`), { recursive: true });
  fs.writeFileSync(at(path), content);
}

const environment = (language, world) => ({
  ...process.env,
  LC_ALL: language,
  PORT: "0",
  FACANHA_WORLD: at(world),
  TMPDIR: home,
});

/** Runs with one path closed. Permissions do not hold root back, so root does it as another user. */
function withMode(path, mode, run) {
  const isRoot = process.geteuid() === 0;
  for (const entry of [".", ...everything()]) fs.chmodSync(at(entry), 0o777);
  fs.chmodSync(at(path), mode);
  if (isRoot) process.seteuid(NOBODY);
  try {
    return run();
  } finally {
    if (isRoot) process.seteuid(0);
    fs.chmodSync(at(path), 0o777);
  }
}

test.each([
  ["install", "vtt", "en_US", /vtt is a file, not a folder/],
  ["install", "vtt/Data", "en_US", /no Foundry data in/],
  ["install", "vtt/Data/systems", "pt_BR", /systems é um arquivo, e não uma pasta/],
  ["install", "vtt/Data/systems/facanha", "en_US", /not an installed copy/],
  ["table", "vtt/world", "pt_BR", /há um arquivo no caminho/],
  ["table", "vtt", "en_US", /a file is in the way/],
])("%s with a file at %s says so in one line, and keeps the file", (command, file, language, words) => {
  put(file, "mine");
  const before = everything();
  const parameters = command === "install" ? ["--data-path", at("vtt")] : [];
  const options = { env: environment(language, "vtt/world"), encoding: "utf8", timeout: 30_000 };
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, command, ...parameters], options);
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(words)]]);
  expect([everything(), fs.readFileSync(at(file), "utf8")]).toEqual([before, "mine"]);
});

posix.each([
  ["systems", 0o555],
  ["systems", 0o000],
  ["systems/facanha", 0o000],
])("installing with %s closed (mode %i) is refused, and the old copy stays", (path, mode) => {
  put("dist/system.json", '{ "id": "facanha", "version": "2" }');
  put("systems/facanha/system.json", '{ "id": "facanha", "version": "1" }');
  const before = everything();
  expect(() => withMode(path, mode, () => install(at("dist"), at("systems")))).toThrow(
    /^.*(permissões|permissions).*$/,
  );
  expect(everything()).toEqual(before);
  expect(fs.readFileSync(at("systems/facanha/system.json"), "utf8")).toContain('"1"');
});

posix.each([
  ["world", 0o555],
  ["world", 0o000],
  ["world/world.json", 0o444],
])("a world with %s closed (mode %i) is refused before anyone plays in it", (path, mode) => {
  put("world/world.json", SAVED);
  const before = everything();
  expect(() => withMode(path, mode, () => new World(at("world")))).toThrow(
    /^Cannot (read|write) the world in .*EACCES.*$/,
  );
  expect([everything(), fs.readFileSync(at("world/world.json"), "utf8")]).toEqual([before, SAVED]);
});

posix("a world whose folder is lost during play is saved elsewhere on exit, and the line says where", async () => {
  put("world/world.json", SAVED);
  const child = spawn(process.execPath, [COMMAND, "table"], { env: environment("en_US", "world") });
  onTestFinished(() => void child.kill());
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  await once(child.stdout, "data");
  fs.rmSync(at("world"), { recursive: true });
  put("world", "mine");
  child.kill("SIGTERM");
  expect((await once(child, "close"))[0]).toBe(1);
  const [, copy] = /^.*a file is in the way.* saved in (.*)\.\n$/.exec(said);
  expect(JSON.parse(fs.readFileSync(copy, "utf8")).documents.User[0].name).toBe("Ana");
});
