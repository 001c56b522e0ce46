import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { HEALTH, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";

const QUICK = { settings: { "facanha.skipDialogs": true } };

/** The narrator in Portuguese, and Ana in English with a hero of 20 and 2 of armour in each game. */
async function begin(table, links) {
  const [gm, ana] = [await table.join("Narrador", QUICK), await table.join("Ana", { ...QUICK, language: "en" })];
  const armoured = { system: { reduction: { natural: 2 } } };
  const iara = await gm.createActor(age.hero("Iara", { constitution: 2 }, armoured), { owner: "Ana" });
  const skilled = { items: [alpha.item("skill", "Crime")] };
  const kai = await gm.createActor(alpha.hero("Kai", { H: 4, R: 4, A: 2 }, skilled), { owner: "Ana" });
  await gm.say(links.join(" "));
  return { gm, ana, iara, kai, own: gm.cards().first(), hers: ana.cards().first() };
}

test("links test a skill, and lead a failure to its consequence", async ({ table }) => {
  const { gm, ana, iara, kai, own, hers } = await begin(table, [
    '[[/teste alpha pericia="crime" difícil]]{Gazua}',
    "[[/test alpha skill=Arte]]{Pintar}",
    '[[/pedir age destreza na=13 oculto falha="2d6 fogo, caído"]]{Brasas}',
    '[[/test alpha trap mod=-1 fail="fall 20, half"]]{Ledge}',
  ]);
  await ana.dice(2);
  await press(hers, "Gazua");
  await expect(ana.lastCard()).toContainText(/Crime[^]*Success/);
  await ana.dice(2);
  await press(hers, "Pintar");
  await expect(ana.lastCard()).toContainText(/Arte[^]*Failure/);

  await press(own, "Brasas");
  await ana.dice(1, 2, 3, 3, 4);
  await press(ana.lastCard(), "Resist");
  await expect.poll(() => gm.read(iara, HEALTH)).toBe(15);
  expect(await gm.read(iara, "statuses")).toEqual(["prone"]);
  expect(await ana.lastCard().textContent()).not.toMatch(/(TN|NA) 13/);

  await ana.dice(3, 6, 6);
  await press(hers, "Ledge");
  await expect(ana.lastCard()).toContainText(/Ledge[^]*Partly escapes/);
  await expect.poll(() => gm.read(kai, HEALTH)).toBe(15);
});

test("links impose a condition and give an award, and say what is wrong with them", async ({ table }) => {
  const { gm, ana, iara, kai, own, hers } = await begin(table, [
    "[[/condição alpha cego, 10 minutos]]",
    "[[/condition age blind]]{Areia}",
    "[[/prêmio alpha 3]]",
    "[[/award age 2]]",
    "[[/condicao age tonto]]",
    '[[/pedir age forca falha="2d6"]]',
  ]);
  const dialog = gm.page.locator(".fc-dialog");
  await press(hers, "Blind");
  await expect.poll(() => gm.read(kai, "statuses")).toEqual(["blind"]);
  await gm.advanceTime(600);
  await expect.poll(() => gm.read(kai, "statuses")).toEqual([]);
  await press(own, "Areia");
  await dialog.getByLabel("Iara").check();
  await press(dialog, "Continuar");
  await expect.poll(() => gm.read(iara, "statuses")).toEqual(["blind"]);

  await press(hers, /Award: 3/);
  await expect(ana.notices()).toContainText("narrator");
  await press(own, "Prêmio: 3 PE");
  await dialog.locator("[data-button=ok]").click();
  await expect.poll(() => gm.read(kai, "system.pe")).toBe(3);
  await press(own, "Prêmio: 2 Evoluções");
  await dialog.locator("[data-button=ok]").click();
  await expect(gm.lastCard()).toContainText(/2 Evoluções[^]*Iara/);

  await press(own, /tonto/);
  await expect(gm.notices().last()).toContainText(/“tonto”.*Caído/);
  await press(own, /falha=/);
  await expect(gm.notices().last()).toContainText("precisa de um NA");
});
