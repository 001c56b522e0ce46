import { hazardDialect } from "#engine/hazard/words.ts";
import { HAZARD_WORDS } from "#age/hazard/rules/words.ts";
import { SHARED_WORDS } from "#engine/powers/shared.ts";
import { Vocabulary, optionsIn, type Definition } from "#engine/powers/vocabulary.ts";
import { prepare, type AgeCharacter } from "#age/character/rules/character.ts";
import { idleIn } from "#age/rules/idle-words.ts";
import { RULE_STATUSES, STATUS_RULES } from "#age/rules/statuses.ts";

const WORDS = import.meta.glob<Definition | Definition[]>("./words/*.ts", { eager: true, import: "default" });

export const VOCABULARY = new Vocabulary([...SHARED_WORDS, ...Object.values(WORDS)], {
  spells: ["age-spell"],
  rolledOnce: ["age-spell"],
  usedItems: ["age-weapon", "age-spell"],
  numbersOf: (character: AgeCharacter, rules) => prepare(character, rules),
  helpless: { act: ["unconscious", "petrified"], react: ["surprised"] },
  idle: idleIn,
  statuses: optionsIn(RULE_STATUSES, "Status"),
  statusRules: STATUS_RULES,
  dialects: { "age-hazard": hazardDialect(HAZARD_WORDS) },
});
