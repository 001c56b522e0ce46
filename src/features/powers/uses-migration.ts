/** Format 2 counted a rule's uses on the character. They move to the rule's item or effect, in receipts too. */
import type { Receipt, Step } from "#engine/change.ts";
import { sameJson, valueIn } from "#engine/json.ts";
import type { SpentUses } from "#engine/powers/spent-uses.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { setAll, type ActorSource, type Migration } from "#host/migration/steps.ts";

type Counted = Omit<SpentUses, "rule"> & { key: string };

const OLD_PATH = "system.uses";
const USES = `flags.${SYSTEM_ID}.uses`;
const HISTORY = `flags.${SYSTEM_ID}.history`;

const listOf = (stored: unknown): Counted[] => (Array.isArray(stored) ? stored : []);
const holderOf = ({ key }: Counted): string => key.split(":")[0] ?? "";

function usesOf(holder: string, stored: unknown): SpentUses[] | null {
  const own = listOf(stored).filter((one) => holderOf(one) === holder);
  return own.length ? own.map(({ key, ...rest }) => ({ ...rest, rule: Number(key.split(":")[1]) })) : null;
}

/** A player may have spent more before any narrator opened the world. Not a sum, since a step may run twice. */
function withLater(uses: SpentUses[], later: SpentUses[]): SpentUses[] {
  const most = [...uses, ...later].sort((a, b) => b.count - a.count);
  return most.filter((one) => one === most.find(({ rule }) => rule === one.rule));
}

function stepsFor(actor: ActorSource, step: Step): Step[] {
  if (step.op !== "set" || step.path !== OLD_PATH) return [step];
  const holders = new Set([...listOf(step.from), ...listOf(step.to)].map(holderOf));
  return [...holders].flatMap((id): Step[] => {
    const [from, to] = [usesOf(id, step.from), usesOf(id, step.to)];
    const place = actor.effects.some(({ _id }) => _id === id) ? { effect: id } : { item: id };
    return sameJson(from, to) ? [] : [{ op: "set", path: "flags.uses", ...place, from, to }];
  });
}

export const usesMigration: Migration = {
  format: 3,
  actor(actor) {
    for (const holder of [...actor.items, ...actor.effects]) {
      const uses = usesOf(String(holder._id), actor.system.uses);
      if (uses) foundry.utils.setProperty(holder, USES, withLater(uses, (valueIn(holder, USES) ?? []) as SpentUses[]));
    }
    actor.system.uses = [];
    for (const [slot, text] of Object.entries((valueIn(actor, HISTORY) ?? {}) as Record<string, string>)) {
      if (!text.includes(OLD_PATH)) continue;
      const receipt = JSON.parse(text) as Receipt;
      const steps = receipt.steps.flatMap((step) => stepsFor(actor, step));
      setAll(actor, { [`${HISTORY}.${slot}`]: JSON.stringify({ ...receipt, steps }) });
    }
  },
};
