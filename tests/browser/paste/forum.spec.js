import { rollFor, startByMacro } from "../age/advanced-fixtures.js";
import { hero, item } from "../age/fixtures.js";
import { byMacro, faceOff } from "../age/strike-fixtures.js";
import { hero as alphaHero } from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";
import { actorCount, copied, copyWindow, create, figure, paste } from "./support.js";
import { pressInPanel } from "../panel-support.js";

/** Runs in the page: exports each actor of a pack, pastes it back, and gives both as they are stored and printed. */
async function roundTrips({ pack, format }) {
  const quick = { configure: false, format };
  const html = (text) => Object.assign(document.createElement("template"), { innerHTML: text }).innerHTML;
  const stored = (actor) => {
    const { name, type, img, system, items, prototypeToken } = actor.toObject();
    const effectOf = ({ name, changes, system }) => ({ name, changes, system });
    const own = items
      .sort((a, b) => a.sort - b.sort)
      .map(({ name, type, img, system, effects }) => ({
        ...{ name, type, img, effects: effects.map(effectOf) },
        system: { ...system, description: html(system.description) },
      }));
    const data = { ...system, biography: html(system.biography) };
    return { name, type, img, system: data, items: own, squares: prototypeToken.width };
  };
  const printed = (actor) => game.facanha.copyForForum(actor, { ...quick, code: false });
  const results = [];
  for (const packed of await game.packs.get(`facanha.${pack}`).getDocuments()) {
    const actor = await CONFIG.Actor.documentClass.create(packed.toObject());
    const exact = await game.facanha.pasteStatBlock(await game.facanha.copyForForum(actor, quick), quick);
    const text = await printed(actor);
    const read = await game.facanha.pasteStatBlock(text, quick);
    results.push({ before: stored(actor), after: exact && stored(exact), text, again: read && (await printed(read)) });
    await CONFIG.Actor.documentClass.deleteDocuments([actor, exact, read].flatMap((one) => one?.id ?? []));
  }
  return results;
}

/** Without its code a sheet keeps its story as plain text. */
const statBlock = (text) => text?.replace(/\n\[b\](?:História|Story):[^]*/, (story) => story.replace(/\[\/?b\]/g, ""));

for (const language of ["pt-BR", "en"])
  for (const format of ["bbcode", "plain"])
    test(`every ready character pastes back the same from ${format} in ${language}`, async ({ table }) => {
      test.slow();
      const gm = await table.join("Narrador", { language });
      for (const pack of ["age-heroes", "age-adversaries", "alpha-heroes", "alpha-adversaries"]) {
        const results = await gm.run(roundTrips, { pack, format });
        expect(results.length).toBeGreaterThanOrEqual(4);
        for (const { before, after, text, again } of results) {
          expect.soft(after, before.name).toEqual(before);
          expect.soft(statBlock(again), before.name).toBe(statBlock(text));
        }
      }
    });

test("a sheet goes out by its window's menu and comes back, and an edit on the forum is noticed @both", async ({
  table,
}) => {
  const gm = await table.join();
  const name = "[b]Iara[/b], a [url=x]F2[/url]";
  const focus = { ...item("focus", "Foices"), _id: "foices0000000000" };
  const sickle = item("weapon", "Foice +1, da avó", { focus: focus._id, parts: [{ formula: "2d6" }] });
  const biography = '<p>Veio da serra.</p><section class="secret"><p>É a princesa.</p></section>';
  const uuid = await gm.createActor(
    hero(name, { strength: 2 }, { items: [focus, sickle], system: { biography, fatigue: 1 } }),
  );
  const copy = await copyWindow(gm, await gm.openSheet(uuid));
  await expect(copy.getByLabel("Prévia")).toHaveValue(/^\[b\]［b］Iara［\/b］, a ［url=x］F2［\/url］\[\/b\]\n/);
  const text = await copied(gm, copy);
  expect(text).toContain("• Foice +1, da avó: +3, 2d6+2\n");
  expect(text).toContain("Veio da serra.");
  expect(text).not.toContain("princesa");
  await gm.remove(uuid);

  const window = await paste(gm, `Postado por alguém\n${text.replace("[b]Força[/b] 2", "[b]Força[/b] 5")}\nResponder`);
  await expect(window.getByRole("alert")).toContainText("O texto mudou depois de copiado");
  await expect(window.locator("[type=submit]")).toBeDisabled();
  await window.getByLabel("O texto editado").check();
  await expect(figure(window, "Força")).toHaveText("5");
  await window.locator("textarea").fill(text.slice(0, -60));
  await expect(window.getByText("cortado ou danificado")).toBeVisible();
  expect(await actorCount(gm)).toBe(0);

  await window.locator("textarea").fill(`Postado por alguém\n${text}\nResponder`);
  await expect(window).toContainText("cópia exata");
  await expect(window).toContainText("Foice +1, da avó: +3, 2d6+2");
  const back = await create(gm, window, name);
  expect(await gm.read(back.uuid, "system.fatigue")).toBe(1);
  expect(await gm.stored(back.uuid, "system.biography")).toBe("<p>Veio da serra.</p>");
});

