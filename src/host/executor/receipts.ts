/**
 * An actor's receipts lie in a ring of flags, each a text, so that a write sends only the one that it is about and
 * nothing is ever deleted or merged.
 */
import type { Receipt, Step } from "#engine/change.ts";
import { RECEIPTS_KEPT } from "#engine/play.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

/** `unfinished` holds the steps of its items and effects, which need writes of their own, until they are made. */
export type StoredReceipt = Receipt & { unfinished?: Step[] };

const parsed = new WeakMap<Actor, Map<string, StoredReceipt>>();

/** Oldest first. */
export function receiptsOf(actor: Actor): StoredReceipt[] {
  const known = parsed.get(actor);
  const texts = Object.values((flagOf(actor, "history") ?? {}) as Record<string, string>);
  const all = new Map(texts.map((text) => [text, known?.get(text) ?? (JSON.parse(text) as StoredReceipt)]));
  parsed.set(actor, all);
  const { uuid } = actor;
  return [...all.values()].filter((receipt) => receipt.actor === uuid).sort((a, b) => a.order - b.order);
}

export const findReceipt = (actor: Actor, id: string): StoredReceipt | undefined =>
  receiptsOf(actor).find((receipt) => receipt.id === id);

/** The receipt that the actor's last write was about. */
export const lastReceipt = (actor: Actor): StoredReceipt | undefined =>
  findReceipt(actor, String(flagOf(actor, "lastReceipt")));

/** The update that stores some receipts. */
export function storing(receipts: readonly StoredReceipt[]): Data {
  const update: Data = {};
  for (const receipt of receipts)
    update[`flags.${SYSTEM_ID}.history.slot${receipt.order % RECEIPTS_KEPT}`] = JSON.stringify(receipt);
  return receipts[0] ? { ...update, [`flags.${SYSTEM_ID}.lastReceipt`]: receipts[0].id } : update;
}
