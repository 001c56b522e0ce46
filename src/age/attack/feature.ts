import type { Feature } from "../../core/feature.ts";
import { attack } from "./attack.ts";
import { cast } from "../magic/cast.ts";
import { attackCard } from "./card.ts";
import { spellCard } from "../magic/card.ts";
import { breaking, endUnkept, fallDue, upkeepCard } from "../magic/upkeep.ts";
import { spells, stunts, upkeep, weapons } from "./sheet.ts";
import { leading } from "../character/shared.ts";

export default {
  cards: [attackCard, spellCard, upkeepCard],
  sections: [...leading(weapons, 1), ...leading(spells, 2), stunts, upkeep],
  reactions: [breaking],
  api: { attack, cast },
  onTurnStart: fallDue,
  onTurnEnd: endUnkept,
} satisfies Feature;
