/** Atualizar pelo compêndio on items as each release shipped them. */
import { readFileSync } from "node:fs";
import { press } from "../alpha/duel.js";
import { hero, npc } from "../alpha/fixtures.js";
import { openPanel } from "../alpha/support.js";
import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { pressInPanel } from "../panel-support.js";

const RELEASED = JSON.parse(readFileSync(new URL("../../../packs/unstamped.json", import.meta.url), "utf8"));

/** A copy of an entry as format 1 or 2 shipped it, after `edit`. */
function shipped(format, type, name, id, edit = () => {}) {
  const pack = `${type.split("-")[0]}-items`;
  const key = id.padEnd(16, "0");
  const system = structuredClone(RELEASED[`${pack}.${key}`].at(format === 1 ? -1 : 0));
  edit(system);
  return { type, name, system, _stats: { compendiumSource: `Compendium.facanha.${pack}.Item.${key}` } };
}

const ogre = () => shipped(1, "alpha-unique", "Ogre", "ogre");
const systemOf = (seat, uuid, name) =>
  seat.run(([id, one]) => fromUuidSync(id).items.getName(one).toObject().system, [uuid, name]);
const health = async (seat, uuid) => {
  const { value, max } = await seat.read(uuid, "system.health");
  return `${value}/${max}`;
};

async function offered(gm) {
  await pressInPanel(await openPanel(gm), "Atualizar pelo compêndio");
  return gm.page.locator(".fc-dialog");
}

async function confirm(table, dialog) {
  await dialog.getByRole("button", { name: "Atualizar", exact: true }).click();
  await expect(dialog).toHaveCount(0);
  await table.settle();
}

test("edits, typed numbers and deletions stay, and what may be a deletion is offered unticked", async ({ table }) => {
  const gm = await table.join();
  const advantage = (format, name, id, edit) => shipped(format, "alpha-advantage", name, id, edit);
  const edited = [
    advantage(2, "Arena", "arena", ({ rules }) => (rules[0].do[0].amount = "+3")),
    advantage(2, "Forma Alternativa", "formaAlternativa", ({ rules }) => (rules[0].do[0].amount = "4")),
    advantage(2, "Genialidade", "genialidade", (system) => (system.rules = [])),
    advantage(2, "Regeneração", "regeneracao", (system) =>
      Object.assign(system, { rules: [], description: "<p>Minha.</p>" }),
    ),
  ];
  const cold = advantage(1, "Armadura Extra", "armaduraExtra", ({ rules }) => (rules[0].do[0].damageTypes = ["cold"]));
  const uuid = await gm.createActor(hero("Tauro", { R: 2 }, { items: [...edited, cold, ogre()] }));
  const dialog = await offered(gm);
  await expect(dialog.getByRole("checkbox")).toHaveCount(3);
  await expect(dialog.getByLabel("Regeneração")).not.toBeChecked();
  await expect(dialog).toContainText("Tauro: PV 10 → 25");
  await confirm(table, dialog);
  for (const { name, system } of edited) expect((await systemOf(gm, uuid, name)).rules).toEqual(system.rules);
  expect([await health(gm, uuid), await gm.read(uuid, "system.profile.extraArmour")]).toEqual(["25/25", ["cold"]]);
  await press(gm.lastCard(), "Anular o cartão");
  await expect.poll(() => health(gm, uuid)).toBe("10/10");
});

test("a stamped copy takes what its entry has changed since, beside its owner's edit", async ({ table }) => {
  const gm = await table.join();
  const arena = await gm.run(async () =>
    (await fromUuid("Compendium.facanha.alpha-items.Item.arena00000000000")).toObject(),
  );
  // As a release that gave +1 would have shipped it.
  const stamp = JSON.parse(arena.flags.facanha.shipped);
  for (const { rules } of [stamp.system, arena.system]) rules[0].do[0].amount = "+1";
  arena.flags.facanha.shipped = JSON.stringify(stamp);
  arena.system.rules[0].if[0].label = "no cais";
  const uuid = await gm.createActor(hero("Tauro", {}, { items: [{ ...arena, name: "Cais" }] }));
  await confirm(table, await offered(gm));
  const [rule] = (await systemOf(gm, uuid, "Cais")).rules;
  expect(rule).toMatchObject({ if: [{ label: "no cais" }], do: [{ amount: "+2" }] });
  await offered(gm);
  await expect(gm.notices()).toContainText("Já está tudo como no compêndio.");
});

