import { postCard } from "../../core/cards/send.ts";
import { itemsOf } from "../../core/data/item.ts";
import type { Feature } from "../../core/feature.ts";
import { attempt } from "../../core/notices.ts";
import { itemList, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import type { AttackOptions } from "../attack/attack.ts";
import { asks, optionsButton } from "../attack/moves.ts";
import { button } from "../character/buttons.ts";
import { SpellModel } from "../data/spell.ts";
import { powerCard } from "./card.ts";
import { postCast, postEnergy, spellIn } from "./cast.ts";

/** Reloading and Energia Extra have their buttons among the manoeuvres. */
const spells: Section = {
  tab: "magic",
  order: 10,
  render(view) {
    const text = t("Alpha.Power.Cast");
    const rows = itemsOf(view.actor, SpellModel).map(({ parent: item }) => ({
      item,
      buttons: [
        button("cast", "wand-sparkles", text, { label: `${text}: ${item.name}`, primary: true }),
        optionsButton("cast", item.name),
      ],
    }));
    return itemList(view, { title: t("Alpha.Power.Spells"), types: ["alpha-spell"], rows });
  },
  actions: {
    cast(click) {
      const { actor, item } = click;
      return postCast(actor, item, { configure: asks(click, spellIn(actor, item).effect !== "none") });
    },
    reload: ({ actor }) => postCard(powerCard, { actor, state: { kind: "reload" } }),
    energy: ({ actor }) => postEnergy(actor),
  },
};

export default {
  cards: [powerCard],
  sections: [spells],
  api: {
    cast: (actor: Actor, item: unknown, options?: AttackOptions) => attempt(() => postCast(actor, item, options ?? {})),
  },
} satisfies Feature;
