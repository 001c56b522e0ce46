import { readFileSync } from "node:fs";
import { expect, test } from "../driver/index.js";

const { names } = JSON.parse(readFileSync(new URL("../../fixtures/released-0.1.0.json", import.meta.url), "utf8"));

test("every documented function, and every setting, status and compendium entry of release 0.1.0 is still there", async ({
  table,
}) => {
  const gm = await table.join();
  const missing = await gm.run(async (names) => {
    const members = Object.entries(names).flatMap(([path, list]) =>
      path.startsWith("game.") ? list.map((name) => `${path}.${name}`.slice("game.".length)) : [],
    );
    const entries = await Promise.all(names.compendiumEntries.map((uuid) => fromUuid(uuid)));
    return {
      checked: members.length + entries.length,
      members: members.filter((path) => foundry.utils.getProperty(game, path) === undefined),
      settings: names.settings.filter((key) => game.settings.get("facanha", key) === undefined),
      statuses: names.statuses.filter((id) => !CONFIG.statusEffects.find((status) => status.id === id)),
      entries: names.compendiumEntries.filter((_uuid, index) => !entries[index]),
    };
  }, names);
  expect(missing).toEqual({ checked: expect.any(Number), members: [], settings: [], statuses: [], entries: [] });
  expect(missing.checked).toBeGreaterThan(316);
});
