/** The test that a power calls for: "teste de R-1", "a TN 13 Dexterity (Acrobatics) test". */
import type { PowerDialect, Statements, Test } from "./model.ts";
import { isDenied, type Mention, type Passage } from "./passage.ts";
import {
  HEALTH,
  MANA,
  METRES,
  NUMBER,
  TURNS,
  anyWord,
  ending,
  lexicon,
  numberOf,
  once,
  opening,
  pattern,
  upTo,
} from "./words.ts";

const OWN = "(?:(?:a|o|sua|seu|uma?|propria|their|its|his|her|your|an?) ){0,2}";
const TARGET = "(?:NA|tn|nd|cd|dc|numero[ -]alvo|target number|dificuldade|difficulty)";
const SPELLPOWER = "(?:poder (?:d[eoa] )?(?:feitico|magia|magico|conjuracao)|spell ?power)";

const NOUN = "(?:testes?|jogadas?|rolage(?:m|ns)|tests?|checks?|rolls?|saves?)";
const TARGET_BEFORE = pattern(
  `\\b${TARGET}:? ?(?<number>\\d{1,2})\\)?,? (?:(?:de|em|com|on|in|of|with|num teste de|em um teste de) )?${OWN}$`,
);
const ASKED_BEFORE = ending(
  `(?:${NOUN}:? (?:(?!d[eao] )[\\w-]+ ){0,2}?(?:d[eao] |of )?|(?:test(?:a|ar|am|e|em|ando|ara|ing)|rol(?:a|ar|am|e|em|ando)|resist(?:e|em|ir|indo|s)? (?:com|with|usando|using)|(?:sucesso|sucedid[oa]s?|pass\\w+|falh\\w+|fracass\\w+) (?:em|n[ao])) )${OWN}`,
);
const ASKED_AFTER = opening(`${NOUN}\\b`);
const FOCUS = / ?\((?![^()]{0,40}\d)[^()]{2,40}\)/y;
const TARGET_AFTER = opening(
  `(?:${NOUN} ?)?[,(]? ?(?:(?:contra|com|de|against|versus|vs|x|at|with|of) +${upTo(3)}?)?(?:${TARGET}:? ?(?:de |of |= ?|igual a |equal to )?(?<number>\\d{1,2})\\b|(?:${TARGET} (?:igual ao?|equal to|=) ${upTo(3)}?)?(?<power>${SPELLPOWER}))`,
);
const NOT_A_MODIFIER = `(?! ?(?:d\\d*\\b|${MANA}|${HEALTH}|${METRES}|${TURNS}))`;
const PENALTY = "redutor|penalidade|desvantagem|penalty";
const SIGNED = `(?:(?<sign>[+-]|mais|menos|plus|minus) ?)`;
const MODIFIER = [
  `\\(?${SIGNED}(?<size>\\d{1,2}\\b|(?<=[a-z] )${NUMBER}(?! (?:vez|outr)))${NOT_A_MODIFIER}`,
  `[,(]? ?(?:(?:com|sofrendo|sob|recebendo|with|at) )?(?:uma? |an? )?(?<kind>${PENALTY}|bonus|modificador|ajuste|modifier) (?:de |of )?${SIGNED}?(?<size>${NUMBER})`,
  `[,(]? ?(?:com|a|em|with|at) (?:an? )?${SIGNED}(?<size>${NUMBER})${NOT_A_MODIFIER}`,
  `[,(]? ?(?:com|with|at) (?:an? )?(?<size>${NUMBER}) (?:pontos? )?(?:de )?(?<kind>${PENALTY}|bonus)`,
].map(opening);

