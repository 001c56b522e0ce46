/** Where Foundry's events reach the engine. */
import { cardOf } from "#host/cards/card.ts";
import { characterOf } from "#host/data/character.ts";
import type { Feature } from "#host/feature.ts";
import { actorAt, valueAt } from "#host/foundry/documents.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { listen } from "./authority.ts";
import { afterWrite, noteEdit, settleEdit } from "./by-hand.ts";
import { catchUp, openAbandoned } from "./catch-up.ts";
import { enterFight, passTime, playTurnEvent, settleEveryone } from "./events.ts";
import { recordFightTimes } from "./fights.ts";
import { carryOut } from "./follow-up.ts";
import { keepCard } from "./kept-cards.ts";
import { onNarrator } from "./queue.ts";
import { dependents } from "./snapshot.ts";
import { plan } from "./store.ts";
import { joinTabs } from "./tabs.ts";
import { sharedFeatures } from "#host/ruleset.ts";
import { forgetOrderOn, lastOrder, underWay } from "./under-way.ts";

type Held = Item | ActiveEffect;

/** The actor that holds an item, an effect, or an item's effect. */
function holderOf({ parent }: Held): Actor | null {
  return parent instanceof foundry.documents.Item
    ? parent.actor
    : parent instanceof foundry.documents.Actor
      ? parent
      : null;
}

/** The cast: the League's types cannot follow a hook's name that is put together. */
const on = (hook: string, listener: (...args: never[]) => void): void =>
  void Hooks.on(hook as never, listener as never);

function watchHeld(name: "Item" | "ActiveEffect"): void {
  const passed = (op: "create" | "delete") => (document: Held, options: object, userId: string) =>
    settleEdit(
      holderOf(document),
      options,
      userId,
      document.parent === holderOf(document) ? { op, document } : undefined,
    );
  for (const verb of ["preCreate", "preUpdate"])
    on(verb + name, (document: Held, _data: object, options: object) => noteEdit(holderOf(document), options));
  on(`preDelete${name}`, (document: Held, options: object) => noteEdit(holderOf(document), options));
  on(`create${name}`, passed("create"));
  on(`delete${name}`, passed("delete"));
  on(`update${name}`, (document: Held, changed: { disabled?: boolean }, options: object, userId: string) => {
    if (changed.disabled === undefined) settleEdit(holderOf(document), options, userId);
    else passed(changed.disabled ? "delete" : "create")(document, options, userId);
  });
}

/** An actor that comes into the world brings its countdowns, and none of another clock's moments. */
async function arrive(uuid: string): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) return;
  for (const feature of sharedFeatures) await feature.onArrival?.(actor);
  const id = foundry.utils.randomID();
  if (actorAt(uuid))
    await carryOut(plan([actor], (play) => play.apply(uuid, [], { id }), { arrived: true, alone: true }));
}

function leaveFight({ id, round }: Combat, actors: (Actor | null)[]): void {
  const gone = round ? actors.flatMap((actor) => actor?.uuid ?? []) : [];
  if (!gone.length) return;
  onNarrator(async () => {
    for (const who of gone) await playTurnEvent({ name: "leaveFight", who, fight: id ?? "", round });
    await passTime();
  });
}

function watchCombats(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    // A round of a fight that is behind another passes time for its fighters, though the world clock stands.
    if ("round" in changed) onNarrator(() => recordFightTimes().then(() => passTime()));
    // Sheets show what is left of what the round has tallied.
    if (valueAt(changed, `flags.${SYSTEM_ID}.tallies`)) for (const { actor } of combat.combatants) actor?.render();
  });
  Hooks.on("deleteCombat", (combat) =>
    leaveFight(
      combat,
      combat.combatants.map(({ actor }) => actor),
    ),
  );
  Hooks.on("createCombatant", ({ parent }) => parent?.started && onNarrator(() => enterFight(parent.id ?? "")));
  Hooks.on("deleteCombatant", ({ parent, actor }) => parent && leaveFight(parent, [actor]));
}

export default {
  settings: [underWay],
  ready() {
    listen();
    joinTabs(() => onNarrator(catchUp));
    onNarrator(catchUp);
    Hooks.on("userConnected", (user, connected) => {
      if (!connected) onNarrator(user.isGM ? catchUp : openAbandoned);
    });
    Hooks.on("updateWorldTime", () => onNarrator(() => passTime()));
    Hooks.on("createActor", (actor, _options, userId) => {
      if (characterOf(actor) && !actor.pack) afterWrite(userId, () => arrive(actor.uuid));
    });
    for (const name of ["Actor", "Token", "Scene"])
      on(`delete${name}`, () => onNarrator(async () => dependents().length && settleEveryone()));
    for (const verb of ["create", "update"])
      on(`${verb}ChatMessage`, (message: ChatMessage) => {
        if (cardOf(message)?.kind.outlivesChat) onNarrator(() => keepCard(message));
      });
    Hooks.on("deleteChatMessage", ({ id }) => {
      if (lastOrder()?.order.card === id) onNarrator(() => forgetOrderOn(id));
    });
    watchHeld("Item");
    watchHeld("ActiveEffect");
    watchCombats();
  },
} satisfies Feature;
