/**
 * An actor's receipts lie in a ring of flags, each a text, so that a write sends only the one that it is about and
 * nothing is ever deleted or merged.
 */
import type { Change, Receipt, Step } from "#engine/change.ts";
import { RECEIPTS_KEPT } from "#engine/play.ts";
import { flagOf, valueAt } from "#host/foundry/documents.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { effectFlags } from "./snapshot.ts";

/** `unfinished` holds the steps of its items and effects, which need writes of their own, until they are made. */
export type StoredReceipt = Receipt & { unfinished?: Step[] };

const parsed = new WeakMap<Actor, Map<string, StoredReceipt>>();

/** Format 1 kept whole documents in its steps. */
function stepFromFormat1(step: Step): Step[] {
  if ("path" in step) return step.path.startsWith("system.") ? [step] : [];
  const stored: Data = { ...step.data };
  const shared = { id: step.id, name: step.data.name, active: true, changes: [], stored };
  if (step.name === "ActiveEffect")
    return [{ ...step, data: { ...shared, statuses: step.data.statuses ?? [], flags: effectFlags(stored) } }];
  const { type, system } = step.data;
  return [{ ...step, data: { ...shared, type, system, flags: (valueAt(stored, `flags.${SYSTEM_ID}`) ?? {}) as Data } }];
}

/** What a step of format 1 was asked to do, as far as it tells. */
function changeFrom(step: Step): Change[] {
  if (step.op === "add") return [{ op: "add", path: step.path, amount: step.asked, min: step.min, max: step.max }];
  if (step.op === "set") return [{ op: "set", path: step.path, item: step.item, value: step.to }];
  if (step.op === "delete") return [{ op: "delete", name: step.name, id: step.id }];
  if (step.name === "Item") return [{ op: "create", name: "Item", data: step.data }];
  return [{ op: "create", name: "ActiveEffect", data: step.data }];
}

/** Format 1 kept its receipts in one list. They move into the ring with the actor's next write. */
function format1Receipts(actor: Actor): StoredReceipt[] {
  const list = (flagOf(actor, "receipts") ?? []) as (Receipt & { settled: boolean })[];
  return list
    .filter((receipt) => receipt.actor === actor.uuid)
    .map(({ settled: _settled, ...receipt }, order) => {
      const steps = receipt.steps.flatMap(stepFromFormat1);
      const changes = [...steps.flatMap(changeFrom), ...receipt.tags.map((tag): Change => ({ op: "tag", tag }))];
      return { ...receipt, order, at: game.time.worldTime, steps, changes };
    });
}

/** Oldest first. */
export function receiptsOf(actor: Actor): StoredReceipt[] {
  const known = parsed.get(actor);
  const texts = Object.values((flagOf(actor, "history") ?? {}) as Record<string, string>);
  const all = new Map(texts.map((text) => [text, known?.get(text) ?? (JSON.parse(text) as StoredReceipt)]));
  parsed.set(actor, all);
  const { uuid } = actor;
  const own = [...all.values()].filter((receipt) => receipt.actor === uuid).sort((a, b) => a.order - b.order);
  return own.length ? own : format1Receipts(actor);
}

export const findReceipt = (actor: Actor, id: string): StoredReceipt | undefined =>
  receiptsOf(actor).find((receipt) => receipt.id === id);

/** The receipt that the actor's last write was about. */
export const lastReceipt = (actor: Actor): StoredReceipt | undefined =>
  findReceipt(actor, String(flagOf(actor, "lastReceipt")));

/** The update that stores some receipts, and any of format 1 that have yet to move. */
export function storing(actor: Actor, receipts: readonly StoredReceipt[]): Data {
  const old = format1Receipts(actor);
  const update: Data = old.length ? { [`flags.${SYSTEM_ID}.receipts`]: [] } : {};
  for (const receipt of [...old, ...receipts])
    update[`flags.${SYSTEM_ID}.history.slot${receipt.order % RECEIPTS_KEPT}`] = JSON.stringify(receipt);
  return receipts[0] ? { ...update, [`flags.${SYSTEM_ID}.lastReceipt`]: receipts[0].id } : update;
}
