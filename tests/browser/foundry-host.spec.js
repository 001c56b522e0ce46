import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readArguments } from "../../tools/foundry/install.js";
import { settleLicense } from "../../tools/foundry/run.js";
import { fromRoot } from "./driver/hosts.js";
import { expect, test as base } from "./driver/index.js";

/** The stand-in launcher as an install of each generation, so that both join forms are met. */
const test = base.extend({
  install: async ({ generation }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "stand-in-"));
    const release = { generation, build: generation === 13 ? 351 : 368 };
    writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", release }));
    writeFileSync(join(folder, "main.js"), `import "${fromRoot("tests/browser/driver/stand-in/main.js")}";`);
    const { install } = readArguments(["--foundry", "."], folder);
    const license = join(folder, "signed.json");
    // The launcher never agrees: it says where, and this plays the holder.
    await settleLicense(install, license, (text) => void fetch(/http\S+/.exec(text)[0], { method: "POST" }));
    await use({ ...install, license });
    rmSync(folder, { recursive: true });
  },
});

test.use({ sample: true });

test("the driver for Foundry launches, joins and seeds a world on the stand-in @both @table @tour", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const ana = await table.join("Ana", { language: "en" });
  const world = await gm.run(() => ({
    generation: game.release.generation,
    users: game.users.map(({ name }) => name).join(" "),
    scenes: game.scenes.map(({ name, active }) => [name, active]),
  }));
  expect(world).toEqual({
    generation: table.generation,
    users: "Narrador Narradora Ana Bruno Carla Davi Elisa",
    scenes: [["Encruzilhada", true]],
  });
  await expect(gm.cards()).toHaveCount(1);

  await ana.run(async () => void (await game.facanha.damage(game.user.character, 30, { penetrating: true })));
  await expect(ana.cards().first()).toContainText("Health");
  await expect(gm.cards().nth(1)).toContainText("Iara Ventania Saúde");
});
