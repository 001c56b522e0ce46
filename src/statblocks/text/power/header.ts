/** What stands before a power's words: its name, the brackets after it, and labelled values. */
import { fold, lineEnd, matchAt, trim, type Page, type Span } from "../page.ts";
import type { Spans } from "../spans.ts";
import { Vocabulary } from "../vocabulary.ts";
import type { FieldName, PowerDetails } from "./model.ts";
import { MANA, NUMBER, STUNT_POINTS, lexicon, numberOf, pattern } from "./words.ts";

export const LABELS = new Vocabulary<FieldName>(
  {
    cost: "Custo|Custo em PMs|Custo em PM|Custo de PM|Custo de mana|Custo em mana|Custo em PF|Custo em pontos|Cost|MP Cost|Mana Cost|SP Cost",
    school: "Escola|Escolas|Caminho|Arcana|School|Schools",
    range: "Alcance|Range",
    area: "Área|Área de efeito|Area of effect",
    duration: "Duração|Duration",
    needs:
      "Exigência|Exigências|Requisito|Requisitos|Pré-requisito|Pré-requisitos|Restrições|Requirement|Requirements|Prerequisite|Prerequisites",
    classes: "Classe|Classes|Class",
    type: "Tipo|Tipo de feitiço|Tipo de magia|Type|Spell Type",
    time: "Tempo de conjuração|Conjuração|Tempo de execução|Execução|Casting Time",
    target: "NA|TN|Número-alvo|Target Number",
    test: "Teste|Test",
    role: "Papel de combate|Função|Role",
  },
  "(?= ?:)",
);

export const KINDS = lexicon({
  spell: "magias?|feiticos?|spells?",
  advantage: "vantage(?:m|ns)|advantages?",
  disadvantage: "desvantage(?:m|ns)|disadvantages?",
  unique: "vantage(?:m|ns) unicas?|racas?",
  skill: "pericias?|skills?",
  kit: "kits?(?: de personage(?:m|ns))?",
  talent: "talentos?|talents?",
  stunt: "facanhas?|proezas?|stunts?",
});

const HEADING = pattern(
  `^(?:capitulo \\w+\\W+|chapter \\w+\\W+)?(?:(?:nov[oa]s|new|lista de|combat|spell|exploration|social) )?(?<kind>vantagens unicas|${KINDS.any})(?<=s)(?: (?:de|d[oa]s?) \\w+)?:?$`,
);

/** The kind that a folded line such as "Façanhas de Combate" heads. */
export const kindOfHeading = (line: string): string | undefined => KINDS.idOf(HEADING.exec(line)?.groups?.kind ?? "");

export interface Title extends Span {
  /** The name alone, within the span. */
  name: Span;
  /** Brackets that say what it is or what it costs. */
  tag?: Span;
  /** One of `KINDS`. */
  label?: string;
  points?: number;
  /** The number before a stunt in its table. */
  leading?: number;
  /** It has a line to itself. */
  alone: boolean;
}

const LONGEST = 80;
const POINTS = pattern(
  `(?<sign>[+-] ?)?(?<size>${NUMBER})(?: ?(?:a|ou|to|or|-|/) ?-?\\d+)? ?(?:pontos?|pts?|points?)\\b(?! de )`,
);
const TAG = pattern(`^(?:[+-]?\\d+$|${KINDS.any}|especial$)|${POINTS.source}|\\d ?(?:${MANA}|${STUNT_POINTS})`);
const PREFIX = pattern(
  `(?:• ?)?(?:\\d{1,3}[.)] |(?<leading>\\d{1,2})(?:\\+|-\\d)?(?: ?${STUNT_POINTS})? (?:[|:-] )?(?=[a-z]))?(?:(?:nome|name) ?: ?|(?:nov[oa] |new )?(?<label>${KINDS.any}) ?(?::| -) ?)?`,
  "y",
);
const RUN_IN = /: ?|\. |(?<=!) | - | \| | >> |\n|$/;
const SMALL =
  /^(?:d[aeo]s?|[aeo]s?|em|n[ao]s?|com|sem|para|por|contra|sob|sobre|ao|à|que|uma?|of|the|and|an?|in|on|to|for|from|with)$/;

