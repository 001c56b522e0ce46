import { postCard } from "../../core/cards/send.ts";
import { itemsOf } from "../../core/data/item.ts";
import type { Feature } from "../../core/feature.ts";
import { attempt } from "../../core/notices.ts";
import { isSpell } from "../../core/powers/held.ts";
import { itemList, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import type { AttackOptions } from "../attack/attack.ts";
import { optionsButton } from "../attack/moves.ts";
import { button } from "../character/buttons.ts";
import { SpellModel } from "../data/spell.ts";
import { powerCard } from "./card.ts";
import { postCast, postEnergy } from "./cast.ts";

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
    cast: ({ actor, item, data, event }) =>
      postCast(actor, item, data.value === "options" ? { configure: true } : { event }),
    reload: ({ actor }) => postCard(powerCard, { actor, state: { kind: "reload" } }),
    energy: ({ actor }) => postEnergy(actor),
  },
};

export default {
  cards: [powerCard],
  sections: [spells],
  power: ({ actor, item, held, options }) =>
    isSpell(actor, held) ? postCast(actor, item, options, held.key) : undefined,
  api: {
    cast: (actor: Actor, item: unknown, options?: AttackOptions) =>
      attempt(() => postCast(actor, item, { ...options })),
  },
} satisfies Feature;
