/** Plain bonuses and penalties: "recebe H+1", "gains +2 to Defense". One that holds only sometimes is left to the text. */
import type { Bonus, PowerDialect } from "./model.ts";
import { isDenied, type Mention, type Passage } from "./passage.ts";
import { anyWord, ending, lexicon, once, opening, pattern, upTo } from "./words.ts";

const wordsOf = once(({ values }: PowerDialect) => {
  const names = lexicon(values);
  const size = "[+-] ?\\d{1,2}(?![\\dd])";
  const link = "(?: bonus| penalty)? (?:de|em|n[ao]|a|to|on|in) (?:(?:sua|seu|your|its|their) )?";
  return {
    names,
    search: pattern(
      `\\b(?<name>${names.any}) ?(?<size>${size})|(?<!\\w)(?<first>${size})${link}(?<last>${names.any})`,
      "g",
    ),
  };
});

const GIVEN = ending(
  `(?:receb\\w+|ganh\\w+|conced\\w+|confer\\w+|sofr\\w+|tem|da|dao|garant\\w+|fica com|impoe|gains?|gets?|grants?|gives?|suffers?|takes?|has|have) ${upTo(5)}(?:\\S+(?:,| e| and) ){0,4}`,
);
/** What may follow without narrowing it: the end, another bonus, or how long it lasts. */
const UNQUALIFIED = opening(
  "$|(?:,|e|and) ?(?:\\w+ ?[+-]|[+-])|(?:por|durante|for) (?:\\d|\\w+ (?:turn|rodada|round|minut|hora|hour))|(?:ate o|until)\\b",
);
const QUALIFIED = anyWord(
  "se|quando|enquanto|caso|contra|sempre|cada|em|n[oa]s?|sob|ao|if|when|while|against|whenever|each|in|on|under",
);

function bonusAt(mention: Mention, dialect: PowerDialect): Bonus | undefined {
  const { start, end, groups, before, after } = mention;
  const value = wordsOf(dialect).names.idOf(groups.name ?? groups.last ?? "");
  const amount = Number((groups.size ?? groups.first ?? "").replace(" ", ""));
  const opener = before.replace(/\b(?:se|caso|if) (?:\w+ ){0,2}(?:falh|fracass|fail)\w*|[+-] ?\d+ \w+/g, "");
  const last = after.replace(/^(?:(?:,| e| and) (?:\w+ ?[+-] ?\d+|[+-]\d+ \w+ \w+))+/, "");
  const isPlain = GIVEN.test(before) && !QUALIFIED.test(opener) && UNQUALIFIED.test(last);
  return value && amount && isPlain && !isDenied(mention) ? { start, end, value, amount } : undefined;
}

const MOST = 6;

export function readBonuses(passage: Passage, dialect: PowerDialect): Bonus[] {
  const found = [...passage.mentions(wordsOf(dialect).search)].flatMap((one) => bonusAt(one, dialect) ?? []);
  return found.slice(0, MOST).map((bonus) => passage.take(bonus));
}
