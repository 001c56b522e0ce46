import { POOLS, characterOf } from "../data/character.ts";
import { choose } from "../forms/ask.ts";
import { createEmbedded, openSheet, write } from "../foundry/documents.ts";
import { clamp } from "../system.ts";
import { t, typeLabel } from "../text.ts";
import { onEffectAction } from "./effects.ts";
import type { Section } from "./section.ts";

/** What the shared parts of a sheet do. */
export const SHARED_ACTIONS: NonNullable<Section["actions"]> = {
  async addItem({ actor, data: { type = "" } }) {
    const [item] = await createEmbedded(actor, "Item", [{ type, name: typeLabel("Item", type) }]);
    openSheet(item);
  },
  async deleteItem({ item }) {
    if (!item) return;
    const sure = await choose(t("Sheet.DeleteTitle"), t("Sheet.DeleteSure", { name: item.name }), {
      yes: t("Sheet.DeleteTitle"),
    });
    if (sure) await item.delete();
  },
  stepPool({ actor, data }) {
    const name = POOLS.find((one) => one === data.pool);
    const pool = name && characterOf(actor)?.[name];
    return pool && write(actor, { [`system.${name}.value`]: clamp(pool.value + Number(data.value), 0, pool.max) });
  },
  effect: ({ actor, data }) => onEffectAction(actor, data),
};