test("unlinked tokens get their own items updated, and stay unhurt if they were", async ({ table }) => {
  const gm = await table.join();
  const [plain, born] = [
    await gm.createActor(npc("Bruto", { R: 2 })),
    await gm.createActor(npc("Ogro", { R: 2 }, { items: [ogre()] })),
  ];
  await gm.createActor(hero("Tauro", {}));
  const tokens = [];
  for (const base of [plain, born, born, born]) tokens.push((await gm.placeToken(base)).actor);
  await gm.run(
    async ([id, item]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", [item])),
    [tokens[0], ogre()],
  );
  for (const token of tokens.slice(2)) await gm.update(token, { "system.health.value": 4 });
  await gm.update(tokens[3], { "system.health.value": 10 });
  await confirm(table, await offered(gm));
  const all = await Promise.all([plain, born, ...tokens].map((uuid) => health(gm, uuid)));
  expect(all).toEqual(["10/10", "25/25", "25/25", "25/25", "4/25", "25/25"]);
});

test("old gear gets its price and stacks with new, and a price that was typed stays", async ({ table }) => {
  const gm = await table.join();
  const items = [
    shipped(1, "age-weapon", "Peixeira", "peixeira"),
    shipped(1, "age-weapon", "Rapieira", "rapieira", (system) => (system.price = 7)),
  ];
  const uuid = await gm.createActor({ type: "age-hero", name: "Iara", items });
  await confirm(table, await offered(gm));
  const sheet = await gm.openSheet(uuid);
  await gm.drop({ type: "Item", uuid: items[0]._stats.compendiumSource }, sheet);
  await expect.poll(() => systemOf(gm, uuid, "Peixeira")).toMatchObject({ price: 6, quantity: 2 });
  expect((await systemOf(gm, uuid, "Rapieira")).price).toBe(7);
});

test("a refresh that is cut after any write is finished @tour", async ({ table }) => {
  test.slow();
  const gm = await table.join();
  const { result } = await eachCut(table, gm, {
    arrange: () => gm.createActor(hero("Tauro", { R: 2 }, { items: [ogre()] })),
    act: async () => confirm(table, await offered(gm)),
    observe: async (uuid) => [
      await health(gm, uuid),
      await gm.run(
        (id) =>
          fromUuidSync(id)
            .items.map(({ name }) => name)
            .sort(),
        uuid,
      ),
    ],
  });
  expect(result).toEqual(["25/25", ["Inculto", "Modelo Especial", "Monstruoso", "Má Fama", "Ogre"]]);
});

test("an old Proteção Mágica stays until it is updated, and Paralisia is not taken for its namesake", async ({
  table,
}) => {
  const gm = await table.join();
  const unsourced = (item) => ({ ...item, _stats: undefined });
  const items = [
    shipped(2, "alpha-spell", "Proteção Mágica", "protecaoMagica"),
    unsourced(shipped(1, "alpha-advantage", "Paralisia", "paralisia")),
    unsourced(shipped(2, "alpha-spell", "Paralisia", "magiaParalisia")),
  ];
  const uuid = await gm.createActor(hero("Iara", { R: 4 }, { items }));
  const held = () =>
    gm.run((id) => fromUuidSync(id).items.map((one) => [one.type, one.toObject().system.rules[0]]), uuid);
  const dialog = await offered(gm);
  expect((await held())[0][1]).toMatchObject({ cost: [{ type: "manaRange", most: "5" }], do: [{ amount: "PM" }] });
  await confirm(table, dialog);
  expect(await held()).toMatchObject([
    ["alpha-spell", { cost: [{ type: "manaSteps", step: 2, most: "10" }], do: [{ amount: "PM/2" }, { type: "end" }] }],
    ["alpha-advantage", { do: [{ type: "attack" }, { status: "paralysed" }] }],
    ["alpha-spell", { if: [{ type: "living" }, { type: "otherAtMost" }], until: { type: "keptOrAttacked" } }],
  ]);
});
