import { cardsOf } from "../both/games.js";
import { expect, test } from "../driver/index.js";

test.use({ sample: "new" });

const button = (place, name) => place.getByRole("button", { name, exact: true });

/** Runs in the page. */
function countInput() {
  globalThis.input = { click: 0, keydown: 0 };
  for (const type of Object.keys(globalThis.input))
    document.addEventListener(type, (event) => (globalThis.input[type] += Number(event.isTrusted)), true);
}

const uuidOf = (seat, name) => seat.run((wanted) => game.actors.getName(wanted).uuid, name);

async function bringSamples(gm, choice) {
  await button(gm.lastCard(), choice).click();
  await button(gm.lastCard(), "Trazer o grupo de exemplo").click();
  await expect(gm.lastCard()).toContainText("Para a primeira luta");
}

const FIRST_BLOWS = [
  // 3 + 4 + 5 hits Defesa 11. The long sword deals 2d6 + FOR 3 + 1 for Mão Pesada, less RD 1, to 10 Saúde.
  {
    choice: "AGE",
    hero: "Bento Aroeira",
    steps: [/^Combate$/, /^Atacar com Espada Longa/],
    foe: "Guarda da Vila",
    faces: [3, 4, 5, 2, 3],
    left: 2,
  },
  // FA = F2 + H3 + 2 against FD = H1 + A0 + 3, and 5 PV. H1 cannot dodge H3.
  {
    choice: "3D&T Alpha",
    hero: "Dandara Relâmpago",
    steps: [/^Atacar: Ataque corpo a corpo/],
    foe: "Capanga de Terno",
    faces: [2, 3],
    left: 2,
  },
];

for (const { choice, hero, steps, foe, faces, left } of FIRST_BLOWS) {
  test(`${choice}: from an empty world to applied damage in at most 8 clicks, with nothing typed @both`, async ({
    table,
  }) => {
    const gm = await table.join();
    await gm.run(countInput);
    await gm.dice(faces);
    await bringSamples(gm, choice);
    await button(gm.lastCard(), hero).click();
    for (const step of steps) await button(gm.window(hero), step).click();
    const dialog = gm.page.locator(".fc-dialog");
    await dialog.getByRole("checkbox", { name: foe }).check();
    await button(dialog, /^(Atacar|Rolar)$/).click();
    await button(gm.lastCard(), "Aplicar dano").click();
    const uuid = await uuidOf(gm, foe);
    await expect.poll(() => gm.read(uuid, "system.health.value")).toBe(left);
    const { click, keydown } = await gm.run(() => globalThis.input);
    expect(click).toBeLessThanOrEqual(8);
    expect(keydown).toBe(0);
  });
}

test("in a new world a sample hero attacks, casts and rests with nothing typed", async ({ table }) => {
  const gm = await table.join();
  await bringSamples(gm, "AGE");
  const ana = await table.join("Ana");
  const [luzia, bento] = [await uuidOf(gm, "Luzia Fogaréu"), await uuidOf(gm, "Bento Aroeira")];
  const sheet = await ana.openSheet(luzia);
  const dialog = ana.page.locator(".fc-dialog");

  // The staff deals 1d6+1 and FOR 0, less the RD 5 of Bento's mail.
  await ana.dice(4, 5, 6, 6);
  await button(sheet, "Combate").click();
  await button(sheet, "Atacar com Cajado +2").click();
  await dialog.getByRole("checkbox", { name: "Bento Aroeira" }).check();
  await button(dialog, /^(Atacar|Rolar)$/).click();
  await button(ana.lastCard(), "Aplicar dano").click();
  await expect.poll(() => ana.read(bento, "system.health.value")).toBe(28);

  await ana.dice(2, 3, 4);
  await button(sheet, "Magia").click();
  await button(sheet, "Conjurar Vaga-lumes +6").click();
  await expect(cardsOf(ana, "age-spell")).toContainText("PM 20 → 19");

  await button(sheet, "Estado").click();
  await button(sheet, "Descanso longo").click();
  await button(dialog, "Descansar").click();
  await expect.poll(() => ana.read(luzia, "system.mana.value")).toBe(20);
});

test("the narrator chooses the game once, which decides what is offered and alters no data", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const ana = await table.join("Ana");
  await expect(gm.lastCard()).toContainText("What does your table play?");
  await expect(ana.cards()).toHaveCount(0);
  const offered = async () => {
    await gm.run(() => void Actor.implementation.createDialog());
    const types = gm.page.locator("select[name=type]");
    const values = await types.evaluate(({ options }) => [...options].map(({ value }) => value).sort());
    await types.evaluate((select) => foundry.applications.instances.get(select.closest(".application").id).close());
    return values;
  };
  const choose = async (name) => {
    await button(gm.lastCard(), name).click();
    await expect(button(gm.lastCard(), name)).toHaveAttribute("aria-pressed", "true");
  };
  const actors = () => gm.run(() => game.actors.map((actor) => actor.toObject()));

  await choose("AGE");
  expect(await offered()).toEqual(["age-hero", "age-npc"]);
  await button(gm.lastCard(), "Bring in the sample party").dblclick();
  await expect(gm.lastCard()).toContainText("For the first fight");
  const before = await actors();
  expect(before.map(({ type }) => type)).toEqual([...Array(4).fill("age-hero"), "age-npc", "age-npc"]);

  await choose("3D&T Alpha");
  expect(await offered()).toEqual(["alpha-hero", "alpha-npc"]);
  await expect(await gm.openSheet(await uuidOf(gm, "Iara Ventania"))).toContainText("Dexterity");
  await choose("Both");
  expect(await offered()).toEqual(["age-hero", "age-npc", "alpha-hero", "alpha-npc"]);

  await gm.reload();
  await table.settle();
  await expect(gm.cards()).toHaveCount(1);
  expect(await actors()).toEqual(before);
});

test("a long sheet's search ignores accents and case, and looks in every tab", async ({ table }) => {
  const gm = await table.join();
  await bringSamples(gm, "AGE");
  const sheet = await gm.openSheet(await uuidOf(gm, "Luzia Fogaréu"));
  const names = sheet.locator("[data-item-id] .fc-name > span").filter({ visible: true });
  await sheet.getByRole("searchbox", { name: "Buscar" }).fill("LANCAS e bastoes");
  await expect(names).toHaveText(["Lanças e Bastões"]);
  await sheet.getByRole("searchbox", { name: "Buscar" }).fill("boitata");
  await expect(names).toHaveText(["Sopro do Boitatá"]);
  await sheet.getByRole("searchbox", { name: "Buscar" }).fill("machado");
  await expect(sheet.getByText("Nada nesta ficha tem esse nome.")).toBeVisible();
  await button(sheet, "Combate").click();
  await expect(names).toHaveText(["Cajado", "Guaraná em Pó"]);
});
