import { postCard } from "#ui/cards/send.ts";
import { itemsOf } from "#host/data/item.ts";
import type { Feature } from "#host/feature.ts";
import { attempt } from "#host/notices.ts";
import { isSpell } from "#features/powers/held.ts";
import { itemList } from "#features/items/list.ts";
import type { Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import type { AttackOptions } from "#alpha/attack/attack.ts";
import { optionsButton } from "#alpha/attack/moves.ts";
import { button } from "#alpha/character/buttons.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import { powerCard } from "./card.ts";
import { postCast, postEnergy } from "./cast.ts";

/** Reloading and Energia Extra have their buttons among the manoeuvres. */
const spells: Section = {
  tab: "magic",
  order: 10,
  leads: 20,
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
    energy: ({ actor, event }) => postEnergy(actor, event),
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
