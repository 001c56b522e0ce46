/** A power's FA, damage or healing. Dice that count anything else are left alone. */
import type { Formula, PowerDialect } from "./model.ts";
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
  matchesOf,
  numberOf,
  once,
  opening,
  pattern,
  upTo,
} from "./words.ts";

const DICE = `(?:\\d{1,2}d\\d{0,3}\\b|d\\d{1,3}\\b|${NUMBER} (?:dados?|dice|die)\\b)`;
const SPENT = `(?:(?:numero|total|quantidade|number) (?:de|of) )?${MANA}(?: (?:gast|investid|pag|usad|empregad)os?\\b| spent\\b)?`;
const OWNER = "(?:(?:a|o|os|sua|seu|seus|the|your|its|their|his|her|caster['’]s) ){0,2}";
const SIGN = " ?[+-] ?| (?:mais|menos|plus|minus) ";

const wordsOf = once(({ traits, damageTypes }: PowerDialect) => {
  const [names, types] = [lexicon(traits), lexicon(damageTypes)];
  const term = `(?:${DICE}|${names.any}(?: (?:do (?:mago|conjurador|usuario)|del[ea])\\b)?|${SPENT}|${NUMBER}(?! ?(?:${METRES}|${TURNS}|${MANA})))`;
  const type = `(?<type>${types.any})`;
  return {
    names,
    types,
    search: pattern(`(?<![\\w/]|\\d[.,])${term}(?:(?:${SIGN})${OWNER}${term}){0,7}`, "g"),
    terms: pattern(`(?<sign>^|${SIGN})${OWNER}(?<term>${term})`, "g"),
    type: [
      opening(`(?:pontos? )?(?:de dano ${upTo(1)}?(?:de |por )?|,? ?\\(|, |por |de )${type}`),
      opening(`(?:points? of )?${upTo(1)}?${type} damage`),
    ],
  };
});

const FA = "(?:fa|forca de ataque|attack strength)";
const IS = "(?:[=:] ?|(?:[eE] |sera |vale |fica )?(?:igual a |equivalente a |de )?|(?:is |of |equal to |equals ))";
const ATTACK_IS = ending(`${FA} ?(?:(?:fixa|total|final|base) )?${IS}${OWNER}\\(?`);
const ATTACK_NEAR = ending(`(?:${FA} (?:(?!fd )[\\w-]+,? ){0,6}|ata(?:que|ca)\\w* ${upTo(3)}?(?:de|com) )[=:(]? ?`);
const DAMAGE_AFTER = opening(
  `\\)? ?(?:(?:pontos? )?(?:extras? |adicionais |a mais )?de dano|(?:points? of )?${upTo(2)}damage)\\b`,
);
const DAMAGE_BEFORE = ending(`(?:dano|damage) ?(?:(?:de |por )?[a-z]+ ){0,2}?${IS}\\(?`);
const HEALTH_AFTER = opening(`(?:pontos? de |points? of )?${HEALTH}`);
const LOSES = ending(
  `(?:perd(?:e|em|er|endo|era|erao|a)|tira\\w*|arranca\\w*|dren\\w+|suga\\w*|rouba\\w*|sofre\\w*|los(?:e|es|ing)|drains?|costs?) ${upTo(3)}`,
);
const HEALS = ending(
  `(?:cur(?:a|am|ar|ando|e)|recuper\\w+|restaur\\w+|restitu\\w+|devolv\\w+|regener\\w+|repoe\\w*|recobr\\w+|sara\\w*|heal(?:s|ing)?|regain\\w*|recover\\w*|restor\\w+|mends?):? ${upTo(6)}`,
);
const GAINS = ending(`(?:ganh\\w+|receb\\w+|gains?|gets? back) ${upTo(2)}`);
const COUNTS_ELSE = opening(
  `${TURNS}|${METRES}|${MANA}|(?:minut|hora|hour|dias?\\b|days?\\b|moeda|coin|vezes|times|alvos|aliados|criaturas|targets|allies)`,
);
const THRESHOLD = ending(
  "(?:ao menos|pelo menos|mais de|menos de|ate|cada|maximo de|minimo de|at least|more than|up to|every|each) ",
);
const SHIELDS = ending(
  `(?:reduz\\w*|absorv\\w+|subtrai\\w*|anula\\w*|bloqueia\\w*|reduc\\w+|absorbs?|blocks?) ${upTo(5)}`,
);
const MULTIPLIED = /^ ?(?:[*×/]|x ?\d|x )/;
const EXTRA = anyWord("extras?|adicional|adicionais|a mais|additional|more");
const SCALED = opening(
  `(?:de dano |damage |${HEALTH} )?(?:para cada|por cada|a cada|por|per|for each|for every) (?:(?<step>${NUMBER}) ?)?${MANA}(?<beyond> (?:adiciona|extra|a mais|alem|acima|beyond|above))?`,
);
const EACH_TURN = anyWord(`(?:por|a cada|em cada|de cada|per|each|every) ${TURNS}`);