/** A test that is only being made better, worse or again is not one that the power calls for. */
const ALTERED = ending(
  `(?:[+-] ?\\d|bonus|redutor|penalidade|penalty|vantagem)(?: de [+-]?\\d)? (?:em|n[oa]s?|para|a[o]?s?|to|on|in|for) ${upTo(5)}|(?:re-?roll\\w*|rerrol\\w+|rolar (?:de novo|novamente)|repetir|refazer|automatic\\w+) ${upTo(6)}|(?:em|nos|todos os|seus) testes de `,
);
const ALTERED_AFTER = opening(
  `(?:${NOUN} )?(?:para (?:conjur|lanc)|to cast|(?:recebem?|ganham?|gains?|gets?) (?:an? |um )?(?:bonus|[+]))|tests\\b`,
);
const CASTING =
  /\b(?:para (?:lanc|conjur)(?:ar (?:a|esta|este|o) (?:magia|feitico)|a-l[oa])|to cast (?:it|this)|teste de conjuracao|casting (?:roll|test))/;
const USER = anyWord("voce|you|conjurador|mago|caster|faca|role|teste sua");
const OTHER = anyWord(
  "alvos?|vitimas?|inimigos?|oponentes?|adversarios?|presas?|criaturas?|quem|todos|cada um|ele|ela|obrig\\w+|forc(?:a|ar|e|ando)|targets?|victims?|enem\\w+|foes?|opponents?|anyone|everyone|they|it|forces?",
);

const traitsOf = once(({ traits }: PowerDialect) => {
  const words = lexicon(traits);
  return { ...words, search: pattern(`\\b${words.any}`, "g") };
});

function modifierIn(after: string): { modifier: number; length: number } {
  for (const form of MODIFIER) {
    const found = form.exec(after);
    if (!found) continue;
    const { sign = "", kind = "", size = "" } = found.groups ?? {};
    const isLess = sign ? /^(?:-|menos|minus)$/.test(sign) : PENALTY.includes(kind);
    return { modifier: isLess ? 0 - numberOf(size) : numberOf(size), length: found[0].length };
  }
  return { modifier: 0, length: 0 };
}

function testAt(mention: Mention, dialect: PowerDialect): Statements["test"] {
  const { before, words } = mention;
  const value: Test = { trait: traitsOf(dialect).idOf(words) ?? "" };
  let { start, end, after } = mention;
  const pass = (length = 0): void => {
    end += length;
    after = after.slice(length);
  };
  FOCUS.lastIndex = 0;
  pass(FOCUS.exec(after)?.[0].length);
  if (CASTING.test(before) || ALTERED.test(before) || ALTERED_AFTER.test(after)) return undefined;
  let lead = ASKED_BEFORE.exec(before)?.[0];
  if (dialect.tests === "modifier") {
    const { modifier, length } = modifierIn(after);
    value.modifier = modifier;
    pass(length);
  } else {
    const [earlier, later] = [TARGET_BEFORE.exec(before), TARGET_AFTER.exec(after)];
    const { number, power } = (later ?? earlier)?.groups ?? {};
    if (number ?? power) value.target = power ? "spellpower" : Number(number);
    if (earlier) lead = earlier[0];
    pass(later?.[0].length);
  }
  const noun = ASKED_AFTER.exec(after)?.[0];
  pass(noun?.length);
  // "R-1, ou fica cego" names no test, and is one.
  const isAlternative = Boolean(value.modifier) && /[:(] ?$/.test(before) && /^\)?,? (?:ou|or) /.test(after);
  if (lead === undefined && !noun && value.target === undefined && !isAlternative) return undefined;
  if (noun && value.modifier === 0) {
    const { modifier, length } = modifierIn(after);
    value.modifier = modifier;
    pass(length);
  }
  start -= lead?.length ?? 0;
  const earlier = before.slice(0, before.length - (lead?.length ?? 0));
  if (isDenied({ before: earlier, after }) || ALTERED_AFTER.test(after)) return undefined;
  return { start, end, value, byUser: USER.test(before) && !OTHER.test(earlier) };
}

export const readTest = (passage: Passage, dialect: PowerDialect): Statements["test"] =>
  passage.first(traitsOf(dialect).search, (mention) => testAt(mention, dialect));
