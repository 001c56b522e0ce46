import { hero } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";

const QUICK = { settings: { "facanha.skipDialogs": true } };

test("a private request reaches only those asked, whose answers stay private, in the forum copy too", async ({
  table,
}) => {
  const [gm, ana, bruno] = [await table.join(), await table.join("Ana", QUICK), await table.join("Bruno")];
  const iara = await gm.createActor(hero("Iara"), { owner: "Ana" });
  const request = async (mode) => {
    await gm.mode(mode);
    const id = await gm.run(
      async (uuid) => (await game.facanha.requestTest("age", { attribute: "strength" }, fromUuidSync(uuid))).id,
      iara,
    );
    await ana.dice(6, 5, 3);
    await ana.card(id).getByRole("button", { name: "Rolar por Iara" }).click();
    await expect(gm.card(id).locator(".fc-total")).toContainText("14");
    return id;
  };
  const open = await request("gm");
  await expect(ana.card(open).locator(".fc-total")).toContainText("14");
  const blind = await request("blind");
  await expect(ana.card(blind)).toContainText("rolou em segredo");
  await expect(ana.card(blind).locator(".fc-total")).toHaveCount(0);
  await expect(bruno.cards()).toHaveCount(0);

  const copy = (options) =>
    gm.run(
      ([id, given]) =>
        game.facanha.copyForForum(game.messages.get(id), { configure: false, format: "plain", ...given }),
      [open, options],
    );
  expect(await copy({})).toBe("Rolagem secreta.");
  expect(await copy({ secrets: true })).toContain("→ 14");
});

test("a hidden link keeps its numbers out of a player's page, even when it is malformed, and still rolls", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", QUICK)];
  await gm.createActor(hero("Iara"), { owner: "Ana" });
  await gm.say(
    "[[/teste age forca na=17 oculto]]{A porta} [[/teste age forsa na=19 OCULTO]] [[/test alpha H mod=-17 hidden]]",
  );
  const links = (seat) => seat.cards().first().locator(".message-content");
  await expect(links(ana).getByRole("button")).toHaveCount(3);
  expect(await links(ana).innerHTML()).not.toMatch(/17|19/);
  await expect(links(gm)).toContainText("na=19");
  await links(ana).locator(".fc-broken").click();
  await expect(ana.notices()).toContainText("Avise o Narrador");

  await ana.dice(6, 5, 3);
  await links(ana).getByRole("button", { name: "A porta" }).click();
  await expect(gm.lastCard().locator(".fc-total")).toContainText(/14[^]*17/);
  await expect(ana.lastCard().locator(".fc-total")).toContainText("14");
  await expect(ana.lastCard().locator(".fc-card")).not.toContainText("17");

  const biography = "<p>Mente: [[/teste age percepcao na=17 oculto]]{Notar}. Foge: [[/teste age des na=9]]</p>";
  const text = await gm.run(
    (uuid) => game.facanha.copyForForum(fromUuidSync(uuid), { configure: false, format: "plain", code: false }),
    await gm.createActor(hero("Kai", {}, { system: { biography } })),
  );
  expect(text).toContain("Mente: Notar. Foge: [[/teste age des na=9]]");
});
