import type { Feature } from "#host/feature.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { formatDuration, t } from "#host/text.ts";
import { button } from "#alpha/character/buttons.ts";
import { restLengths } from "./rules/take-rest.ts";
import { HOUR } from "#alpha/rules/settings.ts";
import { ruleSettings } from "#alpha/data/settings.ts";
import { restCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";

const askRest = lazy(() => import("./start.ts"), "askRest");
const postRest = lazy(() => import("./start.ts"), "postRest");
const rest = lazy(() => import("./start.ts"), "rest");
const askFall = lazy(() => import("#alpha/fall/start.ts"), "askFall");

/** D7. The fall's button shares the block. */
const resting: Section = {
  tab: "status",
  order: 30,
  render(view) {
    if (!view.editable) return "";
    const rests = restLengths(ruleSettings()).map((hours) =>
      button("rest", "bed", t("Alpha.Rest.For", { time: formatDuration(hours * HOUR) }), { value: String(hours) }),
    );
    const buttons = [...rests, button("fall", "person-falling", t("Alpha.Fall.Action"))];
    return block(view, { title: t("Alpha.Rest.Heading"), buttons });
  },
  actions: {
    rest: ({ actor, data, event }) =>
      (event as MouseEvent).detail > 1 || postRest(actor, { hours: Number(data.value) }),
    fall: ({ actor }) => askFall([actor]),
  },
};

export default {
  cards: [restCard],
  sections: [resting],
  api: { rest },
  panel: { buttons: [{ label: "Alpha.Rest.Action", icon: "bed", order: 10, menu: null, run: askRest }] },
} satisfies Feature;
