import { itemsOf } from "../../core/data/item.ts";
import type { Feature } from "../../core/feature.ts";
import { itemList, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import { StuntModel } from "../data/stunt.ts";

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
