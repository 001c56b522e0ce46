import { createEmbedded, embeddedIn, flagOf, storedAt, write } from "../foundry/documents.ts";
import { SYSTEM_ID, clamp, type Data } from "../system.ts";
import type { Change, Receipt, Step } from "./change.ts";
import { Plan, sameJson } from "./plan.ts";

/** How many receipts an actor keeps, and so how far back its changes can be undone. */
const RECEIPTS_KEPT = 100;

export const receiptsOf = (actor: Actor): Receipt[] =>
  ((flagOf(actor, "receipts") ?? []) as Receipt[]).filter((receipt) => receipt.actor === actor.uuid);

export const findReceipt = (actor: Actor, id: string): Receipt | undefined =>
  receiptsOf(actor).find((receipt) => receipt.id === id);

const isEmbedded = (step: Step): boolean => step.op !== "add" && (step.op !== "set" || step.item !== undefined);

/** Marks a write as ours, so that the actor does not take it for one typed by hand. */
const ours = (): Data => ({ [SYSTEM_ID]: { planned: true } });

/** One write: the new values and the receipt, which replaces its older self. */
async function store(actor: Actor, receipt: Receipt, values: Data = {}): Promise<Receipt> {
  const others = receiptsOf(actor).filter(({ id }) => id !== receipt.id);
  const receipts = [...others, receipt].slice(-RECEIPTS_KEPT);
  await write(actor, { ...values, [`flags.${SYSTEM_ID}.receipts`]: receipts }, ours());
  // An invalid update may resolve without writing.
  if (findReceipt(actor, receipt.id)?.undone !== receipt.undone) throw new Error(`${actor.uuid} was not updated`);
  return receipt;
}

/** Brings items and effects into line with the steps, or with their reversal. Safe to repeat. */
async function placeEmbedded(actor: Actor, steps: Step[], undone: boolean): Promise<void> {
  for (const step of undone ? steps.toReversed() : steps) {
    if (step.op === "add") continue;
    if (step.op === "set") {
      const item = step.item ? actor.items.get(step.item) : undefined;
      const [from, to] = undone ? [step.to, step.from] : [step.from, step.to];
      if (item && sameJson(storedAt(item, step.path) ?? null, from)) await write(item, { [step.path]: to });
      continue;
    }
    const existing = embeddedIn(actor, step.name, step.id);
    if ((step.op === "create") === undone) await existing?.delete();
    else if (!existing) {
      await createEmbedded(actor, step.name, [{ ...structuredClone(step.data), _id: step.id }], { keepId: true });
    }
  }
}

/** Finishes a receipt whose items and effects are not all in place. */
export async function settle(actor: Actor, receipt: Receipt): Promise<Receipt> {
  if (receipt.settled) return receipt;
  await placeEmbedded(actor, receipt.steps, receipt.undone);
  return store(actor, { ...receipt, settled: true });
}

function valuesAfter(steps: Step[]): Data {
  const values: Data = {};
  for (const step of steps) {
    if ("path" in step && !isEmbedded(step) && !sameJson(step.from, step.to)) values[step.path] = step.to;
  }
  return values;
}

/** A number goes back by as much as it moved, and a value only if it is still ours, so later changes survive. */
function valuesBefore(actor: Actor, steps: Step[]): Data {
  const values: Data = {};
  for (const step of steps.toReversed()) {
    if (!("path" in step) || isEmbedded(step) || sameJson(step.from, step.to)) continue;
    const current = step.path in values ? values[step.path] : (storedAt(actor, step.path) ?? null);
    if (sameJson(current, step.to)) values[step.path] = step.op === "add" ? step.stored : step.from;
    else if (step.op === "add") values[step.path] = clamp(Number(current) + step.from - step.to, step.min, step.max);
  }
  return values;
}

/** Applies changes once for an id. A repeat changes nothing and gives the first receipt. For the executor. */
export async function applyChanges(
  actor: Actor,
  changes: readonly Change[],
  { id, by, cost }: Pick<Receipt, "id" | "by" | "cost">,
): Promise<Receipt> {
  const earlier = findReceipt(actor, id);
  if (earlier) return settle(actor, earlier);
  const { steps, tags } = new Plan(actor, id).add(changes).react();
  const receipt = { id, actor: actor.uuid, by, cost, steps, tags, undone: false, settled: !steps.some(isEmbedded) };
  return settle(actor, await store(actor, receipt, valuesAfter(steps)));
}

/** Reverses a receipt, once. For the executor. */
export async function undoReceipt(actor: Actor, receipt: Receipt): Promise<Receipt> {
  if (receipt.undone) return settle(actor, receipt);
  const undone = { ...receipt, undone: true, settled: !receipt.steps.some(isEmbedded) };
  return settle(actor, await store(actor, undone, valuesBefore(actor, receipt.steps)));
}

/** Carries out steps that no card stands behind, such as an effect running out. It keeps no receipt. */
export async function carryOut(actor: Actor, steps: Step[]): Promise<void> {
  const values = valuesAfter(steps);
  if (Object.keys(values).length) await write(actor, values, ours());
  await placeEmbedded(actor, steps, false);
}

/** Applies bookkeeping changes, with their reactions' changes, and keeps no receipt. */
export const applyUnrecorded = (actor: Actor, changes: readonly Change[]): Promise<void> =>
  carryOut(actor, new Plan(actor, foundry.utils.randomID()).add(changes).react().steps);