function useOf({ before, after }: Mention, hasDice: boolean, isFlat: boolean): Formula["use"] | undefined {
  const isAdded = /\+ ?$/.test(before);
  if (ATTACK_IS.test(before) && !/^ ou m/.test(after)) return "attack";
  if (COUNTS_ELSE.test(after) || THRESHOLD.test(before) || SHIELDS.test(before)) return undefined;
  if (hasDice && !isAdded && ATTACK_NEAR.test(before) && !DAMAGE_AFTER.test(after)) return "attack";
  const [ofHealth, ofDamage] = [HEALTH_AFTER.test(after), DAMAGE_AFTER.test(after)];
  if ((HEALS.test(before) && (ofHealth || hasDice)) || (ofHealth && GAINS.test(before) && hasDice)) return "heal";
  if (ofHealth && LOSES.test(before)) return "damage";
  if (!ofDamage && (isFlat || !DAMAGE_BEFORE.test(before))) return undefined;
  return isAdded || EXTRA.test(`${before.slice(-16)}${after.slice(0, 26).split(/[,;]/)[0]}`) ? "extra" : "damage";
}

function termText(term: string, names: ReturnType<typeof lexicon>): string {
  const dice = /^(?:(\d*)d(\d*)|(.+) (?:dados?|dice|die))$/.exec(term);
  if (dice) return `${numberOf(dice[3] ?? (dice[1] || "1"))}d${dice[2] || 6}`;
  return (
    names.idOf(term.replace(/ (?:do \w+|del[ea])$/, "")) ??
    (/pm|mp|magi|mana/.test(term) ? "PM" : String(numberOf(term)))
  );
}

/** "1d para cada 2 PMs" is one die for each two. */
function scaled(term: string, step: number): string {
  const [, count = "", die = ""] = /^(\d+)(d\d+)?$/.exec(term) ?? [];
  const steps = `${count === "1" ? "" : `${count}*`}PM${step > 1 ? `/${step}` : ""}`;
  return !count ? term : die ? `(${steps})${die}` : steps;
}

function formulaAt(mention: Mention, dialect: PowerDialect): Formula | undefined {
  const { names, types, terms: eachTerm, type: typeForms } = wordsOf(dialect);
  const { words, before, after } = mention;
  const terms = [...matchesOf(eachTerm, words)].map(({ groups: { sign = "", term = "" } = {} }) => ({
    sign: sign && (/-|menos|minus/.test(sign) ? "-" : "+"),
    text: termText(term, names),
  }));
  const hasDice = terms.some(({ text }) => /\dd\d/.test(text));
  const isNumber = terms.every(({ text }) => /^\d+$/.test(text));
  const use = useOf(mention, hasDice, !hasDice);
  if (!use || MULTIPLIED.test(after) || /(?:[*×]|\bx) ?$/.test(before) || isDenied(mention)) return undefined;
  // A lone "Força" or "PMs" is a word of the sentence.
  if (terms.length === 1 && !hasDice && !isNumber) return undefined;
  const [scale, last] = [SCALED.exec(after), terms.at(-1)];
  if (scale?.groups?.beyond) return undefined;
  if (scale && last) last.text = scaled(last.text, numberOf(scale.groups?.step ?? "1"));
  const type = typeForms.map((form) => form.exec(after)?.groups?.type).find(Boolean);
  const lead = use === "attack" ? (ATTACK_IS.exec(before)?.[0].length ?? 0) : 0;
  const tail = scale ?? DAMAGE_AFTER.exec(after) ?? HEALTH_AFTER.exec(after);
  return {
    start: mention.start - lead,
    end: mention.end + (tail?.[0].length ?? 0),
    text: terms.map(({ sign, text }) => sign + text).join(""),
    use,
    flat: isNumber && !scale && use !== "attack",
    eachTurn: EACH_TURN.test(
      `${before.slice(-60)} ${after.slice(0, 50)}`.replace(/\b(?:vez|vezes|once|pms?) \w+ \w+/g, ""),
    ),
    damageType: type && types.idOf(type),
  };
}

/** Dice come before a number alone. */
export function readFormula(passage: Passage, dialect: PowerDialect): Formula | undefined {
  const found = [...passage.mentions(wordsOf(dialect).search)].flatMap((one) => formulaAt(one, dialect) ?? []);
  const chosen = found.find(({ flat }) => !flat) ?? found[0];
  return chosen && passage.take(chosen);
}
