/**
 * An actor's receipts lie in slots among its flags, each a text, so that a write sends only the one that it is about and
 * nothing is ever deleted or merged.
 */
import type { Receipt, Step } from "#engine/change.ts";
import { receiptsKept } from "#engine/play.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

/** `unfinished` holds the steps of its items and effects, which need writes of their own, until they are made. */
export type StoredReceipt = Receipt & { unfinished?: Step[] };

const parsed = new WeakMap<Actor, Map<string, StoredReceipt>>();

/** What each slot holds, if it is a receipt of this actor's. */
function slotsOf(actor: Actor): [slot: string, receipt: StoredReceipt | undefined][] {
  const [known, all] = [parsed.get(actor), new Map<string, StoredReceipt>()];
  parsed.set(actor, all);
  const { uuid } = actor;
  return Object.entries((flagOf(actor, "history") ?? {}) as Record<string, string>).map(([slot, text]) => {
    if (!text) return [slot, undefined];
    const receipt = known?.get(text) ?? (JSON.parse(text) as StoredReceipt);
    all.set(text, receipt);
    return [slot, receipt.actor === uuid ? receipt : undefined];
  });
}

const byOrder = (a: Receipt, b: Receipt): number => a.order - b.order;

/** Oldest first. */
export const receiptsOf = (actor: Actor): StoredReceipt[] =>
  slotsOf(actor)
    .flatMap(([, receipt]) => receipt ?? [])
    .sort(byOrder);

export const findReceipt = (actor: Actor, id: string): StoredReceipt | undefined =>
  receiptsOf(actor).find((receipt) => receipt.id === id);

/** The receipt that the actor's last write was about. */
export const lastReceipt = (actor: Actor): StoredReceipt | undefined =>
  findReceipt(actor, String(flagOf(actor, "lastReceipt")));

/** The update that stores some receipts. A new one takes a slot that is free, or whose receipt is now too old. */
export function storing(actor: Actor, receipts: readonly StoredReceipt[]): Data {
  const slots = slotsOf(actor);
  const added = receipts.filter(({ id }) => !slots.some(([, one]) => one?.id === id));
  const kept = new Set(receiptsKept([...slots.flatMap(([, one]) => one ?? []), ...added].sort(byOrder)));
  const spare = slots.filter(([, one]) => !one || (added.length > 0 && !kept.has(one)));
  const texts = new Map(spare.flatMap(([slot, one]): [string, string][] => (one ? [[slot, ""]] : [])));
  const taken = new Set(slots.map(([slot]) => slot));
  const newSlot = (number = 0): string => {
    while (taken.has(`slot${number}`)) number++;
    taken.add(`slot${number}`);
    return `slot${number}`;
  };
  for (const receipt of receipts) {
    const [slot] = slots.find(([, one]) => one?.id === receipt.id) ?? spare.shift() ?? [newSlot()];
    texts.set(slot, JSON.stringify(receipt));
  }
  const update = Object.fromEntries([...texts].map(([slot, text]) => [`flags.${SYSTEM_ID}.history.${slot}`, text]));
  return receipts[0] ? { ...update, [`flags.${SYSTEM_ID}.lastReceipt`]: receipts[0].id } : update;
}
