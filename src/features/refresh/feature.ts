import type { Feature } from "#host/feature.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { refreshCard } from "./card.ts";

const refresh = async (actors: readonly Actor[]): Promise<unknown> =>
  (await import("./start.ts")).refreshActors(actors);

const section: Section = {
  tab: "main",
  order: 90,
  render(view) {
    const text = t("Refresh.Title");
    return view.editing && game.user.isGM
      ? block(view, { buttons: [{ run: "refresh", icon: "arrows-rotate", text, label: text }] })
      : "";
  },
  actions: { refresh: ({ actor }) => refresh([actor]) },
};

export default {
  cards: [refreshCard],
  sections: [section],
  panel: {
    buttons: [{ label: "Refresh.Title", icon: "arrows-rotate", order: 90, run: () => refresh(game.actors.contents) }],
  },
} satisfies Feature;
