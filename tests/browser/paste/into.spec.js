import { expect, test } from "../driver/index.js";
import { actorCount } from "./support.js";

const ELF = "Iracema\nF1, H3, R2, A0, PdF2; 10 PVs, 10 PMs; Elfo; Aceleração; Má Fama.";
const pasteInto = (seat, uuid, text, options) =>
  seat.run(
    async (args) =>
      (await game.facanha.pasteStatBlock(args.text, { ...args.options, into: fromUuidSync(args.uuid) }))?.uuid ?? null,
    { uuid, text, options },
  );
const itemNames = (seat, uuid) => seat.run((id) => fromUuidSync(id).items.map(({ name }) => name), uuid);
const quick = { configure: false };

test("a player who may not create actors pastes into their own hero, and into no other @both", async ({ table }) => {
  const gm = await table.join();
  const hero = { name: "Novo", type: "alpha-hero", system: { pe: 4, biography: "<p>Veio do mar.</p>" } };
  const [own, other] = [await gm.createActor(hero, { owner: "Ana" }), await gm.createActor(hero)];
  const ana = await table.join("Ana");

  const pasting = pasteInto(ana, own, ELF);
  const window = ana.window("Colar ficha");
  await expect(window.getByLabel("PdN")).toHaveCount(0);
  await window.locator("[type=submit]").click();
  expect(await pasting).toBe(own);
  await table.settle();
  expect(await gm.read(own, "name")).toBe("Iracema");
  expect(await gm.read(own, "system.stats")).toMatchObject({ F: 1, H: 3, R: 2 });
  expect(await gm.read(own, "system.health")).toMatchObject({ value: 10, max: 10 });
  expect(await gm.read(own, "system.pe")).toBe(4);
  expect(await itemNames(gm, own)).toEqual(["Elfo", "Aceleração", "Má Fama", "Sentidos Especiais"]);
  expect(await gm.stored(own, "system.biography")).toMatch(/^<p>Veio do mar/);
  expect(await actorCount(gm)).toBe(2);

  expect(await pasteInto(ana, other, ELF, quick)).toBeNull();
  expect(await pasteInto(ana, own, "Receita de bolo", quick)).toBeNull();
  expect(await gm.read(other, "name")).toBe("Novo");
  expect(await itemNames(gm, own)).toHaveLength(4);
});

test("pasting over a made hero keeps the former sheet, which pastes back", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor({ name: "Novo", type: "alpha-hero" });
  await pasteInto(gm, uuid, ELF, quick);
  await pasteInto(gm, uuid, "Tork\nF4, H1, R3, A2, PdF0; 25 PVs; Fúria.", quick);
  expect(await itemNames(gm, uuid)).toEqual(["Fúria"]);
  expect(await gm.read(uuid, "system.health")).toMatchObject({ value: 25, max: 25 });

  const biography = await gm.stored(uuid, "system.biography");
  const former = /Ficha anterior:<\/p><p>(.*?)<\/p>/
    .exec(biography)[1]
    .replaceAll("<br>", "\n")
    .replaceAll("&amp;", "&");
  await pasteInto(gm, uuid, former, quick);
  expect(await gm.read(uuid, "name")).toBe("Iracema");
  expect(await gm.read(uuid, "system.stats.H")).toBe(3);
  expect(await gm.read(uuid, "system.health.max")).toBe(10);
  expect(await itemNames(gm, uuid)).toHaveLength(4);
});
