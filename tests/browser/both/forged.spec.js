import { expect, test } from "../driver/index.js";
import { GAMES, HEALTH, enter, press, snapshot, strike } from "./games.js";

/** Sends a payload over the system's channel, as a console could, and gives the key of the GM's refusal, or null. */
const forge = (seat, order, extra = {}) =>
  seat.run(
    (payload) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on("system.facanha", ({ reply, refusal }) => reply === id && resolve(refusal?.key ?? null));
        game.socket.emit("system.facanha", { id, ...payload });
      }),
    { order: { args: {}, force: true, ...order }, ...extra },
  );

/** Posts a copy of a card in this user's name, with some of its data replaced. */
const copyCard = (seat, id, changes = {}) =>
  seat.run(
    async ([original, replaced]) => {
      const { type, system } = game.messages.get(original).toObject();
      const data = foundry.utils.mergeObject({ type, system: { ...system, entries: {} } }, replaced);
      return (await ChatMessage.implementation.create(data)).id;
    },
    [id, changes],
  );

for (const rules of GAMES) {
  test(`${rules.id}: no forged order or card makes the GM change an actor @both`, async ({ table }) => {
    const gm = await table.join("Narrador");
    const iara = await enter(gm, rules.fighter("hero", "Iara"), { owner: "Ana" });
    const bento = await enter(gm, rules.fighter("hero", "Bento"), { owner: "Bruno" });
    const foe = await enter(gm, rules.fighter("npc", "Ogro"));
    const bruno = await table.join("Bruno");
    const [waiting, done] = [await strike(gm, rules, iara, foe, 9), await strike(gm, rules, foe, iara, 5)];
    await press(gm.card(done), "Aplicar dano");
    await expect.poll(() => gm.read(iara.actor, HEALTH)).toBe(15);
    const plain = await gm.run(async (uuid) => (await game.facanha.damage(fromUuidSync(uuid), 1)).id, bento.actor);
    const own = await strike(bruno, rules, bento, foe, 9);
    await table.settle();
    const everyone = () => Promise.all([iara, bento, foe].map(({ actor }) => snapshot(gm, actor)));
    const before = await everyone();
    const [entry] = Object.values(await gm.stored(`ChatMessage.${done}`, "system.entries"));
    const gmId = await gm.run(() => game.user.id);
    const refused = async (order, key, extra) => expect(await forge(bruno, order, extra), order.command).toBe(key);

    // Someone else's cards, whoever the payload claims to come from.
    const claims = { userId: gmId, sender: gmId, senderId: gmId };
    await refused({ card: waiting, command: "apply", ...claims }, "Notice.NotYours", claims);
    await refused({ card: done, command: "undo", args: { entry: entry.id } }, "Notice.NotYours");
    await refused({ card: done, command: "void" }, "Notice.NotYours");
    // The narrator's commands on his own card, and commands that do not exist.
    await refused({ card: own, command: "adjust", args: { target: 0, amount: 99, amount0: 99 } }, "Notice.NotYours");
    for (const command of ["constructor", "__proto__", "update"])
      await refused({ card: own, command }, "Notice.BadRequest");
    await refused({ card: "nothing", command: "apply" }, "Notice.CardGone");

    // A card about an actor that he does not own, or about nobody.
    await refused({ card: await copyCard(bruno, waiting), command: "apply" }, "Notice.Forged");
    await refused(
      { card: await copyCard(bruno, waiting, { "system.subject.uuid": "" }), command: "apply" },
      "Notice.Forged",
    );
    // Plain damage from his own hero's card to another's.
    const targets = [{ uuid: iara.actor, name: "Iara" }];
    const aimed = await copyCard(bruno, plain, { "system.state.targets": targets });
    for (const command of ["open", "apply"]) await refused({ card: aimed, command }, "Notice.NotYours");
    // A ledger that lists the receipt of another card.
    const stolen = await copyCard(bruno, own, { "system.entries": { 0: entry } });
    await refused({ card: stolen, command: "void" }, "Notice.TooOld");
    // An attack that the narrator cannot see.
    const secret = await copyCard(bruno, own, { whisper: [await bruno.run(() => game.user.id)] });
    await refused({ card: secret, command: "apply" }, "Notice.Unseen");

    await bruno.run(() => {
      for (const payload of [null, 7, "x", [], { id: 1, order: {} }, { id: "a" }])
        game.socket.emit("system.facanha", payload);
    });
    // A card that waits to be opened is opened in its author's name, not the GM's.
    await copyCard(bruno, aimed, { "system.unopened": true });
    await bruno.leave();
    await table.settle();
    expect(await everyone()).toEqual(before);
  });
}
