import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "facanha-release-"));
afterAll(() => rmSync(folder, { recursive: true }));

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const { version } = json("package.json");
const pack = (env) =>
  spawnSync(process.execPath, ["tools/package.js"], { env: { FACANHA_RELEASE: folder, ...env }, encoding: "utf8" });
const github = { GITHUB_SERVER_URL: "https://example.org", GITHUB_REPOSITORY: "a/b", GITHUB_REF_TYPE: "tag" };

test("the zip holds all that its manifest names, at its root, with the repository's own addresses", () => {
  expect(pack({ ...github, GITHUB_REF_NAME: `v${version}` }).status).toBe(0);
  const manifest = json(join(folder, "system.json"));
  expect(manifest).toMatchObject({
    version,
    manifest: "https://example.org/a/b/releases/latest/download/system.json",
    download: `https://example.org/a/b/releases/download/v${version}/facanha.zip`,
  });
  expect(manifest).toMatchObject({ authors: [{ name: "The Façanha contributors" }], license: "LICENSE" });
  expect(manifest.compatibility).toEqual({ minimum: "13.347" });
  const zip = unzipSync(readFileSync(join(folder, "facanha.zip")));
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
  const named = [
    ...manifest.esmodules,
    ...manifest.styles,
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(Object.keys(zip)).toEqual(expect.arrayContaining([...named, "LICENSE", "CREDITS.md", "CHANGELOG.md"]));
  expect(Object.keys(zip).filter((name) => /^template\.json|LOCK$|^sandbox/.test(name))).toEqual([]);
});

test("with no repository it invents no address, and a tag must match the version", () => {
  expect(pack({}).status).toBe(0);
  expect(readFileSync(join(folder, "system.json"), "utf8")).not.toMatch(/https?:/);
  expect(pack({ ...github, GITHUB_REF_NAME: "v99.0.0" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`tag it v${version}`),
  });
});

test("dist/rules.js and dist/importers.js load in Node", async () => {
  const { age, alpha } = await import("../../../dist/rules.js");
  expect(age.resolveTest({ dice: [4, 4, 5], modifier: 2, target: 11 })).toEqual({
    total: 15,
    success: true,
    margin: 4,
    stuntPoints: 5,
    level: 4,
  });
  expect(alpha.resolveAttack({ attacker: { H: 2, power: 4, die: 6 }, defender: { H: 2, A: 1, die: 3 } })).toEqual({
    fa: 16,
    fd: 6,
    damage: 10,
  });
  const { parseAlpha } = await import("../../../dist/importers.js");
  expect(parseAlpha("Guarda\nF2 H3 R2 A1 PdF0").value).toMatchObject({ name: "Guarda", F: 2, PdF: 0 });
});
