import { hero, item, npc } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";

const QUICK = { settings: { "facanha.skipDialogs": true } };
const HEALTH = "system.health.value";
const kai = { name: "Kai", type: "alpha-hero", system: { characteristics: { H: { value: 3 } } } };

/** A journal that every player may read and none may edit. */
async function journal(table, gm, links) {
  const uuid = await gm.run(
    async (content) => {
      const pages = [{ name: "Cena", type: "text", text: { content } }];
      return (await CONFIG.JournalEntry.documentClass.create({ name: "Diário", pages, ownership: { default: 2 } }))
        .uuid;
    },
    links.map((link) => `<p>${link}</p>`).join(""),
  );
  await table.settle();
  return uuid;
}

test("a journal's links roll and request tests in both games, by keyboard and in each reader's language @both", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", { ...QUICK, language: "en" })];
  await gm.createActor(hero("Iara", { strength: 2 }, { items: [item("focus", "Força Bruta")] }), { owner: "Ana" });
  await gm.createActor(kai, { owner: "Ana" });
  const uuid = await journal(table, gm, [
    "[[/teste age FORÇA na=13]]",
    '[[/test AGE strength focus="forca bruta" tn=15]]{Break the door}',
    "[[/teste alpha H mod=−1]]",
    "[[/pedir age percepcao na=11]]",
    "[[/request alpha habilidade mod=+1]]",
  ]);
  const page = await ana.openSheet(uuid);
  await ana.dice(3, 4, 5);
  await page.getByRole("button", { name: /Strength.*13/ }).press("Enter");
  await expect(ana.lastCard()).toContainText(/Iara[^]*14[^]*Success/);
  await ana.dice(1, 2, 3);
  await page.getByRole("button", { name: "Break the door" }).click();
  await expect(ana.lastCard()).toContainText(/Strength \(Força Bruta\)[^]*10[^]*Failure/);
  await ana.dice(3);
  await page.getByRole("button", { name: "Ability −1" }).click();
  await expect(ana.lastCard()).toContainText(/Kai[^]*Failure/);

  await page.getByRole("button", { name: /Ask for.*Perception/ }).click();
  await expect(ana.notices()).toContainText("narrator");
  await expect(ana.cards()).toHaveCount(3);
  const own = await gm.openSheet(uuid);
  await own.getByRole("button", { name: /Pedir.*Percepção/ }).click();
  await expect(ana.lastCard()).toContainText(/Perception[^]*11[^]*Iara/);
  await own.getByRole("button", { name: /Pedir.*Habilidade/ }).click();
  await expect(ana.lastCard()).toContainText(/Ability \+1[^]*Kai/);
});

test("links in the chat deal damage and heal, and a malformed one stays visible and says why", async ({ table }) => {
  const gm = await table.join("Narrador", QUICK);
  const guard = await gm.placeToken(
    await gm.createActor(npc("Guarda", { constitution: 2 }, { system: { reduction: { natural: 2 } } })),
  );
  await gm.say("[[/dano 2d6]] [[/damage 3D6 penetrante]] [[/cura 1d + 2]]{<img src=x onerror=alert(1)>}");
  const link = (name) => gm.cards().first().getByRole("button", { name, exact: true });
  await gm.dice(2, 3);
  await link("Dano 2d6").click();
  await expect(gm.lastCard().getByRole("button", { name: "Aplicar dano" })).toBeVisible();
  await gm.target(guard.token);
  await gm.lastCard().getByRole("button", { name: "Aplicar dano" }).click();
  await expect.poll(() => gm.read(guard.actor, HEALTH)).toBe(17);
  await gm.dice(1, 2, 3);
  await link("Dano penetrante 3d6").click();
  await expect.poll(() => gm.read(guard.actor, HEALTH)).toBe(11);
  await gm.dice(4);
  await link("<img src=x onerror=alert(1)>").click();
  await expect.poll(() => gm.read(guard.actor, HEALTH)).toBe(17);

  const reasons = {
    "[[/dano alert(1)]]": "“alert(1)” não serve neste link",
    "[[/cura 9999d6]]": "“9999d6” não serve neste link",
    "[[/teste gurps forca]]": "“gurps”. No lugar dela cabem: age, alpha.",
    "[[/teste age sorte]]": "“sorte”. No lugar dela cabem: Comunicação",
    "[[/teste age forca na=muito]]": "use um número inteiro de 1 a 99",
    "[[/teste alpha H na=3]]": "“na”. No lugar dela cabem: mod",
    "[[/teste alpha]]": "Falta uma palavra neste link. Use uma destas: F, H, R, A, PdF, armadilha, pericia=Nome.",
  };
  await gm.say(Object.keys(reasons).join(" "));
  await expect(gm.lastCard()).toContainText("[[/teste alpha]]");
  const count = await gm.cards().count();
  for (const [name, reason] of Object.entries(reasons)) {
    await gm.lastCard().getByRole("button", { name }).press("Enter");
    await expect(gm.notices().filter({ hasText: reason })).toHaveCount(1);
  }
  await expect(gm.cards()).toHaveCount(count);
});

