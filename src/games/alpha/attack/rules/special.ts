/** K8: a character's special attacks, and what their options do. */
import type { Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import { folded } from "#engine/powers/amount.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { rulesInForce, wordsAt, type Modifier } from "#engine/powers/modifiers.ts";
import { ruleWith, type Word } from "#engine/powers/rule.ts";
import { setOff } from "#engine/powers/due.ts";
import type { Vocabulary, Context } from "#engine/powers/vocabulary.ts";

interface SpecialOption {
  pm: number;
  /** Added to the target's values. */
  imposes?: Record<string, number>;
  rangedOnly?: boolean;
}

const OPTIONS = {
  wide: { pm: 2 },
  slow: { pm: 0, imposes: { dodge: 2 }, rangedOnly: true },
  paralysing: { pm: 1 },
  piercing: { pm: 1, imposes: { armour: -2 } },
  dangerous: { pm: 1 },
  nearDeath: { pm: -1 },
  mighty: { pm: 1 },
  precise: { pm: 0, imposes: { defenceH: -2 } },
  homing: { pm: 0, imposes: { dodge: -2 }, rangedOnly: true },
} satisfies Record<string, SpecialOption>;
export type OptionId = keyof typeof OPTIONS;
export const OPTION_IDS = Object.keys(OPTIONS) as OptionId[];

const optionAt = (id: OptionId): SpecialOption => OPTIONS[id];

export interface Special {
  /** Its item's or effect's id. */
  id: string;
  /** Of "Ataque Especial: X", it is X. */
  name: string;
  level: number;
  options: OptionId[];
}

export const isRangedOnly = (id: OptionId): boolean => OPTION_IDS.includes(id) && Boolean(optionAt(id).rangedOnly);

/** An option that no attack holds is for the one that it names or, naming none, for all. */
export const namesAttack = ({ attack = "" }: Word, name: string): boolean =>
  folded(name).includes(folded(String(attack).trim()));

/** Those for F or for PdF, the strongest first. An option is for the attack that holds it, the one it names, or all. */
export function specialsOf(vocabulary: Vocabulary, self: Character, ranged: boolean): Special[] {
  const rules = rulesInForce(vocabulary, contextAlone(self, "always"));
  const [attacks, options] = [wordsAt(rules, "specialAttack"), wordsAt(rules, "specialOption")];
  const holders = attacks.map(({ context }) => context.held.holder.id);
  return attacks
    .filter(({ word }) => word.mode !== (ranged ? "melee" : "ranged"))
    .map(({ word: { level }, context: { held } }) => {
      const { id, name } = held.holder;
      const own = options.flatMap(({ word, context }) => {
        const [holder, option] = [context.held.holder.id, word.option as OptionId];
        const fits = holders.includes(holder) ? holder === id : namesAttack(word, name);
        return fits && (ranged || !isRangedOnly(option)) ? option : [];
      });
      return { id, name: name.replace(/^[^:]*:\s*(?=\S)/, ""), level: Number(level), options: [...new Set(own)] };
    })
    .sort((a, b) => b.level - a.level);
}

/** The PM of one attack at a level. */
export const specialPm = (level: number, options: readonly OptionId[]): number =>
  level &&
  Math.max(
    0,
    options.reduce((sum, id) => sum + optionAt(id).pm, level),
  );

export const imposedBy = (options: readonly OptionId[]): Modifier[] =>
  options.flatMap((id) =>
    Object.entries(optionAt(id).imposes ?? {}).map(([name, value]) => ({
      label: { key: `Alpha.Option.${id}` as const },
      how: "add" as const,
      value,
      dice: [],
      word: { type: "add", value: name },
    })),
  );

const PARALYSIS = ruleWith({
  when: { type: "hit" },
  do: [{ type: "condition", status: "paralysed" }],
  to: { type: "other" },
  resisted: { type: "test", characteristic: "R", modifier: "0", threat: "power", result: "cancels" },
  until: { type: "turnsOrDamage", amount: "2" },
});

/** Paralisante: an attack's facts name the special attack that has it. */
export const paralysing = (facts: Context["facts"]): Change[] =>
  facts?.paralysing ? [setOff(String(facts.paralysing), PARALYSIS)] : [];
