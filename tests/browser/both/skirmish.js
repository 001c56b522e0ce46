/** A small fight that is set up in one visit to the page, so that a test can start from it many times. */
import { button } from "./battle-support.js";

/** When damaged, its holder loses 1 PM. */
export const FLINCH = { when: { type: "damaged" }, do: [{ type: "mana", amount: "-1" }] };

/** For 3 PM, 2 damage at each of the target's next 4 turns. */
export const VENOM = {
  when: { type: "use" },
  cost: [{ type: "mana", amount: "3" }],
  do: [
    { type: "damage", amount: "2", armor: "ignores", each: "turn" },
    { type: "condition", status: "blind" },
  ],
  to: { type: "targets" },
  until: { type: "turns", amount: "4" },
};

/** A fighter who also holds an item for each list of rules, by name. */
export function fighterWith(rules, kind, name, pools, held = {}) {
  const data = rules.fighter(kind, name, pools);
  const type = rules.id === "age" ? "age-talent" : "alpha-advantage";
  const items = Object.entries(held).map(([label, own]) => ({ type, name: label, system: { rules: own } }));
  return { ...data, items: [...data.items, ...items] };
}

async function setUpInPage({ heroes, foe, copies, fight, face }) {
  const remove = (name, all) => all.size && CONFIG[name].documentClass.deleteDocuments(all.map(({ id }) => id));
  const { scene } = canvas;
  await remove("Combat", game.combats);
  await game.facanha.idle();
  if (scene.tokens.size)
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
  await Promise.all([remove("Actor", game.actors), remove("ChatMessage", game.messages)]);
  CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 6;
  const ownership = { [game.users.getName("Ana").id]: 3 };
  const actors = await CONFIG.Actor.documentClass.createDocuments([
    ...heroes.map((one) => ({ ...one, ownership })),
    foe,
  ]);
  const placed = [...actors.slice(0, -1), ...Array(copies).fill(actors.at(-1))];
  const drafts = await Promise.all(placed.map((actor) => actor.getTokenDocument({ x: 0, y: 0 })));
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    drafts.map((draft) => draft.toObject()),
  );
  if (fight) {
    const combat = await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true });
    const seats = tokens.map(({ id, actorId }, at) => ({
      tokenId: id,
      sceneId: scene.id,
      actorId,
      initiative: at < heroes.length ? 10 - at : 20,
    }));
    await combat.createEmbeddedDocuments("Combatant", seats);
    await combat.startCombat();
  }
  await game.facanha.idle();
  const uuids = tokens.map(({ actor }) => actor.uuid);
  return { heroes: uuids.slice(0, heroes.length), foes: uuids.slice(heroes.length), start: game.time.worldTime };
}

/** Empties the world, and brings in Ana's heroes and copies of a foe, who act first. Every die shows `face`. */
export const skirmish = (gm, { heroes, foe, copies = 1, fight = true, face = 5 }) =>
  gm.run(setUpInPage, { heroes, foe, copies, fight, face });

/** Runs in the page: what a table would notice, with no ids. */
export function noticed({ heroes, foes, start }) {
  const characters = [...heroes, ...foes].map((uuid) => {
    const { system, effects } = fromUuidSync(uuid);
    return { health: system.health.value, mana: system.mana.value, effects: effects.map(({ name }) => name).sort() };
  });
  const cards = game.messages.map(({ type, whisper, system: { voided, entries, clock } }) => {
    const lines = Object.values(entries).map(({ lines: own, undone }) => [
      own.map((one) => one.name ?? one.to - one.from),
      undone,
    ]);
    return JSON.stringify({ type, whispered: whisper.length, voided, lines, took: clock.to - clock.from });
  });
  return { characters, cards: cards.sort(), clock: game.time.worldTime - start };
}

/** Has the foes attack together from the narrator's open panel, and gives the card. */
export async function groupAttack(table, gm, rules) {
  await button(
    gm.page.locator(".fc-encounter").getByRole("group", { name: /^Ogro ×/ }),
    rules.weapon ?? "Corpo a corpo",
  ).click();
  await table.settle();
  return gm
    .cards()
    .filter({ has: gm.page.locator('[data-card="core-volley"]') })
    .last();
}

/** Uses a power on some targets with no dialog, and gives the card's id. */
export const usePower = (seat, who, name, targets) =>
  seat.run(
    async ([uuid, power, aimed]) => (await game.facanha.usePower(fromUuidSync(uuid), power, { targets: aimed }))?.id,
    [who, name, targets],
  );

/** Voids a card along with those that followed from it. */
export async function voidAll(seat, card) {
  await button(card, "Anular o cartão").click();
  await button(seat.page, "Desfazer tudo").click();
}
