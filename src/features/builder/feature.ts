import type { Feature } from "#host/feature.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";
import { objectionToUndo } from "./growth/debt.ts";
import { downtimeCard, offerRest } from "./growth/downtime.ts";
import { history } from "./growth/history.ts";
import { buildHero, growHero, quickNpc } from "./open.ts";
import { invitation } from "./sheet.ts";

const BUTTON = { name: "fc-open-npc", icon: "bolt", label: "QuickNpc.Title" } as const;

export default {
  sections: [invitation, history],
  cards: [downtimeCard],
  api: { buildHero, growHero, quickNpc },
  objectionToUndo,
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.can("ACTOR_CREATE")) addDirectoryButton(element, BUTTON, quickNpc);
    });
    Hooks.on("updateWorldTime", offerRest);
  },
} satisfies Feature;
