import type { Feature } from "../../core/feature.ts";
import { attack } from "../actions/attack.ts";
import { cast } from "../actions/cast.ts";
import { attackCard } from "../cards/attack.ts";
import { spellCard } from "../cards/spell.ts";
import { breaking, endUnkept, fallDue, upkeepCard } from "../cards/upkeep.ts";
import { spells, stunts, upkeep, weapons } from "../sheets/attack.ts";
import { leading } from "../sheets/shared.ts";

export default {
  cards: [attackCard, spellCard, upkeepCard],
  sections: [...leading(weapons, 1), ...leading(spells, 2), stunts, upkeep],
  reactions: [breaking],
  api: { attack, cast },
  onTurnStart: fallDue,
  onTurnEnd: endUnkept,
} satisfies Feature;