test("tiles and focuses on the hotbar roll for the selected copy, or else their own token, and names stay text @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador", QUICK);
  const name = '");throw 1;//`${x}<b>';
  const base = await gm.createActor(
    npc(name, { strength: 1 }, { items: [item("focus", name, { attribute: "strength" })] }),
  );
  const [first, second] = [await gm.placeToken(base), await gm.placeToken(base)];
  await gm.update(second.actor, { "system.attributes.strength.value": 4 });
  const rolls = async (slot, total) => {
    await gm.dice(1, 2, 3);
    await gm.clickHotbar(slot);
    await expect(gm.lastCard().locator(".fc-total b")).toHaveText(total);
  };
  const sheet = await gm.openSheet(second.token);
  await gm.dragToHotbar(sheet.getByRole("button", { name: "Força 4" }), 1);
  await gm.dragToHotbar(sheet.locator(".fc-row"), 2);
  await gm.dragToHotbar((await gm.openSheet(base)).getByRole("button", { name: "Força 1" }), 3);
  await gm.select();
  await rolls(1, "10");
  await gm.select(first.token);
  await rolls(1, "7");
  await rolls(2, "9");
  await gm.select(first.token, second.token);
  await rolls(2, "12");
  await gm.select(first.token);
  await expect(gm.lastCard()).toContainText(`Força (${name})`);
  await rolls(3, "7");
  await gm.select(second.token);
  await rolls(3, "10");

  await gm.dragToHotbar(
    (await gm.openSheet(await gm.createActor(kai))).getByRole("button", { name: "Habilidade 3" }),
    4,
  );
  await gm.dice(3);
  await gm.clickHotbar(4);
  await expect(gm.lastCard()).toContainText(/Kai[^]*Sucesso/);

  // Once its token is gone, a macro acts for the selected copy.
  await gm.remove(second.token);
  await gm.select(first.token);
  await rolls(2, "9");
  await gm.remove(base);
  await gm.clickHotbar(3);
  await expect(gm.notices().last()).toContainText("não existe mais");
});

test("a player's weapon and spells on the hotbar attack and cast, and outlive a renaming", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", QUICK)];
  const items = [item("weapon", "Espada"), item("spell", "Luz", { cost: 2 })];
  const iara = await gm.createActor(hero("Iara", { magic: 1 }, { items }), { owner: "Ana" });
  const spell = { type: "alpha-spell", name: "Brisa", system: { cost: 1 } };
  const caster = await gm.createActor({ ...kai, items: [spell] }, { owner: "Ana" });
  const guard = await gm.placeToken(await gm.createActor(npc("Guarda")));
  const row = async (uuid, hasText) => (await ana.openSheet(uuid)).locator(".fc-row", { hasText }).first();
  await ana.dragToHotbar(await row(iara, "Espada"), 1);
  await ana.dragToHotbar(await row(iara, "Luz"), 2);
  await ana.dragToHotbar(await row(caster, "Brisa"), 3);
  const sword = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Espada").uuid, iara);
  await gm.update(sword, { name: "Aurora" });

  await ana.clickHotbar(3);
  await expect(ana.lastCard()).toContainText("Brisa");
  await ana.clickHotbar(2);
  await expect(ana.lastCard()).toContainText(/Luz[^]*PM 5 → 3/);
  await ana.target(guard.token);
  await ana.clickHotbar(1);
  await expect(ana.lastCard()).toContainText(/Aurora[^]*Guarda/);
  await gm.remove(sword);
  await ana.clickHotbar(1);
  await expect(ana.notices()).toContainText("não existe mais");
});
