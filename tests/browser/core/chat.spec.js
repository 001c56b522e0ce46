import { hero, npc, rollByMacro } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";

const QUICK = { settings: { "facanha.skipDialogs": true } };
const STRENGTH = { attribute: "strength", target: 11 };

const request = (gm) => gm.run(async (asked) => (await game.facanha.requestTest("age", asked)).id, STRENGTH);
const fillLog = (gm, count) =>
  gm.run(
    async (length) =>
      void (await ChatMessage.implementation.createDocuments(
        Array.from({ length }, (_, n) => ({ content: `Fala ${n}` })),
      )),
    count,
  );

test("a card that grows keeps its buttons in view, unless the reader has scrolled away @both", async ({ table }) => {
  const gm = await table.join("Narrador", QUICK);
  for (const name of ["Iara", "Kai", "Lia"]) await gm.createActor(hero(name));
  await fillLog(gm, 20);
  const card = gm.card(await request(gm));
  for (const name of ["Iara", "Kai"])
    await card.getByRole("button", { name: `Rolar por ${name}` }).dispatchEvent("click");
  await expect(card.locator(".fc-total")).toHaveCount(2);
  await expect(card.getByRole("button", { name: "Encerrar" })).toBeInViewport({ ratio: 1 });

  await gm.cards().first().scrollIntoViewIfNeeded();
  await card.getByRole("button", { name: "Rolar por Lia" }).dispatchEvent("click");
  await expect(card.locator(".fc-total")).toHaveCount(3);
  await table.settle();
  await expect(gm.cards().first()).toBeInViewport();
});

test("a card is current in the log, a pop-out and a notification, and keeps what modules added @table @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador", QUICK);
  const [, kai] = [await gm.createActor(hero("Iara")), await gm.createActor(hero("Kai"))];
  await gm.run(() =>
    Hooks.on("renderChatMessageHTML", (_message, element) =>
      element.querySelector(".message-content").insertAdjacentHTML("beforeend", "<p>De um módulo</p>"),
    ),
  );
  const old = await request(gm);
  const popOut = await gm.popOut(old);
  await gm.showTab("actors");
  const id = await request(gm);
  const notification = gm.page.locator(`#chat-notifications [data-message-id="${id}"]`);
  await notification.getByRole("button", { name: "Rolar por Iara" }).click();
  await expect(notification.locator(".fc-total")).toHaveCount(1);
  await gm.remove(kai);
  for (const view of [notification, popOut, gm.card(old), gm.card(id)]) {
    await expect(view).toContainText("não existe mais");
    await expect(view.getByText("De um módulo")).toHaveCount(1);
  }

  await fillLog(gm, 100);
  await gm.reload();
  await expect(gm.cards()).toHaveCount(100);
  await gm.run(
    (at) =>
      game.messages
        .get(at)
        .update({ "system.state.closed": true })
        .then(() => {}),
    old,
  );
  await table.settle();
  await expect(gm.cards()).toHaveCount(100);
  await gm.cards().first().scrollIntoViewIfNeeded();
  await expect(gm.cards().first()).toContainText("O Narrador encerrou");
});

test("a card updated before its first drawing ends shows once @both", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Iara"));
  await gm.run(async (id) => {
    const { prototype } = ChatMessage.implementation;
    const { renderHTML } = prototype;
    const updated = new Promise((resolve) => Hooks.once("updateChatMessage", () => setTimeout(resolve)));
    prototype.renderHTML = async function (options) {
      return (await Promise.all([renderHTML.call(this, options), updated]))[0];
    };
    await game.facanha.damage(fromUuidSync(id), 3);
  }, uuid);
  await table.settle();
  await expect(gm.cards()).toHaveText([/Saúde 10 → 7/]);
});

test("what is being typed in a card survives its redraw, and its content is short, safe and current", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("<i>Iara</i> [[1d6]]"));
  const id = await rollByMacro(gm, uuid, { ...STRENGTH, target: 17, hidden: true }, [1, 2, 3]);
  const card = gm.card(id);
  await card.locator("details:has([name=target]) > summary").click();
  const input = card.locator("[name=target]");
  await input.fill("");
  await input.pressSequentially("3");
  await input.press("Home");
  await card.evaluate((element) => (element.dataset.old = "true"));
  await gm.update(`ChatMessage.${id}`, { "system.cause": "redrawn" });
  await expect(card).not.toHaveAttribute("data-old");
  await gm.page.keyboard.type("1");
  await expect(input).toHaveValue("13");
  await expect(card.locator(".dice-roll, .fc-content")).toHaveCount(0);

  const content = () =>
    gm.run(
      (at) => Object.assign(document.createElement("div"), { innerHTML: game.messages.get(at).content }).textContent,
      id,
    );
  expect(await content()).toMatch(/^<i>Iara<\/i> \[\u2060\[1d6\]\]: Força.{0,60}$/);
  expect(await content()).not.toContain("17");
  await gm.update(`ChatMessage.${id}`, { "system.voided": true });
  expect(await content()).toMatch(/Força · Anulado$/);

  await gm.update(`ChatMessage.${id}`, { content: "" });
  await expect(card.locator(".fc-card")).toHaveCount(1);
  await expect(card.locator(".dice-roll")).toHaveCount(0);
});

test("results wait for Dice So Nice, but not for ever, and each roll animates once, with its speaker", async ({
  table,
}) => {
  const gm = await table.join("Narrador", QUICK);
  const [iara, kai] = [await gm.createActor(hero("Iara")), await gm.createActor(hero("Kai"))];
  const shown = await gm.watchDice3d();
  const posted = await rollByMacro(gm, kai, STRENGTH, [1, 2, 3]);
  const card = gm.card(await request(gm));
  await gm.run(() => (globalThis.driver.holdDice = true));
  await card.getByRole("button", { name: "Rolar por Iara" }).click();
  await expect.poll(async () => (await shown()).rolls.length).toBe(1);
  await table.settle();
  await expect(card.locator(".fc-total")).toHaveCount(0);
  await gm.run(() => globalThis.driver.landDice());
  await expect(card.locator(".fc-total")).toHaveCount(1);

  await card.getByRole("button", { name: "Rolar por Kai" }).click();
  await expect(card.locator(".fc-total")).toHaveCount(2, { timeout: 15_000 });
  const speaker = (uuid) => ({ speaker: { actor: uuid.split(".")[1] } });
  expect(await shown()).toMatchObject({
    rolls: [speaker(iara), speaker(kai)],
    posted: [{ messageId: posted, initiative: false }],
  });
});

test("a draw from a roll table cannot be applied, and a plain roll can", async ({ table }) => {
  const gm = await table.join();
  await gm.createActor(npc("Guarda"));
  await gm.run(async () => {
    const data = { name: "Clima", formula: "1d6", results: [{ name: "Chuva", range: [1, 6] }] };
    await (await CONFIG.RollTable.documentClass.create(data)).draw();
  });
  await gm.say("/r 1d6");
  await expect(gm.lastCard().getByRole("button", { name: "Aplicar" })).toHaveCount(2);
  await expect(gm.cards().first()).toContainText("Chuva");
  await expect(gm.cards().first().getByRole("button", { name: "Aplicar" })).toHaveCount(0);
  await expect((await gm.cardMenu(gm.cards().first())).filter({ hasText: "Aplicar" })).toHaveCount(0);
});
