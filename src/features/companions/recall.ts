/**
 * What a summoner remembers of each effect's creatures: that they have all come, so that one which the narrator removes
 * stays away, and how they were when they went, so that undoing the end brings them back as they were.
 */
import type { Point } from "#engine/powers/area.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { receiptsOf } from "#host/executor/receipts.ts";
import { planned } from "#host/executor/store.ts";
import { flagOf, write } from "#host/foundry/documents.ts";

export interface Departed {
  actor: Data & { _id: string };
  place?: Point & { scene: string; hidden: boolean };
}

/** A copy of the summoner has its flags, so each entry names whose it is. */
interface Entry {
  by: string;
  effect: string;
  /** Absent while they are here. */
  departed?: Departed[];
}

/** How many ended powers keep their creatures. Those of an earlier one come back whole. */
const ENDINGS_KEPT = 5;

const entriesOn = (summoner: Actor): Entry[] =>
  (JSON.parse(String(flagOf(summoner, "called") || "[]")) as Entry[]).filter(({ by }) => by === summoner.uuid);

export const recall = (summoner: Actor, effect: string): Entry | undefined =>
  entriesOn(summoner).find((one) => one.effect === effect);

/** An effect that is switched off may be switched on, and one that a receipt ended may be brought back. */
const mayReturn = (summoner: Actor, { effect }: Entry): boolean =>
  summoner.effects.has(effect) ||
  receiptsOf(summoner).some(
    ({ undone, steps }) => !undone && steps.some((step) => step.op === "delete" && step.id === effect),
  );

export async function remember(summoner: Actor, effect: string, departed?: Departed[]): Promise<void> {
  const others = entriesOn(summoner).filter((one) => one.effect !== effect);
  const all = [...others, { by: summoner.uuid, effect, departed }].filter((one) => mayReturn(summoner, one));
  const old = all.filter((one) => one.departed).slice(0, -ENDINGS_KEPT);
  const text = JSON.stringify(all.filter((one) => !old.includes(one)));
  if (text !== (flagOf(summoner, "called") ?? "[]"))
    await write(summoner, { [`flags.${SYSTEM_ID}.called`]: text }, planned());
}