/** Whether each word that could have a capital has one. */
export const isTitleCase = (name: string): boolean =>
  /^["“]?\p{Lu}/u.test(name) && name.split(" ").every((word) => !/^\p{Ll}/u.test(word) || SMALL.test(word));

export function pointsIn(folded: string): number | undefined {
  const { sign = "", size } = (POINTS.exec(folded) ?? /^(?<sign>[+-])?(?<size>\d+)$/.exec(folded))?.groups ?? {};
  if (size === undefined) return undefined;
  return sign.startsWith("-") ? 0 - numberOf(size) : numberOf(size);
}

/** The title that a line opens with, if it could be one. */
export function titleAt({ text, folded }: Page, start: number): Title | undefined {
  const prefix = matchAt(PREFIX, folded, start);
  const from = start + (prefix?.[0].length ?? 0);
  if (LABELS.at(folded, from)) return undefined;
  const line = folded
    .slice(from, from + 2 * LONGEST)
    .replace(/[([][^()[\]]{0,70}[)\]]/g, (all) => "_".repeat(all.length));
  const stop = RUN_IN.exec(line.replace(/\b(?:sr|sra|dr|dra|sto|st|mr|d)\./g, (all) => "_".repeat(all.length)));
  let name = trim(text, { start: from, end: from + (stop?.index ?? 0) }, " ", " .");
  let end = from + (stop?.index ?? 0) + (stop?.[0].length ?? 0);
  // "Lasca de Corisco Escola: …", where the line end was lost.
  const [label] = LABELS.all(folded.slice(from, end));
  if (label) [name, end] = [trim(text, { start: from, end: from + label.start }, " ,;"), from + label.start];

  // "Boa Fama (1 ponto) Você é…", where only the brackets end the name.
  const priced = /^[^([]{2,80}[([]([^()[\]]{1,40})[)\]](?= \p{Lu})/u.exec(text.slice(from, name.end));
  if (priced && TAG.test(fold(priced[1] ?? ""))) name.end = end = from + priced[0].length;

  const brackets = / ?[([]([^()[\]]*)[)\]]$/.exec(folded.slice(name.start, name.end));
  const rest = folded.slice(end, Math.min(lineEnd(folded, end), end + LONGEST));
  let tag: Span | undefined;
  if (brackets && TAG.test(brackets[1] ?? "")) {
    tag = { start: name.end - (brackets[1] ?? "").length - 1, end: name.end - 1 };
    name = { start: name.start, end: name.start + brackets.index };
  } else if (POINTS.exec(rest)?.index === 0 && /^\.?$/.test(rest.replace(POINTS, ""))) {
    tag = { start: end, end: end + rest.length };
    end = tag.end;
  }
  const words = text.slice(name.start, name.end);
  if (!/\p{L}/u.test(words) || words.length > LONGEST || words.split(" ").length > 10) return undefined;
  const tagged = tag ? folded.slice(tag.start, tag.end) : "";
  const kind = prefix?.groups?.label ?? tagged.split(/[,;]/).find((part) => KINDS.idOf(part.trim()));
  return {
    start,
    end,
    name,
    tag,
    label: kind && KINDS.idOf(kind.trim()),
    points: pointsIn(tagged),
    leading: prefix?.groups?.leading ? Number(prefix.groups.leading) : undefined,
    alone: end >= text.length || text.charAt(end) === "\n" || text.charAt(end - 1) === "\n",
  };
}

const VALUE_END = /[;|]|(?<!\bvs|\bex)\.(?=\s|$)|\n/;
const LONGEST_VALUE = 200;

/** Finds the labelled values from a position on, and claims their labels. */
export function readFields(spans: Spans, from: number): PowerDetails["fields"] {
  const { text, folded } = spans.page;
  const labels = [...LABELS.all(folded)].filter(
    ({ start }) =>
      start >= from &&
      (text.charAt(start) !== folded.charAt(start) || /[\n.;|] ?$/.test(text.slice(Math.max(0, start - 2), start))),
  );
  const fields: PowerDetails["fields"] = {};
  labels.forEach(({ key, start, end: labelEnd }, index) => {
    if (fields[key]) return;
    const valueStart = labelEnd + (matchAt(/ ?:\s?/y, folded, labelEnd)?.[0].length ?? 0);
    const limit = Math.min(labels[index + 1]?.start ?? Infinity, valueStart + LONGEST_VALUE);
    // A value goes on over a line end that follows a joining word.
    const value = folded.slice(valueStart, limit).replace(/(?<=\b(?:ou|e|or|and|de|por|contra|a)|,)\n/g, " ");
    const end = valueStart + (VALUE_END.exec(value)?.index ?? value.length);
    fields[key] = { start, valueStart, end };
    spans.claim({ start, end }, "field");
  });
  return fields;
}
