import { expect, test } from "../driver/index.js";
import { create, figure, paste } from "./support.js";

const ABILITIES = "COM 1, CON 2, DES 3, FOR 4, INT 0, MAG 0, PER 1, VON 1";
const itemsOf = (seat, uuid) => seat.run((id) => fromUuidSync(id).items.map((item) => item.toObject()), uuid);

test("AGE's worn gear counts, English stunts are ours, and an unused label is pointed out", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const lines = ["1. Guard", "Keeper of the gate", ABILITIES, "Desl.: 16", "Armor: Bone Coat", "Shield: Broquel"];
  const more = ["Weapons: Espada Longa", "Favored Stunts: Mighty Blow (1 SP), Set Up", "Faction: Watch"];
  const window = await paste(gm, [...lines, ...more].join("\n"), "Paste a stat block");
  await expect(window.locator("[type=submit]")).toBeDisabled();
  await window.getByLabel("DR of Bone Coat").fill("5");
  await expect(figure(window, "DR")).toHaveText("5");
  await expect(window).toContainText("Labelled lines that stay only in the notes: Faction: Watch.");
  await expect(window).toContainText("will not be bought: Set Up.");
  await window.locator("textarea").fill([...lines, ...more].join("\n").replace("Bone Coat", "Cota de Malha"));
  await expect(figure(window, "DR")).toHaveText("4");
  const { uuid } = await create(gm, window, "Guard");
  expect(await gm.read(uuid, "system")).toMatchObject({
    speed: { value: 16 },
    reduction: { value: 4 },
    favourites: ["Golpe Poderoso", "Set Up"],
  });
  expect((await itemsOf(gm, uuid)).map(({ type }) => type)).toEqual(["age-armor", "age-shield", "age-weapon"]);
});

test("a table is read as Excel saves it, and an export inside a code fence", async ({ table }) => {
  const gm = await table.join();
  const window = await paste(gm, "");
  const csv =
    "Nome;F;H;R;A;PdF;Tipos de dano;PEs\r\nPeão de Barro;1;2;3;0;1;corte / fogo;7\r\nD’Ávila;1;1;1;0;0;;0\r\n";
  const saved = {
    "Windows-1252": Buffer.from(csv.replace("’", "\x92"), "latin1"),
    "UTF-16": Buffer.from(`\ufeff${csv.replaceAll(";", "\t")}`, "utf16le"),
    "UTF-8": Buffer.from(csv),
  };
  for (const [name, buffer] of Object.entries(saved)) {
    await window.locator("textarea").fill("");
    await expect(window.locator(".fc-creatures b")).toHaveCount(0);
    await window.locator("[type=file]").setInputFiles({ name: `${name}.csv`, mimeType: "text/csv", buffer });
    await expect(window.locator(".fc-creatures b"), name).toHaveText(["Peão de Barro", "D’Ávila"]);
  }
  await window.locator("[type=submit]").click();
  await expect(window).toHaveCount(0);
  const pawn = await gm.run(() => game.actors.getName("Peão de Barro").uuid);
  expect(await gm.read(pawn, "system")).toMatchObject({ pe: 7, damageTypes: { F: "cutting", PdF: "fire" } });

  const actor = {
    name: "Vera",
    system: { abilities: { cons: { value: 2 } }, gameMode: { specs: { pulp: { health: 20, toughness: 1 } } } },
    items: [{ name: "Cassetete", type: "weapon", system: { damageFormula: "1d6", dmgType: "stun" } }],
  };
  const { uuid } = await create(gm, await paste(gm, `\`\`\`json\n${JSON.stringify(actor)}\n\`\`\``), "Vera");
  expect(await gm.read(uuid, "system.reduction.value")).toBe(3);
  expect(await itemsOf(gm, uuid)).toMatchObject([{ system: { nonLethal: true } }]);
});

for (const language of ["pt-BR", "en"])
  test(`a sheet without its code keeps contacts, the minion mark, swimming and PE in ${language}`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { language });
    const contacts = [
      { name: "Dona Zefa", type: "age-contact", system: { provides: "abrigo, comida", terms: "kept" } },
      { name: "Tião", type: "age-contact", system: { provides: "", terms: "lent" } },
    ];
    const boto = { extra: true, swims: true, favourites: ["Derrubar"] };
    const sheets = [
      { name: "Boto", type: "age-npc", system: boto, items: contacts },
      { name: "Capanga", type: "alpha-npc", system: { extra: true, pe: 3 }, items: [] },
    ];
    for (const { system, items, ...sheet } of sheets) {
      const pasted = await gm.run(
        async (uuid) => {
          const text = await game.facanha.copyForForum(fromUuidSync(uuid), { configure: false, code: false });
          return (await game.facanha.pasteStatBlock(text, { configure: false })).toObject();
        },
        await gm.createActor({ ...sheet, system, items }),
      );
      expect(pasted).toMatchObject({ ...sheet, system, items });
    }
  });
