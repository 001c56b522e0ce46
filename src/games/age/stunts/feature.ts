import { itemsOf } from "#host/data/item.ts";
import type { Feature } from "#host/feature.ts";
import { itemList } from "#features/items/list.ts";
import { type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { StuntModel } from "#age/data/stunt.ts";

const stunts: Section = {
  tab: "combat",
  order: 50,
  render: (view) =>
    itemList(view, {
      title: t("Age.Stunt.List"),
      types: ["age-stunt"],
      rows: itemsOf(view.actor, StuntModel).map(({ parent: item }) => ({ item })),
      quiet: true,
    }),
};

export default { sections: [stunts] } satisfies Feature;
