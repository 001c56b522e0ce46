/** A use keeps its words with numbers in place of names, so that they mean the same on any character and at any time. */
import type { Character } from "#engine/character.ts";
import type { Json } from "#engine/system.ts";
import { amountText, namesIn, readAmount, withNumbers } from "./amount.ts";
import { contextAlone, ruleContext } from "./held.ts";
import { ruleWith, type Part, type Word } from "./rule.ts";
import type { RuleContext, Vocabulary } from "./vocabulary.ts";

/** Whether an amount names a number of the other party's. */
export function namesTheirs(vocabulary: Vocabulary, text: Json | undefined): boolean {
  if (typeof text !== "string" || !text.includes(".")) return false;
  const reading = readAmount(text);
  return "formula" in reading && namesIn(reading.formula).some((name) => vocabulary.named(name)?.theirs);
}

export function mapAmounts(vocabulary: Vocabulary, part: Part, word: Word, change: (text: string) => string): Word {
  const own = { ...word };
  for (const [name, { kind }] of Object.entries(vocabulary.of(part, word).parameters ?? {}))
    if (kind === "amount") own[name] = change(String(word[name] ?? 0));
  return own;
}

/** What is used may meet many, so their numbers stay as names until `forTarget`. */
export function fixed(context: RuleContext, part: "do" | "resisted", word: Word): Word {
  const { vocabulary, moment } = context;
  const usersOwn = (spelling: string): number | undefined => {
    const name = vocabulary.named(spelling);
    return name?.theirs ? undefined : name?.read(context);
  };
  const own = mapAmounts(vocabulary, part, word, (text) =>
    moment === "use" && namesTheirs(vocabulary, text) ? withNumbers(text, usersOwn) : amountText(context.amount(text)),
  );
  if (part !== "do") return own;
  const verb = vocabulary.of(part, word);
  return verb.summons?.rounded(own) ?? verb.fixed?.(own, context) ?? own;
}

const NO_RULE = {
  key: "",
  rule: ruleWith({ when: { type: "use" }, do: [] }),
  holder: { id: "", type: "", name: "", level: 1 },
};

/** A fixed word with one target's numbers in it. */
export function forTarget(vocabulary: Vocabulary, part: "do" | "resisted", word: Word, target: Character): Word {
  if (!Object.values(word).some((value) => namesTheirs(vocabulary, value))) return word;
  const context = ruleContext(vocabulary, contextAlone(target, "use", { other: target }), NO_RULE);
  return mapAmounts(vocabulary, part, word, (text) => amountText(context.amount(text)));
}
