/** Format 1 kept an actor's receipts in one list, with whole documents in their steps. They move into the ring. */
import type { Change, Receipt, Step } from "#engine/change.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { effectFlags } from "#host/executor/snapshot.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { setAll, type Migration } from "./steps.ts";

const FLAGS = `flags.${SYSTEM_ID}`;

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

function receiptFromFormat1({ settled: _settled, ...receipt }: Receipt & { settled?: boolean }): Receipt {
  const steps = receipt.steps.flatMap(stepFromFormat1);
  const changes = [...steps.flatMap(changeFrom), ...receipt.tags.map((tag): Change => ({ op: "tag", tag }))];
  return { ...receipt, at: game.time.worldTime, steps, changes };
}

export const receiptsMigration: Migration = {
  // Format 2 moved them only with an actor's next write, if the actor had no format.
  format: 3,
  actor(actor, { uuid }) {
    const isOwn = (receipt: Receipt): boolean => receipt.actor === uuid;
    const old = ((valueAt(actor, `${FLAGS}.receipts`) ?? []) as Receipt[]).filter(isOwn);
    if (!old.length) return;
    // A player may have played before any narrator opened the world.
    const newer = Object.values((valueAt(actor, `${FLAGS}.history`) ?? {}) as Record<string, string>)
      .map((text) => JSON.parse(text) as Receipt)
      .filter((receipt) => isOwn(receipt) && !old.some(({ id }) => id === receipt.id))
      .sort((a, b) => a.order - b.order);
    const slots = [...old.map(receiptFromFormat1), ...newer].map((receipt, order) => [
      `${FLAGS}.history.slot${order}`,
      JSON.stringify({ ...receipt, order }),
    ]);
    setAll(actor, { ...Object.fromEntries(slots), [`${FLAGS}.receipts`]: [] });
  },
};
