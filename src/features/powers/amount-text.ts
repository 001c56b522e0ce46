/** A rule's amounts in the viewer's language. */
import { folded } from "#engine/powers/amount.ts";
import { namesTheirs } from "#engine/powers/fixed.ts";
import { constantOf } from "#engine/powers/idle.ts";
import type { Part, Word } from "#engine/powers/rule.ts";
import { THEIRS, type Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Json } from "#engine/system.ts";
import { isTextKey, t } from "#host/text.ts";

const FACTORS = new Map<number | undefined, TextKey>([
  [0.1, "Rule.Factor.tenth"],
  [0.5, "Rule.Factor.half"],
  [2, "Rule.Factor.double"],
  [3, "Rule.Factor.triple"],
]);

/** A formula with its names in the viewer's language. It reads back the same. */
export const formulaText = (vocabulary: Vocabulary, amount: Json | undefined): string =>
  String(amount ?? "").replace(/\p{L}+/gu, (typed) => {
    if (THEIRS.includes(folded(typed))) return t("Rule.name.theirs");
    const name = vocabulary.named(folded(typed));
    return name && vocabulary.named(folded(t(name.text))) === name ? t(name.text) : typed;
  });

/** "a cada 2 PM gastos" for "PM/2". Undefined for anything but the PM spent or the damage, whole, divided or less some. */
function perText(vocabulary: Vocabulary, formula: string): string | undefined {
  const [, name = "", operator, number = ""] = /^(\p{L}+)(?:([-/])(\d+))?$/u.exec(formula.replace(/\s/g, "")) ?? [];
  const type = vocabulary.named(folded(name))?.type;
  if (type !== "spent" && type !== "damage") return undefined;
  if (!operator) return t(`Rule.Rate.${type}.each`);
  return t(`Rule.Rate.${type}.${operator === "/" ? "every" : "beyond"}`, { number });
}

/** A verb's amount as so much for each PM or point of damage, if that is all that it is: "+1" and "por PM gasto". */
export function rateOf(vocabulary: Vocabulary, word: Word): { amount: string; per: string } | undefined {
  const verb = vocabulary.find("do", word.type);
  if (verb?.own || verb?.contest || verb?.modifies === "multiply") return undefined;
  const typed = String(word.amount ?? "").replace(/\s/g, "");
  const [, count, die] = /^\+?\(([^()]+)\)(d\d*)$/i.exec(typed) ?? [];
  const [, sign = "", times = "1", flat = ""] = /^([+-]?)(?:(\d+)\*)?([^-]+)$/.exec(typed) ?? [];
  const per = perText(vocabulary, count ?? flat);
  return per ? { amount: count ? `1${die}` : sign + times, per } : undefined;
}

/** The amount in one of a word's slots, as a sentence shows it. */
export function amountText(vocabulary: Vocabulary, part: Part, word: Word, name: string): string {
  const text = formulaText(vocabulary, word[name])
    .trim()
    .replace(/\p{L}+\.(\p{L}+)/gu, (_all, name: string) => t("Rule.Theirs", { name }))
    .replace(/\(([^()]+)\)(d\d*)/gi, (dice, count: string, die: string) => {
      const per = perText(vocabulary, count);
      return per ? `(1${die} ${per})` : dice;
    })
    .replace(/\p{L}+/gu, (typed) => {
      const said = `${vocabulary.named(folded(typed))?.text}Said`;
      return isTextKey(said) ? t(said) : typed;
    })
    .replaceAll("-", "−")
    .replaceAll("*", "×");
  if (!text) return "";
  const how = part === "do" && name === "amount" && vocabulary.find("do", word.type)?.modifies;
  if (name === "modifier" && namesTheirs(vocabulary, word[name])) return `+ (${text})`;
  if (how === "add" && /^\d+ [+−] \p{L}/u.test(text)) return `+(${text})`;
  // A test's modifier is added too.
  if (how === "add" || name === "modifier") return /^[+−]/.test(text) ? text : `+${text}`;
  if (how !== "multiply") return text;
  const factor = FACTORS.get(constantOf(word[name]));
  return factor ? t(factor) : `× ${text}`;
}
