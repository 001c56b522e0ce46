import type { Feature } from "#host/feature.ts";
import { isSpell } from "#features/powers/held.ts";
import { spellCard } from "./card.ts";
import { cast } from "./cast.ts";
import { spells, upkeep } from "./sheet.ts";
import { tellEnded, tellUnkept, upkeepCard } from "./upkeep.ts";

export default {
  cards: [spellCard, upkeepCard],
  sections: [spells, upkeep],
  api: { cast },
  power: ({ actor, item, held, options }) =>
    isSpell(actor, held) ? cast(actor, item, { cost: options.spent as number, ...options }) : undefined,
  onChange: tellEnded,
  onEvent: tellUnkept,
} satisfies Feature;
