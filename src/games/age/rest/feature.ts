import type { Feature } from "#host/feature.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { lazy } from "#host/lazy.ts";
import { REST_KINDS, restCard } from "./card.ts";
import { ageData } from "#age/data/actor.ts";
import type { RestKind } from "./rules/take-rest.ts";
import { once, textButton } from "#age/character/shared.ts";

const rest = lazy(() => import("./rest.ts"), "rest");
const firstAid = lazy(() => import("#age/harm/first-aid.ts"), "firstAid");

const ICONS: Record<RestKind, string> = { short: "mug-hot", long: "moon", total: "bed" };

/** The rests and first aid. An NPC's stat block has them only in edit mode. */
const care: Section = {
  tab: "status",
  order: 5,
  render(view) {
    if (!view.editable || !(view.editing || ageData(view.actor).isHero)) return "";
    const rests = REST_KINDS.map((kind) => textButton("rest", `Age.Rest.${kind}`, ICONS[kind], kind));
    return block(view, {
      title: t("Age.Rest.Title"),
      buttons: [...rests, textButton("firstAid", "Age.Aid.Title", "kit-medical")],
    });
  },
  actions: {
    rest: once(({ actor, data, event }) => rest(actor, data.value as RestKind, { event })),
    firstAid: once(({ actor, event }) => firstAid(actor, null, { event })),
  },
};

export default {
  cards: [restCard],
  sections: [care],
  api: { rest },
  panel: {
    buttons: REST_KINDS.map((kind, index) => ({
      label: `Age.Rest.${kind}` as const,
      icon: ICONS[kind],
      order: 10 + index,
      menu: "Panel.Rest" as const,
      run: (party) => rest(party, kind, { configure: true }),
    })),
  },
} satisfies Feature;
