import { choose } from "../forms/ask.ts";
import { createEmbedded, openSheet } from "../foundry/documents.ts";
import { draftItem } from "../items/draft.ts";
import { mayAdd } from "../items/objections.ts";
import { t, typeLabel } from "../text.ts";
import { onEffectAction } from "./effects.ts";
import type { Section } from "./section.ts";

/** What the shared parts of a sheet do. */
export const SHARED_ACTIONS: NonNullable<Section["actions"]> = {
  async addItem({ actor, data: { type = "" } }) {
    const data = { type, name: typeLabel("Item", type) };
    if (!(await mayAdd(actor, draftItem(data)))) return;
    const [item] = await createEmbedded(actor, "Item", [data]);
    openSheet(item);
  },
  async deleteItem({ item }) {
    if (!item) return;
    const sure = await choose(t("Sheet.DeleteTitle"), t("Sheet.DeleteSure", { name: item.name }), {
      yes: t("Sheet.DeleteTitle"),
    });
    if (sure) await item.delete();
  },
  effect: ({ actor, data }) => onEffectAction(actor, data),
};
