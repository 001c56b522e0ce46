/** What goes on after a power has landed: a disease that takes points, or a hold with a test to get out. */
import type { Span } from "../page.ts";
import type { PowerDialect, Sap } from "./model.ts";
import { isDenied, type Passage } from "./passage.ts";
import { NUMBER, anyWord, lexicon, numberOf, once, pattern } from "./words.ts";

const AGAIN = anyWord("(?:por|cada|todo|toda|per|each|every) (?:turno|rodada|round|turn)|novos? testes?|de novo|again");
const FREED = anyWord(
  "soltar|solta|libertar|liberta|se livrar|livrar-se|escapar|acordar|despertar|break free|breaks free|escapes?|wake",
);

export function isEscape(passage: Passage, test: Span): boolean {
  const { before, after } = passage.around(test);
  const sentence = `${before} ${after}`;
  return (
    FREED.test(sentence) && (AGAIN.test(sentence) || /^,? para (?:se )?(?:soltar|libertar)|^ to break free/.test(after))
  );
}

const wordsOf = once(({ traits }: PowerDialect) => {
  const names = lexicon(traits);
  const points = (amount: string): string => `${amount} (?:pontos? |points? )?(?:de |em |of |in )?`;
  const more = `(?:(?:,| e| and) (?:${points("\\k<amount>")}|de |em )?${names.any}){0,4}`;
  return {
    names,
    each: pattern(`\\b${names.any}`, "g"),
    search: pattern(
      `\\b(?:perd(?:e|em|er|era|endo)|los(?:e|es|ing)) ${points(`(?<amount>${NUMBER})`)}${names.any}${more}`,
      "g",
    ),
  };
});

const PERIOD = "(?:por|a cada|todo|toda|ao|per|each|every|a) (?:(?<hour>hora|hour)|dia|day)\\b";
const WORSENS_AFTER = pattern(`^,? ${PERIOD}`);
const WORSENS_BEFORE = pattern(`(?<!vez |vezes |once |twice |times )\\b${PERIOD}`);
const RETURNS = pattern(
  `\\b(?:recuper|volta|retorna|regain|recover|return)\\w* (?:[\\w-]+ ){0,4}?(?:1|um|one) (?:\\w+ )?${PERIOD}`,
);

export function readSap(passage: Passage, dialect: PowerDialect): Sap | undefined {
  const { names, each, search } = wordsOf(dialect);
  const returns = RETURNS.exec(passage.folded);
  return passage.first(search, (mention): Sap | undefined => {
    const { start, end, words, groups, before, after } = mention;
    const later = WORSENS_AFTER.exec(after);
    const worsens = later ?? WORSENS_BEFORE.exec(before);
    const period = worsens ?? returns;
    if (!period || isDenied(mention)) return undefined;
    return {
      start,
      end: end + (later?.[0].length ?? 0),
      amount: numberOf(groups.amount ?? ""),
      which: [...new Set(words.match(each))].flatMap((name) => names.idOf(name) ?? []),
      course: worsens ? "worsens" : "returns",
      unit: period.groups?.hour ? "hour" : "day",
    };
  });
}
