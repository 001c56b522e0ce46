import { gearRow } from "#features/belongings/sheet.ts";
import { gearOf } from "#host/data/carried.ts";
import { itemList } from "#features/items/list.ts";
import { type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";

const KINDS = ["magic-item", "consumable", "gear"] as const;

export const gear: Section = {
  tab: "gear",
  order: 20,
  inStash: true,
  async render(view) {
    const carried = gearOf(view.actor);
    const lists = KINDS.map((kind) => {
      const type = `alpha-${kind}`;
      const rows = carried.filter(({ parent }) => parent.type === type).map(gearRow);
      return itemList(view, { title: t(`Alpha.Gear.${kind}`), types: [type], rows });
    });
    return (await Promise.all(lists)).join("");
  },
};
