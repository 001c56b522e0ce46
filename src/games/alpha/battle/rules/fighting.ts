import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import type { Fighting } from "#engine/battle/fighting.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";

export const FIGHTING: Fighting<AlphaCharacter, RuleSettings> = {
  attacks: ({ numbers: { stats } }) => [
    ...(stats.F || !stats.PdF ? [{ id: "melee", label: "Alpha.Attack.Reach.melee" } as const] : []),
    ...(stats.PdF ? [{ id: "ranged", label: "Alpha.Attack.Reach.ranged" } as const] : []),
  ],
  attack: ATTACK,
};
