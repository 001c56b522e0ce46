/** M1–M3: a spell in a caster's hands, before any target is considered. */
import { total } from "../../core/engine/terms.ts";
import type { Attribute } from "./attributes.ts";
import type { StuntCondition } from "./buying.ts";
import { bonusTerms, type AgeCharacter } from "./character.ts";
import { damageFormulas } from "./damage.ts";
import { formulaText } from "./formula.ts";
import { raisedFormula } from "./magic.ts";
import { readFormula, readParts, type Part, type StoredPart } from "./parts.ts";
import type { TestChoices } from "./testing.ts";
import type { ActionKind } from "./turns.ts";

/** What a spell stores. Its data model describes each field. */
export interface Spell {
  target: number;
  cost: number;
  maxCost: number | null;
  perMana: string;
  action: ActionKind;
  focus: string;
  range: number | null;
  effect: "none" | "damage" | "healing";
  parts: StoredPart[];
  addMagic: boolean;
  againstDefense: boolean;
  resist: "none" | Attribute;
  resisted: "none" | "half" | "all";
  condition: StuntCondition;
  upkeep: boolean;
}

declare module "./items.ts" {
  interface ItemSystems {
    "age-spell": Spell;
  }
}

export const castingTest = ({ focus, target }: Spell): TestChoices => ({
  kind: "casting",
  attribute: "magic",
  focus,
  target,
  mustExceed: true,
});

/** What the caster adds to a spell's damage or healing. */
export function spellBonus(caster: AgeCharacter, spell: Spell): number {
  const magic = spell.addMagic ? caster.numbers.attributes.magic : 0;
  return magic + (spell.effect === "damage" ? total(bonusTerms(caster, "damage")) : 0);
}

/** Its damage or healing at some cost, with what the caster adds. */
export function spellParts(spell: Spell, bonus: number, cost = spell.cost): Part[] {
  if (spell.effect === "none") return [];
  const [first = { dice: [], bonus: 0, penetrating: false }, ...rest] = readParts(spell.parts);
  const raised = raisedFormula(first, readFormula(spell.perMana || 0), cost - spell.cost);
  // Read again, since raising may take it past the limits of a formula.
  return damageFormulas([{ ...first, ...readFormula(formulaText(raised)) }, ...rest], { bonus });
}
