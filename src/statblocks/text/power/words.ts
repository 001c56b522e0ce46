/** Small patterns that the readers of a power share. All are for folded text, in Portuguese and English. */
import { matchAt } from "../page.ts";

const PORTUGUESE =
  "zero|um uma|dois duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|catorze quatorze|quinze|dezesseis|dezessete|dezoito|dezenove";
const ENGLISH =
  "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen";
const TENS =
  "vinte twenty|trinta thirty|quarenta forty|cinquenta fifty|sessenta sixty|setenta seventy|oitenta eighty|noventa ninety|cem hundred";

const counted = (list: string, valueAt: (index: number) => number): [string, number][] =>
  list.split("|").flatMap((names, index) => names.split(" ").map((name): [string, number] => [name, valueAt(index)]));

const SMALL = new Map([...counted(PORTUGUESE, (index) => index), ...counted(ENGLISH, (index) => index)]);
const ROUND = new Map(counted(TENS, (index) => 20 + 10 * index));

const small = `(?:${[...SMALL.keys()].join("|")})\\b`;

/** A whole number, in figures or in words. */
export const NUMBER = `(?:\\d{1,4}(?!\\d)|(?:${[...ROUND.keys()].join("|")})\\b(?:(?: e |[ -])${small})?|${small})`;

/** Where a number may begin: not within a word, a fraction or a sum. */
export const FRESH = "(?<![\\w+/]|\\d[.,])";

export function numberOf(words: string): number {
  if (/^\d/.test(words)) return Number(words.replace(",", "."));
  return words.split(/[ -]/).reduce((sum, word) => sum + (SMALL.get(word) ?? ROUND.get(word) ?? 0), 0);
}

export const MANA = "(?:pms?|mps?|pontos? de (?:magia|mana)|(?:magic|mana) points?|(?:de )?mana)\\b";
export const HEALTH =
  "(?:pvs?|hps?|pontos? de (?:vida|saude)|(?:de )?saude|de vida|(?:points? of )?health|hit points?)\\b";
export const STUNT_POINTS = "(?:pfs?|sps?|pontos? de (?:facanha|proeza)s?|stunt points?)\\b";
export const TURNS = "(?:turnos?|rodadas?|rounds?|turns?)\\b";
export const METRES = "(?:m|metros?|met(?:re|er)s?|jardas?|yards?|yds?)\\b";

/** Up to so many words, each with its space. */
export const upTo = (count: number): string => `(?:[\\w'’-]+ ){0,${count}}`;

export const pattern = (source: string, flags = ""): RegExp => new RegExp(source, flags);

/** A pattern that holds at the end of the words before something. */
export const ending = (source: string): RegExp => pattern(`(?<!\\w)(?:${source})$`);

/** A pattern that holds at the start of the words after something. */
export const opening = (source: string): RegExp => pattern(`^ ?(?:${source})`);

export const anyWord = (source: string): RegExp => pattern(`\\b(?:${source})\\b`);

/** As `matchAll`, which copies its pattern at each call. For patterns as long as these, that is most of the work. */
export function* matchesOf(search: RegExp, text: string): Generator<RegExpExecArray> {
  for (let at = 0, found; (found = matchAt(search, text, at)); at = found.index + (found[0].length || 1)) yield found;
}

/** A table of patterns by id, as one pattern and a way back to the id. */
export function lexicon(table: Readonly<Record<string, string>>): {
  any: string;
  idOf(words: string): string | undefined;
} {
  const each = Object.entries(table).map(([id, source]) => [id, pattern(`^(?:${source})$`)] as const);
  return {
    any: `(?:${Object.values(table).join("|")})\\b`,
    idOf: (words) => each.find(([, own]) => own.test(words))?.[0],
  };
}

/** Makes something of a dialect once. */
export function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** That a test went against whoever rolled it. */
export const FAILURE =
  "falh\\w+|fracass\\w+|insucesso|errad[oa]|do contrario|caso contrario|senao|sob pena|nao (?:\\w+ )?(?:pass|resist|conseg|venc|super|obt|tiver|tenha|tendo|for(?:em)? bem|seja)\\w*|fail\\w*|otherwise|unless";
