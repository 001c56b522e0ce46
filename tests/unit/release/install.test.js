import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { findSystemsFolder } from "../../../tools/cli/data-folder.js";
import { install } from "../../../tools/cli/install.js";

let home;
beforeEach(() => void (home = fs.mkdtempSync(join(tmpdir(), "façanha casa "))));
afterEach(() => fs.rmSync(home, { recursive: true }));

function put(path, content = "") {
  fs.mkdirSync(join(home, path, ".."), { recursive: true });
  fs.writeFileSync(join(home, path), content);
}
const list = (path) => fs.readdirSync(join(home, path)).sort();
const manifest = (version) => JSON.stringify({ id: "facanha", version });

function facanha(language, ...words) {
  const env = {
    ...process.env,
    LC_ALL: language,
    HOME: home,
    USERPROFILE: home,
    LOCALAPPDATA: home,
    XDG_DATA_HOME: "",
  };
  return spawnSync(process.execPath, ["tools/cli/main.js", ...words], { env, encoding: "utf8" });
}

test.each([
  ["win32", "AppData/Local/FoundryVTT"],
  ["darwin", "Library/Application Support/FoundryVTT"],
  ["linux", ".local/share/FoundryVTT"],
  ["linux", "FoundryVTT"],
])("on %s the data folder is found in %s", (platform, folder) => {
  put(`${folder}/Data/worlds/README.txt`);
  expect(findSystemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, folder, "Data/systems"));
});

test("a data folder that was moved is followed through Foundry's options", () => {
  put("FoundryVTT/Data/x");
  put("FoundryVTT/Config/options.json", JSON.stringify({ dataPath: join(home, "elsewhere") }));
  put("elsewhere/Data/x");
  expect(findSystemsFolder(undefined, { platform: "linux", home, env: {} })).toBe(join(home, "elsewhere/Data/systems"));
});

test.each(["vtt", "vtt/Data", "vtt/Data/systems"])("the command installs the built system, given %s", (given) => {
  put("vtt/Data/systems/other/system.json", "theirs");
  put("vtt/Data/systems/facanha/system.json", manifest("0.0.1"));
  put("vtt/Data/systems/facanha/stale.js");
  const { status, stdout } = facanha("pt_BR.UTF-8", "install", "--data-path", join(home, given));
  expect([status, stdout]).toEqual([0, expect.stringContaining("instalado em")]);
  expect(list("vtt/Data/systems")).toEqual(["facanha", "other"]);
  expect(list("vtt/Data/systems/facanha")).toEqual(fs.readdirSync("dist").sort());
  expect(fs.readFileSync(join(home, "vtt/Data/systems/other/system.json"), "utf8")).toBe("theirs");
});

test("a wrong path, or wrong words, get a message in the user's language and create nothing", () => {
  put("photos/cat.png");
  const said = (...words) => {
    const { status, stderr } = facanha(...words);
    return `${status} ${stderr}`;
  };
  expect(said("pt_BR", "install", "--data-path", join(home, "nada"))).toMatch(/^1 A pasta .*nada não existe/);
  expect(said("en_US", "install", "--data-path", join(home, "photos"))).toMatch(
    /^1 There is no Foundry data in .*photos/,
  );
  expect(said("en_US", "install", "--data-path")).toMatch(/^1 Not understood[^]*Usage/);
  expect(said("en_US", "instal")).toMatch(/^1 Not understood: facanha instal/);
  expect([list("."), list("photos")]).toEqual([["photos"], ["cat.png"]]);
});

test("a folder that is not ours is left alone", () => {
  put("dist/system.json", manifest("2"));
  put("systems/facanha/notes.txt", "mine");
  expect(() => install(join(home, "dist"), join(home, "systems"))).toThrow(/Nada foi alterado|Nothing was changed/);
  expect(list("systems/facanha")).toEqual(["notes.txt"]);
});

test.each([
  ["copying", { cpSync: (_from, to) => (fs.mkdirSync(to), fs.readFileSync(join(to, "no room"))) }],
  ["swapping", { renameSync: (from, to) => fs.renameSync(from.endsWith("new") ? "no such file" : from, to) }],
])("a failure while %s leaves the old copy whole, and nothing else", (_when, broken) => {
  put("dist/system.json", manifest("2"));
  put("systems/facanha/system.json", manifest("1"));
  expect(() => install(join(home, "dist"), join(home, "systems"), { ...fs, ...broken })).toThrow(/ENOENT/);
  expect(list("systems")).toEqual(["facanha"]);
  expect(fs.readFileSync(join(home, "systems/facanha/system.json"), "utf8")).toBe(manifest("1"));
});
