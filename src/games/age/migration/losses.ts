/** Format 2 kept no count of the attribute points lost for good (H8). The receipts that an actor still has tell of them. */
import type { Receipt, Step } from "#engine/change.ts";
import { valueIn } from "#engine/json.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { setAll, type Migration } from "#host/migration/steps.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";

const HISTORY = `flags.${SYSTEM_ID}.history`;
const LOST_MAX = 99;

/** Nothing but permanent damage has ever lowered a stored attribute on a card. */
const lossesIn = ({ steps }: Receipt): string[] =>
  ATTRIBUTES.filter((id) =>
    steps.some((step) => step.op === "add" && step.path === `system.attributes.${id}.value` && step.to < step.from),
  );

export const lossesMigration: Migration = {
  format: 3,
  actor(actor, { uuid }) {
    if (!actor.type.startsWith("age-")) return;
    const receipts = Object.entries((valueIn(actor, HISTORY) ?? {}) as Record<string, string>)
      .filter(([, text]) => text.includes("system.attributes."))
      .map(([slot, text]) => [slot, JSON.parse(text) as Receipt] as const)
      .filter(([, receipt]) => receipt.actor === uuid && !receipt.undone)
      .sort(([, a], [, b]) => a.order - b.order);
    const lost = new Map<string, number>();
    for (const [slot, receipt] of receipts) {
      // The receipt gets the count too, so that undoing the loss takes it back.
      for (const id of lossesIn(receipt)) {
        const [path, from] = [`system.lost.${id}`, lost.get(id) ?? 0] as const;
        const step: Step = { op: "add", path, asked: 1, stored: from, from, to: from + 1, min: 0, max: LOST_MAX };
        receipt.steps.push(step);
        receipt.changes.push({ op: "add", path, amount: 1 });
        lost.set(id, from + 1);
        setAll(actor, { [path]: from + 1, [`${HISTORY}.${slot}`]: JSON.stringify(receipt) });
      }
    }
  },
};
