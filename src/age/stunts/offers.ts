/** K11: which stunts an actor may buy, and what the bought ones do. */
import type { Change } from "../../core/engine/change.ts";
import { untilNextTurn } from "../../core/conditions.ts";
import { setStatus } from "../../core/engine/change.ts";
import { valueAt } from "../../core/foundry/documents.ts";
import { adding } from "../../core/foundry/effects.ts";
import { combatOf } from "../../core/foundry/scene.ts";
import { SYSTEM_ID, gameIcon, type Data } from "../../core/system.ts";
import { fold } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { STUNT_CONDITIONS, StuntModel } from "../data/stunt.ts";
import { stuntEffects, type Stunt } from "../rules/stunts.ts";

/** A stunt as a card keeps it. Its id is its item's UUID. */
export interface NamedStunt extends Stunt {
  name: string;
}

let packed: Promise<unknown[] | undefined> | undefined;

/** The actor's own stunts, then the world's, then the compendium's. A namesake or a copy hides the later one. */
export async function stuntsOnOffer(actor: Actor | null): Promise<(NamedStunt & { description: string })[]> {
  packed ??= game.packs.get(`${SYSTEM_ID}.age-stunts`)?.getDocuments();
  const seen = new Set<unknown>();
  return [...(actor?.items ?? []), ...game.items, ...(((await packed) ?? []) as Item[])].flatMap((item) => {
    const data: unknown = item.system;
    const marks = [fold(item.name), item.uuid];
    if (!(data instanceof StuntModel) || marks.some((mark) => seen.has(mark))) return [];
    for (const mark of [...marks, valueAt(item, "_stats.compendiumSource")]) seen.add(mark);
    const { cost, kind, limit, effect, description } = data;
    return [{ id: item.uuid, name: item.name, cost, kind, limit, effect: { ...effect }, description }];
  });
}

/** Sets conditions named on a card, if they are among those that a stunt or spell may set. */
export const conditionChanges = (ids: readonly string[], data?: Data): Change[] =>
  STUNT_CONDITIONS.filter((id) => id !== "none" && ids.includes(id)).map((id) => setStatus(id, true, data));

/** What bought stunts do to whoever bought them. No more PM come back than were `paid`. */
export function ownChanges(actor: Actor, bought: readonly NamedStunt[], paid = 0): Change[] {
  const { defense, mana, extraActions } = stuntEffects(bought);
  const data = ageData(actor);
  const changes: Change[] = [];
  if (mana && paid) changes.push(data.adjust("mana", Math.min(mana, paid)));
  if (extraActions && combatOf(actor))
    changes.push({ op: "add", path: "system.actions.extra", amount: extraActions, max: 99 });
  if (defense) {
    const name = bought.find(({ effect }) => effect.type === "defense")?.name;
    const bonus = adding({ "system.defense.value": defense });
    const effect = { name, img: gameIcon("star-swirl"), ...bonus, ...untilNextTurn(actor) };
    changes.push({ op: "create", name: "ActiveEffect", data: effect });
  }
  return changes;
}
