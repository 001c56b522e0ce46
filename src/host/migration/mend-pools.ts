/** A maximum that fell with an erased item took the pool down with it at the next blow or rest. */
import type { Movement, Receipt } from "#engine/change.ts";
import { POOLS, POOL_PATHS } from "#engine/character.ts";
import { valueIn } from "#engine/json.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { MENDED } from "./mended-card.ts";
import { prepared } from "./noticed.ts";
import { setAll, type ActorSource, type Migration } from "./steps.ts";

/** How a pool moved, oldest first, as far as the receipts go. */
const movements = (actor: ActorSource, uuid: string, path: string): Movement[] =>
  Object.values((valueIn(actor, `flags.${SYSTEM_ID}.history`) ?? {}) as Record<string, string>)
    .map((text) => JSON.parse(text) as Receipt)
    .filter((receipt) => receipt.actor === uuid && !receipt.undone)
    .sort((a, b) => a.order - b.order)
    .flatMap(({ steps }) => steps)
    .filter((step): step is Movement => step.op === "add" && step.path === path && !step.item);

/** What a pool would hold had its maximum stayed `whole` and never been `fallen`. Whoever is at 0 has fallen, and stays. */
function unharmed(value: number, fallen: number, whole: number, moves: Movement[]): number {
  if (!value || value > fallen) return value;
  const last = moves.at(-1);
  // Full under the lower maximum: as it was last seen under the whole one, or else full.
  if (value === fallen) return last && last.max > fallen && last.to >= fallen ? last.to : whole;
  const cut = moves.findLastIndex(({ stored, max }) => max === fallen && (stored === null || stored >= fallen));
  const first = moves[cut];
  if (!first || last?.to !== value) return value;
  const start = first.stored === null || first.stored === fallen ? whole : Math.min(first.stored, whole);
  return Math.min(whole, value + start - fallen);
}

export const poolsMigration: Migration = {
  format: 3,
  alters: true,
  actor(actor, { uuid }) {
    if (!actor.items.some((item) => valueIn(item, MENDED))) return;
    const items = actor.items.map((item) =>
      valueIn(item, MENDED) ? { ...item, system: { ...item.system, rules: [] } } : item,
    );
    const [damaged, mended] = [{ ...actor, items }, actor].map((one) => characterOf(prepared(one) as Actor));
    for (const pool of POOLS) {
      const path = POOL_PATHS[pool];
      const [value, fallen, whole] = [valueIn(actor, path), damaged?.[pool].max ?? 0, mended?.[pool].max ?? 0];
      if (typeof value === "number" && whole > fallen)
        setAll(actor, { [path]: unharmed(value, fallen, whole, movements(actor, uuid, path)) });
    }
  },
};
