import { Inspector } from "../access/inspector.js";
import { button, openEncounter } from "../both/battle-support.js";
import { expect, test } from "../driver/index.js";
import { blocksOf, create, paste } from "./support.js";

const sample = (...numbers) => numbers.map((number) => blocksOf("prose")[number - 1].text).join("\n\n");
const GHOUL = `Carniçal de Cemitério
F2, H2, R2, A1, PdF0
Febre de Cova: ao acertar uma mordida, a vítima faz um teste de R–1. Se falhar, perde 1 ponto de F e de R por dia.
Uivo Oco: gastando 2 PMs, obriga um alvo a testar R ou ficar paralisado por dois turnos.
Faro de Defunto: acha qualquer cova rasa a léguas de distância, e nunca esquece um cheiro.`;

const itemsIn = (seat, uuid) =>
  seat.run(async (id) => {
    const items = id === "world" ? game.items.contents : (fromUuidSync(id, { strict: false })?.items.contents ?? []);
    return items.map(({ name, type, system, folder }) => ({
      name,
      type,
      rules: system.rules.length,
      folder: folder?.name,
    }));
  }, uuid);
const powerNames = (seat, uuid) =>
  seat.run(async (id) => (await game.facanha.powersOf(fromUuidSync(id))).map(({ name }) => name), uuid);

test("a chapter goes into the world, with one draft edited and accepted, and another accepted on its sheet @both", async ({
  table,
}) => {
  const gm = await table.join();
  const inspector = new Inspector("powers-light");
  await button(await gm.showTab("items"), "Colar poderes").click();
  const window = gm.window("Colar poderes");
  await window.locator("textarea").fill(`Grimório da Serra\n\n${sample(26, 8, 18, 14)}`);
  await expect(window.locator(".fc-creatures li")).toHaveText([
    /Farpas de Tucum Magia · Rascunho/,
    /Acalanto de Rede Magia · Rascunho/,
    /O Recado de Mestre Quirino Magia · Só texto/,
    /Perna Bamba Desvantagem · Rascunho/,
  ]);
  await expect(window.locator(".fc-skipped")).toContainText("Grimório da Serra");
  await expect(window.locator(".fc-quoted mark")).toHaveText(["9 PMs", "FA=H+2d+4", "teste de Armadura", "envenenado"]);

  await window.locator("[data-word=mana]").click();
  await window.locator("[data-parameter=amount]").fill("7");
  await inspector.visit("editing", window);
  await window.locator("[data-parameter=amount]").press("Enter");
  await expect(window.locator(".fc-sentence")).toContainText("7 PM");
  await window.getByLabel("Aceitar a regra").check();
  await expect(window.locator(".fc-creatures li").first()).toContainText("Regra aceita");
  await button(window, "Criar 4 itens").click();
  await expect(window).toHaveCount(0);
  await table.settle();
  const folder = "Poderes colados";
  expect(await itemsIn(gm, "world")).toEqual([
    { name: "Farpas de Tucum", type: "alpha-spell", rules: 1, folder },
    { name: "Acalanto de Rede", type: "alpha-spell", rules: 0, folder },
    { name: "O Recado de Mestre Quirino", type: "alpha-spell", rules: 0, folder },
    { name: "Perna Bamba", type: "alpha-disadvantage", rules: 0, folder },
  ]);
  const [thorns, lullaby, , legs] = await gm.run(() => game.items.map(({ uuid }) => uuid));
  expect((await gm.stored(thorns, "system.rules"))[0].cost).toMatchObject([{ amount: "7" }]);
  expect(await gm.stored(thorns, "system.description")).toContain("Espinhos negros brotam");

  const sheet = await gm.openSheet(lullaby);
  await expect(sheet.locator(".fc-concept")).toContainText("Só texto");
  await sheet.locator("[data-word=turns]").click();
  await sheet.locator("[data-parameter=amount]").fill("5");
  await sheet.locator("[data-parameter=amount]").press("Enter");
  await table.settle();
  expect(await gm.stored(lullaby, "system.rules")).toEqual([]);
  await inspector.visit("item", sheet);
  await button(sheet, "Aceitar").click();
  await expect(sheet.locator(".fc-concept")).not.toContainText("Só texto");
  expect(await gm.stored(lullaby, "system.rules")).toMatchObject([{ until: { amount: "5" } }]);

  const other = await gm.openSheet(legs);
  await button(other, "Descartar").click();
  await expect(other.locator(".fc-sentence")).toHaveCount(0);
  await expect(other.locator(".fc-concept")).toContainText("Só texto");
  expect(inspector.faults).toEqual([]);
});

