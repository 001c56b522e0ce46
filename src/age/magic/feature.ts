import type { Feature } from "../../core/feature.ts";
import { leading } from "../character/shared.ts";
import { spellCard } from "./card.ts";
import { cast } from "./cast.ts";
import { spells, upkeep } from "./sheet.ts";
import { tellEnded, tellUnkept, upkeepCard } from "./upkeep.ts";

export default {
  cards: [spellCard, upkeepCard],
  sections: [...leading(spells, 2), upkeep],
  api: { cast },
  onChange: tellEnded,
  onEvent: tellUnkept,
} satisfies Feature;
