import type { Feature } from "#host/feature.ts";
import type { Part } from "#age/rules/parts.ts";
import { attack } from "./attack.ts";
import { attackCard } from "./card.ts";
import { DamageRoll } from "./damage-roll.ts";
import { weapons } from "./sheet.ts";
import { showDefense } from "./targets.ts";

export default {
  rolls: [DamageRoll],
  settings: [showDefense],
  cards: [attackCard],
  sections: [weapons],
  api: { attack },
  roll({ options }) {
    const { parts } = (options ?? {}) as { parts?: Part[] };
    return parts && DamageRoll.ofParts(parts);
  },
} satisfies Feature;