test("a ghoul keeps its fever, which acts only once the narrator accepts it", async ({ table }) => {
  const gm = await table.join("Narrador", { theme: "dark" });
  const inspector = new Inspector("powers-dark");
  const window = await paste(gm, GHOUL);
  await expect(window.locator(".fc-draft h2").filter({ hasNotText: "Regras" })).toHaveText([
    "Febre de Cova",
    "Uivo Oco",
    "Faro de Defunto",
  ]);
  await window.getByRole("article", { name: "Uivo Oco" }).getByLabel("Aceitar a regra").check();
  // Correcting the creature reads it again, and keeps what was said of its drafts.
  await window.getByLabel("Nome", { exact: true }).fill("Carniçal");
  await expect(window.getByRole("article", { name: "Uivo Oco" })).toContainText("Regra aceita");
  await expect(window).not.toContainText("sem efeito automático");
  await inspector.visit("creature", window);
  const { sheet, uuid } = await create(gm, window, "Carniçal");
  expect(await powerNames(gm, uuid)).toEqual(["Uivo Oco"]);
  await expect(sheet.getByRole("button", { name: /^Faro de Defunto/ })).toContainText("Só texto");
  await inspector.visit("sheet", sheet);

  // A copy for the forum brings the draft back, still waiting.
  const copied = await gm.run(async (id) => {
    const text = await game.facanha.copyForForum(fromUuidSync(id), { format: "plain", configure: false });
    const twin = await game.facanha.pasteStatBlock(text, { configure: false });
    return twin.items.map(({ system, flags }) => [system.rules.length, flags.facanha.prose.draft?.length ?? 0]);
  }, uuid);
  expect(copied).toEqual([
    [0, 1],
    [1, 0],
    [0, 0],
  ]);

  const victim = await gm.createActor({
    name: "Coveiro",
    type: "alpha-npc",
    system: { characteristics: { R: { value: 4 }, F: { value: 2 } }, dodge: { order: "never" } },
  });
  const bite = async (...dice) => {
    await gm.dice(...dice);
    await gm.run(
      ([who, targets]) =>
        game.facanha.alpha
          .attack(fromUuidSync(who), { targets: fromUuidSync(targets), configure: false })
          .then(() => null),
      [uuid, victim],
    );
    await table.settle();
    await gm.showTab("chat");
    await gm.lastCard().locator("[data-click=apply]").first().click();
    await table.settle();
    return gm.run((id) => [...fromUuidSync(id).statuses], victim);
  };
  expect(await bite(3, 1)).toEqual([]);
  await button(sheet, "Aceitar: Febre de Cova").click();
  await expect(sheet.getByText("Rascunhos de regra")).toHaveCount(0);
  // R4 − 1 fails on a 4.
  expect(await bite(3, 1, 4)).toEqual(["diseased"]);
  await gm.advanceTime(86_400);
  await table.settle();
  expect(await gm.read(victim, "system.stats")).toMatchObject({ F: 1, R: 3 });

  const tokens = [
    await gm.placeToken(uuid, { actorLink: true, x: 1, y: 1 }),
    await gm.placeToken(victim, { actorLink: true, x: 2, y: 1 }),
  ];
  await gm.startCombat(
    tokens.map(({ token }) => token),
    { initiatives: [9, 3] },
  );
  const row = (await openEncounter(gm)).getByRole("group", { name: "Carniçal" });
  await expect(row.locator("[data-does=power]")).toHaveText(["Uivo Oco"]);
  await expect(row.locator(".fc-told")).toHaveText([
    /^Febre de Cova: ao acertar/,
    /^Faro de Defunto: Só texto acha qualquer cova/,
  ]);
  await row.locator(".fc-told").first().click();
  await expect(row.locator(".fc-told").first()).toHaveAttribute("aria-expanded", "true");
  await inspector.visit("panel", gm.page.locator(".application:has(.fc-encounter)"));
  expect(inspector.faults).toEqual([]);
});

