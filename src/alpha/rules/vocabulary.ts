import { SHARED_WORDS } from "../../core/engine/powers/shared.ts";
import { Vocabulary, optionsIn, type Definition } from "../../core/engine/powers/vocabulary.ts";

const WORDS = import.meta.glob<Definition | Definition[]>("./words/*.ts", { eager: true, import: "default" });

export const VOCABULARY = new Vocabulary([...SHARED_WORDS, ...Object.values(WORDS)], {
  spells: ["alpha-spell"],
  usedItems: ["alpha-spell"],
  statuses: optionsIn(["surprised", "defenceless", "asleep", "held"], "Status"),
});
