import type { Feature } from "../../core/feature.ts";
import { block, type Button, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import { rest } from "../actions/rest.ts";
import { REST_KINDS, restCard } from "../cards/rest.ts";
import { ageData } from "../data/actor.ts";
import type { RestKind } from "../rules/rest.ts";

const ICONS: Record<RestKind, string> = { short: "mug-hot", long: "moon", total: "bed" };

const button = (run: string, key: string, icon: string, value?: string): Button => ({
  run,
  icon,
  value,
  label: t(key),
  text: t(key),
});

/** The rests and first aid. An NPC's stat block has them only in edit mode. */
const care: Section = {
  tab: "status",
  order: 5,
  render(view) {
    if (!view.editable || !(view.editing || ageData(view.actor).isHero)) return "";
    const rests = REST_KINDS.map((kind) => button("rest", `Age.Rest.${kind}`, ICONS[kind], kind));
    return block(view, {
      title: t("Age.Rest.Title"),
      buttons: [...rests, button("firstAid", "Age.Aid.Title", "kit-medical")],
    });
  },
  actions: {
    // The second click of a double click would be a second rest.
    rest: ({ actor, data, event }) =>
      (event as MouseEvent).detail > 1 || rest(actor, data.value as RestKind, { event }),
  },
};

export default {
  cards: [restCard],
  sections: [care],
  api: { rest },
  panel: {
    buttons: REST_KINDS.map((kind, index) => ({
      label: `Age.Rest.${kind}`,
      icon: ICONS[kind],
      order: 60 + index,
      run: (party) => rest(party, kind, { configure: true }),
    })),
  },
} satisfies Feature;
