import * as alpha from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";

const MANA = "system.mana.value";
const button = (within, name) => within.getByRole("button", { name, exact: true });
const effectsOf = (seat, uuid) => seat.run((id) => fromUuidSync(id).effects.map(({ name }) => name), uuid);
const power = (name, ...rules) => alpha.item("advantage", name, { rules });
const mana = (amount, each = "once") => ({ type: "mana", amount: String(amount), each });

test("a player uses powers from the sheet, and what they leave lasts, renews and ends @both", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const items = [
    power("Bênção", {
      when: { type: "use" },
      cost: [{ type: "manaRange", least: "1", most: "3" }],
      do: [{ type: "mana", amount: "PM", each: "turn" }],
      to: { type: "allies", metres: 5 },
      until: { type: "turns", amount: "2" },
    }),
    power("Fôlego", {
      when: { type: "use" },
      if: [{ type: "uses", amount: "1", per: "rest" }],
      do: [{ type: "mana", amount: "1d6" }],
    }),
    power("Forma de névoa", {
      when: { type: "use" },
      cost: [mana(4, "turn")],
      do: [{ type: "kind", kinds: "névoa" }],
      until: { type: "kept" },
    }),
    power("Sangue quente", {
      when: { type: "fightStart" },
      if: [
        { type: "switch", label: "sob o sol" },
        { type: "uses", amount: "1", per: "fight" },
      ],
      do: [{ type: "mana", amount: "2" }],
    }),
  ];
  const friendly = { prototypeToken: { disposition: 1, actorLink: true } };
  const hero = (name, more) => alpha.hero(name, { R: 2 }, { ...friendly, system: { mana: { value: 5 } }, ...more });
  const iara = await gm.createActor(hero("Iara", { items }), { owner: "Ana" });
  const [kai, far] = [
    await gm.createActor(hero("Kai"), { owner: "Ana" }),
    await gm.createActor(hero("Téo"), { owner: "Ana" }),
  ];
  const tokens = [await gm.placeToken(iara), await gm.placeToken(kai, { x: 3 }), await gm.placeToken(far, { x: 15 })];
  const manaOf = () => Promise.all([iara, kai, far].map((uuid) => gm.read(uuid, MANA)));
  const sheet = await ana.openSheet(iara);

  await ana.dice(3);
  await button(sheet, "Usar Fôlego").click();
  await expect.poll(manaOf).toEqual([8, 5, 5]);
  await button(sheet, "Usar Fôlego").click();
  await expect(ana.notices().last()).toContainText("os usos acabaram");
  await button(ana.lastCard(), "Anular o cartão").click();
  await expect.poll(manaOf).toEqual([5, 5, 5]);

  await button(sheet, "Sangue quente: sob o sol").click();
  await expect(button(sheet, "Sangue quente: sob o sol")).toHaveAttribute("aria-pressed", "true");
  await gm.startCombat(
    tokens.map(({ token }) => token),
    { initiatives: [3, 2, 1] },
  );
  await button(ana.lastCard(), "Usar Sangue quente").click();
  await expect.poll(manaOf).toEqual([7, 5, 5]);

  await button(sheet, "Combate").click();
  const powers = sheet.getByRole("region", { name: "Poderes" });
  await expect(powers).toContainText("resta 1 uso");
  for (const spent of ["1", "2"]) {
    await button(powers, "Usar Bênção").click();
    const dialog = ana.window("Iara: Bênção");
    await expect(dialog.getByRole("checkbox", { name: "Kai" })).toBeChecked();
    await expect(dialog.getByRole("checkbox", { name: "Téo" })).not.toBeChecked();
    await dialog.getByRole("checkbox", { name: "Iara" }).uncheck();
    await dialog.getByLabel("PM", { exact: true }).fill(spent);
    await expect(dialog).toContainText(`Custa ${spent} PM.`);
    await button(dialog, "Usar").click();
    await expect(ana.lastCard()).toContainText(spent === "1" ? "7 → 6" : "6 → 4");
  }
  await expect.poll(() => effectsOf(gm, kai)).toEqual(["Bênção"]);
  await button(powers, "Usar Forma de névoa").click();
  await expect.poll(manaOf).toEqual([0, 5, 5]);

  const other = await ana.openSheet(kai);
  await other.locator('[data-action="tab"][data-tab="status"]').click();
  const lasting = other.getByRole("region", { name: "Efeitos em curso" });
  await expect(lasting).toContainText("de Iara");
  await expect(lasting).toContainText("restam 2 rodadas");
  await gm.nextTurn();
  await expect.poll(manaOf).toEqual([0, 7, 5]);
  await expect(ana.lastCard()).toContainText("Efeitos da rodada 1");
  await gm.nextTurn();
  await gm.nextTurn();
  await expect(ana.lastCard()).toContainText("Forma de névoa não foi pago e terminou");
  await expect.poll(() => effectsOf(gm, iara)).toEqual([]);
  await expect(lasting).toContainText("resta 1 rodada");

  await button(lasting, "Largar Bênção").click();
  await expect.poll(() => effectsOf(gm, kai)).toEqual([]);
  await button(ana.lastCard(), "Anular o cartão").click();
  await expect.poll(() => effectsOf(gm, kai)).toEqual(["Bênção"]);
  await gm.nextTurn();
  await gm.nextTurn();
  await gm.nextTurn();
  await expect.poll(() => effectsOf(gm, kai)).toEqual([]);
  await gm.nextTurn();
  expect(await manaOf()).toEqual([0, 9, 5]);
});
