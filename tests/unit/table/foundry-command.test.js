import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readArguments } from "../../../tools/foundry/install.js";
import { launch } from "../../../tools/foundry/launch.js";
import { scratch } from "./harness.js";

function desktopInstall(folder, generation, main = "") {
  const app = join(folder, "resources/app");
  mkdirSync(app, { recursive: true });
  writeFileSync(join(app, "main.js"), main);
  writeFileSync(join(app, "package.json"), JSON.stringify({ release: { generation, build: 351 } }));
  return join(app, "main.js");
}

test("with no Foundry named, test:foundry says how in one line and fails", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["tools/run.js", "foundry"], { encoding: "utf8" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^[^\n]*npm run test:foundry -- --foundry [^\n]*\n$/);
});

test("a desktop install is found, other arguments go to Playwright, and wrong paths are named", () => {
  const { folder } = scratch();
  expect(() => readArguments(["--foundry", "."], folder)).toThrow(`There is no Foundry in ${folder}`);
  desktopInstall(folder, 12);
  expect(() => readArguments(["--foundry", "."], folder)).toThrow("is not Foundry 13 or 14");
  const main = desktopInstall(folder, 13);
  expect(readArguments(["age", "--foundry=.", "-g", "cover"], folder)).toEqual({
    install: { main, generation: 13, build: 351 },
    rest: ["age", "-g", "cover"],
  });
  expect(() => readArguments(["--foundry", ".", "--license", "none"], folder)).toThrow("none is not a file");
  expect(() => readArguments(["--foundry", "--headed"], folder)).toThrow("Name your own Foundry");
});

const SERVES_ANOTHER_WORLD = `require("http").createServer((_, response) => response.end('{"active":true,"world":"mine"}'))
  .listen(process.argv.find((word) => word.startsWith("--port=")).slice(7), "127.0.0.1");`;

test.each([
  ['console.error("Needs Node 24"); process.exitCode = 1;', /stopped by itself:\nNeeds Node 24/],
  [SERVES_ANOTHER_WORLD, /is not the Foundry that was launched here/],
])(
  "a launch that goes wrong is reported, and its data folder removed (%#)",
  async (main, message) => {
    const { folder, dist } = scratch();
    const foundry = await launch({ main: desktopInstall(folder, 13, main), generation: 13, build: 351 }, dist);
    await expect(foundry.waitFor((state) => state === "ready")).rejects.toThrow(message);
    await foundry.close();
    expect(existsSync(dirname(dirname(foundry.license)))).toBe(false);
  },
  60_000,
);
