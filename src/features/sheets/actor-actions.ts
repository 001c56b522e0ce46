import { pickItem } from "#features/builder/open.ts";
import { choose } from "#ui/forms/ask.ts";
import { t } from "#host/text.ts";
import { onEffectAction } from "./effects.ts";
import type { Section } from "#ui/sheets/section.ts";
import { sortByName } from "#ui/sheets/sorting.ts";

/** What the shared parts of a sheet do. */
export const SHARED_ACTIONS: NonNullable<Section["actions"]> = {
  addItem: ({ actor, data: { type = "" } }) => pickItem(actor, type),
  sortByName: ({ actor, event }) => sortByName(actor, event.target as Element),
  async deleteItem({ item }) {
    if (!item) return;
    const sure = await choose(t("Sheet.DeleteTitle"), t("Sheet.DeleteSure", { name: item.name }), {
      yes: t("Sheet.DeleteTitle"),
    });
    if (sure) await item.delete();
  },
  effect: ({ actor, data }) => onEffectAction(actor, data),
};
