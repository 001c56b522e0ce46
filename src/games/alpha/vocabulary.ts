import { usualAction } from "#alpha/character/rules/actions.ts";
import { hazardDialect } from "#engine/hazard/words.ts";
import { HAZARD_WORDS } from "#alpha/hazard/rules/words.ts";
import { SHARED_WORDS } from "#engine/powers/shared.ts";
import { Vocabulary, optionsIn, type Definition } from "#engine/powers/vocabulary.ts";
import { prepare, type AlphaCharacter } from "#alpha/character/rules/character.ts";
import { idleIn } from "#alpha/rules/idle-words.ts";
import { payMana, schoolsCast, spellObjections, interference } from "#alpha/character/rules/mana.ts";
import { RULE_STATUSES, STATUS_RULES } from "#alpha/character/rules/statuses.ts";

const WORDS = import.meta.glob<Definition | Definition[]>("./words/*.ts", { eager: true, import: "default" });

export const VOCABULARY: Vocabulary = new Vocabulary([...SHARED_WORDS, ...Object.values(WORDS)], {
  spells: ["alpha-spell"],
  usedItems: ["alpha-spell"],
  statuses: optionsIn(RULE_STATUSES, "Status"),
  numbersOf: (character: AlphaCharacter, rules) => prepare(character, rules),
  helpless: { act: ["asleep", "paralysed", "petrified", "coma"], react: ["surprised", "held", "defenceless", "prone"] },
  idle: idleIn,
  dialects: { "alpha-hazard": hazardDialect(HAZARD_WORDS) },
  statusRules: STATUS_RULES,
  payMana: (context, mana) => payMana(VOCABULARY, context, mana),
  priceOfUse: ({ snapshot, self, held }) => ({ changes: usualAction(snapshot, self.id, held.rule) }),
  objections: (context) => spellObjections(VOCABULARY, context),
  schoolsOf: ({ self, held }) => schoolsCast(VOCABULARY, self, held.holder.id),
  fizzles: (context) => interference(VOCABULARY, context),
});