test("in English, AGE powers pasted as a stat block are handed over, and go into a compendium with every draft accepted", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en", theme: "dark" });
  const inspector = new Inspector("powers-english", 380);
  const pack = await gm.run(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    return (await CompendiumCollection.createCompendium({ type: "Item", label: "Mine", name: "mine" })).collection;
  });
  const first = await paste(gm, sample(13, 3, 28), "Paste a stat block");
  await expect(first).toContainText("This looks like a list of 3 powers");
  await button(first, "Paste as powers").click();
  const window = gm.window("Paste powers");
  await window.getByLabel("Create in").selectOption({ label: "Compendium: Mine" });
  await window.getByLabel("Accept every draft").check();
  await expect(window.locator(".fc-creatures li")).toHaveText([
    /Spell · Rule accepted/,
    /Stunt · Rule accepted/,
    /Talent · Rule accepted/,
  ]);
  await inspector.visit("window", window);
  await button(window, "Create 3 items").click();
  await expect(window).toHaveCount(0);
  const stored = await gm.run(
    async (id) => (await game.packs.get(id).getDocuments()).map((item) => item.toObject()),
    pack,
  );
  expect(stored).toMatchObject([
    { name: "Cinder Lash", system: { cost: 4, target: 11, range: 10, rules: [{ do: [{ amount: "1d6+3" }] }] } },
    { name: "Sap Spit", system: { cost: 3, rules: [{ when: { type: "stunt" } }] } },
    { name: "Second Kettle", system: { rules: [{ do: [{ type: "heal" }] }] } },
  ]);
  expect(await itemsIn(gm, "world")).toEqual([]);

  await button(await gm.showTab("compendium"), "Paste powers").click();
  await window.locator("textarea").fill(sample(13, 25));
  await window.getByLabel("Create in").selectOption({ label: "Compendium: Mine" });
  await expect(window.locator(".fc-creatures li").first()).toContainText("has one of this name already");
  await expect(window.locator("[type=submit]")).toHaveText("Create item");
  await gm.run(async (id) => void (await game.packs.get(id).configure({ locked: true })), pack);
  await button(window, "Create item").click();
  await expect(gm.notices().last()).toContainText("unlocked compendium");
  await expect(window.locator("textarea")).toHaveValue(/Tremor Step/);

  const barkling = `Barkling\nCommunication 0, Constitution 2, Dexterity 1, Intelligence 0, Magic 0, Perception 1, Strength 2, Willpower 1\nDefense 12, Health 20\n${sample(3, 17)}\nHard Bark: it gains +1 to Defense.`;
  const made = await gm.run(async (text) => {
    const actor = await game.facanha.pasteStatBlock(text, { configure: false, accept: true });
    return [
      actor.system.defense.value,
      ...actor.items.map(({ name, type, system }) => [name, type, system.rules.length]),
    ];
  }, barkling);
  // The printed Defense holds the bark's bonus already.
  expect(made).toEqual([
    12,
    ["Sap Spit", "age-stunt", 1],
    ["Old Grudge", "age-talent", 0],
    ["Hard Bark", "age-talent", 0],
  ]);
  expect(inspector.faults).toEqual([]);
});

test("a player pastes into their own hero, and the narrator accepts the drafts all at once", async ({ table }) => {
  const gm = await table.join();
  const hero = await gm.createActor(
    { name: "Zefa", type: "alpha-hero", system: { characteristics: { R: { value: 2 } } } },
    { owner: "Ana" },
  );
  const stranger = await gm.createActor({ name: "Outro", type: "alpha-hero" });
  const ana = await table.join("Ana");
  const sheet = await ana.openSheet(hero);
  await sheet.locator("[data-action=toggleControls]").click();
  await ana.page.getByText("Colar poderes").click();
  const window = ana.window("Colar poderes");
  await expect(window.getByLabel("Criar em").locator("option")).toHaveText(["Zefa"]);
  await window
    .locator("textarea")
    .fill("isto aqui não é poder nenhum, só uma frase comprida que alguém colou sem querer");
  await expect(window.getByRole("alert")).toContainText("Nenhum poder foi encontrado");
  await window.locator("textarea").fill(`${sample(4, 21)}\n\nOlho <Vivo> (1 ponto): vê <i>tudo</i>.`);
  await expect(window).toContainText("depois que o narrador a aceitar");
  await expect(window.getByText("Aceitar", { exact: false }).filter({ visible: true })).toHaveCount(1);
  await button(window, "Criar 3 itens").click();
  await expect(window).toHaveCount(0);
  await table.settle();
  expect(await powerNames(ana, hero)).toEqual([]);
  expect(await gm.run((id) => fromUuidSync(id).items.contents[2].system.description, hero)).toContain("&lt;i&gt;tudo");

  const quick = (seat, options) =>
    seat.run(
      ([text, { into, ...rest }]) =>
        game.facanha.pastePowers(text, { configure: false, into: fromUuidSync(into ?? "") ?? undefined, ...rest }),
      [sample(2), options],
    );
  for (const options of [
    {},
    { into: stranger },
    { into: hero, accept: true },
    { into: hero, ruleset: "age" },
    { into: hero, type: "x" },
  ])
    expect(await quick(ana, options)).toBeNull();
  expect(await itemsIn(gm, hero)).toHaveLength(3);

  const own = await gm.openSheet(hero);
  await own.locator("[data-action=tab][data-tab=combat]").click();
  await button(own, "Aceitar todos").click();
  await table.settle();
  expect(await powerNames(ana, hero)).toEqual(["Punho de Pilão", "Berro de Feira"]);

  await own.locator("[data-run=addItem][data-type=alpha-spell]").dispatchEvent("click");
  await button(gm.page, "Colar de um texto").click();
  await expect(gm.window("Colar poderes").getByLabel("Criar em")).toHaveValue(hero);
});
