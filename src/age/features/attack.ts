import type { Feature } from "../../core/feature.ts";
import { attack } from "../actions/attack.ts";
import { cast } from "../actions/cast.ts";
import { attackCard } from "../cards/attack.ts";
import { spellCard } from "../cards/spell.ts";
import { lapseStunts } from "../cards/stunts.ts";
import { endUnkept, fallDue, upkeepCard } from "../cards/upkeep.ts";
import { spells, stunts, upkeep, weapons } from "../sheets/attack.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the League's types take new hooks through this namespace.
  namespace Hooks {
    interface HookConfig {
      "facanha.age.test"(detail: { actor: Actor }): void;
    }
  }
}

// T4: any test, from any card or sheet, lets earlier PF lapse. None is rolled before the features are loaded.
Hooks.on("facanha.age.test", ({ actor }) => lapseStunts(actor));

export default {
  cards: [attackCard, spellCard, upkeepCard],
  sections: [weapons, stunts, upkeep, spells],
  api: { attack, cast },
  onTurnStart: fallDue,
  onTurnEnd: endUnkept,
} satisfies Feature;
