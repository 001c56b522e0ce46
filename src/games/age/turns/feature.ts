import type { Feature } from "#host/feature.ts";
import { act } from "./act.ts";
import { actionCard } from "./action-card.ts";
import { initiative, initiativeCard, rollInitiative } from "./initiative.ts";
import { turn } from "./sheet.ts";

export default {
  cards: [actionCard, initiativeCard],
  sections: [turn],
  api: { act, rollInitiative },
  initiative,
} satisfies Feature;