test("a card is copied as its viewer sees it @both", async ({ table }) => {
  const { gm, seat: ana, uuid, foe } = await faceOff(table, undefined, undefined, { player: true, language: "en" });
  await gm.update(foe.token, { displayName: 0 });
  const card = await byMacro(ana, "attack", uuid, "Espada", [3, 4, 5, 6]);
  await card.locator("[data-click=apply]").last().click();
  await expect(gm.lastCard()).toContainText("15 → 7");

  await ana.cardMenu(card, "Copy for the forum");
  const window = ana.window("Copy for the forum");
  await window.getByLabel("Plain text").check();
  const text = await copied(ana, window);
  expect(text).toMatch(/^Iara: .*Espada\n\(3\) \(4\) \(5\) \+2 → 14/);
  expect(text).toContain("Damage 8");
  expect(text).not.toMatch(/Goblin|15|\[|Undo/);

  await gm.cardMenu(gm.lastCard(), "Copiar para o fórum");
  const preview = gm.window("Copiar para o fórum").getByLabel("Prévia");
  await expect(preview).toHaveValue(/\[b\]Alguém\[\/b\] aplicado/);
  await expect(preview).not.toHaveValue(/Goblin|15/);
  await gm.window("Copiar para o fórum").getByLabel("Incluir o que só o Narrador vê").check();
  await expect(preview).toHaveValue(/\[b\]Goblin\[\/b\] Saúde 15 → 7/);
  expect(await ana.run(async (id) => game.facanha.copyForForum(fromUuidSync(id)), foe.actor)).toBeNull();
  await expect(ana.notices().filter({ hasText: "that you may read" })).toHaveCount(1);
});

test("the party's state is copied from the panel", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(alphaHero("[i]Tork", { H: 3, R: 2 }));
  await gm.update(uuid, { "system.health.value": 7 });
  await (await gm.showTab("actors")).getByRole("button", { name: "Painel do Narrador" }).click();
  await pressInPanel(gm.window("Painel do Narrador"), "Copiar para o fórum");
  expect(await copied(gm, gm.window("Copiar para o fórum"))).toContain(
    "[b]Grupo de 3D&T Alpha[/b]\nDia 1, 00:00\n\n[b]［i］Tork[/b]\n[b]PV[/b] 7/10, [b]PM[/b] 10/10",
  );
});

test("cards are copied as one post, with each attempt of an advanced test and without what is private", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Iara", { strength: 2 }), { owner: "Ana" });
  await gm.dice(3, 4, 5, 6, 5, 3);
  await gm.run(async (id) => {
    for (const mode of ["public", "gm"])
      await game.facanha.age.rollTest(fromUuidSync(id), { attribute: "strength", target: 11, mode, configure: false });
  }, uuid);
  const id = await startByMacro(gm, [uuid], {
    attribute: "strength",
    target: 11,
    level: 3,
    limit: "attempts",
    attempts: 5,
  });
  await gm.showTab("chat");
  await rollFor(gm, id, "Iara", [4, 5, 3]);
  await rollFor(gm, id, "Iara", [2, 3, 1]);
  const copy = (options) =>
    gm.run(
      (given) =>
        game.facanha.copyForForum(
          game.messages.filter(({ type }) => type.startsWith("age-")),
          { configure: false, format: "plain", ...given },
        ),
      options,
    );
  const open = await copy({ title: "A ponte" });
  expect(open).toMatch(/^A ponte\n\nIara: Força\n\(3\) \(4\) \(5\) \+2 → 14 · .*11 · Sucesso/);
  expect(open).toMatch(/Iara: \(4\) \(5\) \(3\) \+2 → 14 · Sucesso.*\nIara: \(2\) \(3\) \(1\) \+2 → 8 · Falha/);
  expect(open).not.toMatch(/→ 16|secreta/);
  expect(await copy({ secrets: true })).toMatch(/^Registro da mesa[^]*→ 14[^]*→ 16/);
});
