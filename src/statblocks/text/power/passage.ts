/** Running text as the readers meet it: each mention with its sentence, and whether that sentence means it. */
import type { Page, Span } from "../page.ts";
import { TAKEN, type Spans } from "../spans.ts";
import { anyWord, ending, matchesOf, opening, pattern, upTo } from "./words.ts";

/** No reader looks further from a mention than this, which keeps reading linear. */
const REACH = 160;
const ABBREVIATION = /\b(?:vs|ex|p|e\.g|i\.e|max|min|aprox|pag)\./g;
/** Folding would make these into common words, so they keep a capital: NA, the A that is no article, and "é" as "E". */
const SPELLED = /(?=[NAéÉ])(?<![A-Za-zÀ-ÿ\d])(?:NA|[éÉ]|(?<!^|[.!?¦] ?|\n)A|A(?= ?[+-] ?\d))(?![A-Za-zÀ-ÿ])/g;
const SENTENCE_START = /^.*(?:[.!?]["”)]? |¦)/;
const SENTENCE_END = /[.!?](?!\d)|¦/;

/** Folded text on one line, with the same positions. */
function flatten({ text, folded }: Page): string {
  const line = folded.replace(/\n\n/g, ". ").replaceAll("\n", " ");
  let flat = "";
  for (const { 0: word, index } of matchesOf(SPELLED, text))
    flat += line.slice(flat.length, index) + (/é/i.test(word) ? "E" : word);
  return (flat + line.slice(flat.length)).replace(ABBREVIATION, (short) => short.replaceAll(".", " "));
}

export interface Mention extends Span {
  words: string;
  groups: Partial<Record<string, string>>;
  /** The rest of its sentence, on either side. */
  before: string;
  after: string;
}

/** A stretch of a page. Its mentions lie in what is still unclaimed; their sentences are as they were when it was made. */
export class Passage {
  readonly folded: string;
  #left: string;

  constructor(
    private readonly spans: Spans,
    page: Page = spans.rest(),
    private readonly offset = 0,
  ) {
    this.#left = this.folded = flatten(page);
  }

  /** `search` is global. */
  *mentions(search: RegExp): Generator<Mention> {
    for (const { 0: words, index, groups = {} } of matchesOf(search, this.#left)) {
      const span = { start: this.offset + index, end: this.offset + index + words.length };
      yield { ...span, words, groups, ...this.around(span) };
    }
  }

  around(span: Span): Pick<Mention, "before" | "after"> {
    const [start, end] = [span.start - this.offset, span.end - this.offset];
    const before = this.folded.slice(Math.max(0, start - REACH), start).replace(SENTENCE_START, "");
    const [after = ""] = this.folded.slice(end, end + REACH).split(SENTENCE_END, 1);
    return { before, after };
  }

  /** Claims what the first mention that means anything comes to. */
  first<Found extends Span>(search: RegExp, read: (mention: Mention) => Found | undefined): Found | undefined {
    for (const mention of this.mentions(search)) {
      const found = read(mention);
      if (found) return this.take(found);
    }
    return undefined;
  }

  take<Found extends Span>(found: Found): Found {
    const [start, end] = [found.start - this.offset, found.end - this.offset];
    this.#left = this.#left.slice(0, start) + TAKEN.repeat(end - start) + this.#left.slice(end);
    this.spans.claim(found, "field");
    return found;
  }
}

const EXAMPLE = pattern(
  "\\b(?:por exemplo|exemplos? ?[:-]|(?:p\\. ?)?ex ?(?:\\.:?|:)|digamos|suponha\\w*|imagine|for (?:example|instance)|examples? ?[:-]|e\\.g\\.|suppose|(?<=(?:^|[.:;(]) ?)(?:assim|entao|logo|portanto|ou seja|isto e|so|thus),? (?:se )?(?:uma?|an?|com|with) (?=[^.]{0,60}\\d)|uma? \\w+ (?:com|de) (?:f|h|r|a|pdf) ?\\d)",
  "g",
);

/** Claims the worked examples as prose, so that no reader takes their numbers for the rule's. */
export function claimExamples(spans: Spans): void {
  const { folded } = spans.rest();
  let done = 0;
  for (const { 0: words, index } of matchesOf(EXAMPLE, folded.replaceAll("\n", " "))) {
    if (index < done) continue;
    const from = index + words.length;
    const before = folded.slice(Math.max(done, index - REACH), index);
    const clause = /[^.!?;:(¦]*$/.exec(before)?.[0] ?? "";
    const inBrackets = /\([^()]*$/.test(before);
    // "Exemplo:" heads a paragraph, which may have several sentences.
    const heads = /[:-]$/.test(words) && !clause.trim() && !inBrackets;
    const stop = inBrackets ? /\)|$/g : heads ? /\n\n|$/g : /[.!?](?=\s|$)|$/g;
    stop.lastIndex = from;
    done = stop.exec(folded)?.index ?? folded.length;
    // In "Um mago, por exemplo, ataca…" the example has begun already.
    const isAside = /, ?$/.test(before) && /^[,.]/.test(folded.slice(from, from + 1));
    const hasRule = /\dd|\d ?pm|teste?\b/.test(clause) && folded.charAt(from) === ",";
    spans.claim({ start: isAside && !hasRule ? index - clause.length : index, end: done }, "prose");
  }
}

/** What ends the reach of a negation. */
const CLAUSE_START =
  /^.*(?:[,;:()]| - |\b(?:mas|porem|(?<!nao |nunca )e|ate que|a menos|exceto|salvo|enquanto|pois|porque|senao|apenas|so|somente|but|and|unless|until|except|because|only|just|instead)\b)/;
const DENIAL =
  /\b(?:nao|nem|tampouco|sequer|nunca|jamais|ninguem|nenhuma?|nada|dispens\w+|(?:frac[oa]s?|pouc[oa]s?|leves?|pequen[oa]s?) demais para|insuficientes? para|incapaz(?:es)? de|too (?:weak|faint|dim|small|mild) to|imunes?|imunidades?|ignora\w*|impede\w*|em vez d[eoa]|ao inves d[eoa]|not|never|cannot|nor|neither|nobody|nothing|none|immune|immunity|ignor\w+|prevents?|rather than|\w+n['’]t)\b/g;
/** "Quem não passar" and "if it does not" say who suffers it; "para não ficar" says what is at stake. */
const SUPPOSING = ending(`(?:quem|que|se|caso|quando|para|pra|if|who|that|when|as|to) ${upTo(3)}`);
const NOT_PASSING =
  /^ (?:ser que|mais (?:que|de|do)|more than|pass(?:ando|ar|e)|resist(?:indo|ir)|consegui(?:ndo|r)|obtendo|tendo|sendo bem|so\b|apenas|only|mat+er)/;
const WITHOUT = ending(
  `sem (?!antes|passar|sucesso|vencer|um sucesso)(?:(?!ou )\\w+ ){0,4}|without (?!first|pass|succe|making)(?:(?!or )\\w+ ){0,4}`,
);
/** The English word, which in Portuguese is "in the". */
const NO = ending(
  "(?:(?:is|are|s|needs?|requires?|allows?|gets?|takes?|deals?|costs?|causes?|with|has|have|at|makes?) no|^ ?no) (?:(?!or )\\w+ ){0,3}",
);
const ENGLISH = anyWord("the|is|are|to|it|and|of|test|damage|you");
const DENIED_AFTER = opening(
  "(?:algum|nenhum)a?\\b|nao (?:[eE]|sera|sao) (?:necessari|permitid|exigid|possive)|nao (?:adianta|ajuda|evita|salva|serve|se aplica)|(?:is|are)(?: not|n['’]t) (?:needed|required|allowed|possible)|(?:won['’]t|does not|doesn['’]t) (?:help|apply)",
);
const DENIAL_REACH = 8;

/** Whether the sentence says that this does not happen. */
export function isDenied({ before, after }: Pick<Mention, "before" | "after">): boolean {
  if (DENIED_AFTER.test(after)) return true;
  const clause = before.replace(CLAUSE_START, "");
  if (WITHOUT.test(clause) || (NO.test(clause) && ENGLISH.test(before + after))) return true;
  return [...clause.matchAll(DENIAL)].some(({ 0: word, index }) => {
    const between = clause.slice(index + word.length);
    const supposes = /^(?:nao|not|cannot|\w+n['’]t)$/.test(word) && SUPPOSING.test(clause.slice(0, index));
    if (supposes && !/\b(?:que|that) $/.test(clause.slice(0, index))) return false;
    if (supposes && /\b(?:[oa]s|aquel\w+|\w+s|any\w*) (?:que|that) $/.test(clause.slice(0, index))) return false;
    if (NOT_PASSING.test(between) || /\b(?:sem|without|escapa\w*|livre|escapes?)\b/.test(between)) return false;
    return between.trim().split(" ").length <= DENIAL_REACH;
  });
}

const HEARSAY = anyWord(
  "dizem|diz o povo|insists?|diz-se|conta-se|contam|juram|lendas?|boatos?|rumor(?:es|s)?|certa vez|recorde|ja (?:foi|foram|medid[oa]|vist[oa])|said to|they say|legends?|rumou?red|tales?|stories|claims?|swears?",
);

const COMPARED = /\b(?:ao contrario d|diferente(?:mente)? d|unlike)[^,]*(?:, (?:que|which|whose) [^,]*)?$/;

/** Whether the sentence only reports what people tell, or what something else does. */
export const isHearsay = ({ before }: Mention): boolean => HEARSAY.test(before) || COMPARED.test(before);
