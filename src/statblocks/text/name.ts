import { bracketEnds, fold, lineEnd, tidy, trim, type Page, type Span } from "./page.ts";
import { ABOUT, isClause, isFurniture, isSentence, isWordy } from "./prose.ts";
import { TAKEN } from "./spans.ts";
import { anyOf } from "./vocabulary.ts";

/** What a game knows about the lines above its numbers. All patterns are for folded text. */
export interface Titles {
  /** A line that belongs to the block but is not its name. */
  other: RegExp;
  /** What may follow the name on its line, such as a point total. */
  suffix: RegExp;
  /** The list that a line opens, by its heading or, as "", by a trait's name. */
  listAt(line: string): string | undefined;
}

export interface Title extends Span {
  name: string;
  /** Where the creature's text begins: at the name's label, or its row. */
  top: number;
  /** The "Nome:" before it. */
  label?: Span;
  /** Its place in a numbered list: "1. ". */
  number?: Span;
  /** What `Titles.suffix` took off. */
  suffix?: Span;
  /** Other lines above the numbers that could be the name, nearest first. */
  alternatives: string[];
}

const HEADING_WORD = anyOf(
  "abilities|ability|attributes|attribute|characteristics|habilidades|habilidade|atributos|atributo|características|característica|combat ratings|valores de combate|stats|stat|stat block|statistics|estatísticas|score|scores|rating|ratings|value|valor|valores|focuses|focus|foci|focos|foco|ficha|ficha técnica|ficha de personagem|ficha do personagem|character sheet|dados|dados de jogo|regras|campo|conteúdo|bestiário|bestiary|adversários|adversaries|monstros|monsters|criaturas|creatures|npcs|pdns",
);
const HEADINGS = `${HEADING_WORD}(?![a-z])(?:[ :|()/&,-]{1,4}(?:(?:e |and )?${HEADING_WORD}(?![a-z])|\\+\\d)){0,6}[ :|)-]{0,4}`;
const HEADING_LINE = new RegExp(`^[•( ]{0,2}(?:${HEADINGS}|(?:focuses|focos)\\)|\\(?\\+\\d\\))$`);
/** In a block that is all on one line. */
const HEADING_AFTER = new RegExp(` ${HEADING_WORD}(?: ?\\(${HEADING_WORD}\\):?|:) ?$`);

/** Whether a folded line only heads a table or a part of the block. */
export const isHeading = (line: string): boolean => line.length < 120 && HEADING_LINE.test(line);

const NAME = "(?:nome(?: d[oa] (?:personagem|criatura|monstro))?|(?:character )?name)";
const LABEL = new RegExp(`^(?:• )?(?:(?:${NAME}|personagem) ?([:=|]) ?|${NAME}(?: - |\\.+ ?| |$))\\n{0,2}`, "gm");
/** The labelled fields that may follow a name on its line. */
const FIELDS =
  /(?: ?[;|•,]| -| [([]) ?[a-z][^;|•,:()[\]]{0,30}:|(?<=\S) (?:threat(?: level)?|ameaca|xp|level|nivel) ?:/;
/** Lines about the creature. They are its name only if nothing else can be. */
const REMARK =
  /^[([].*[)\]]\.?$|^["“«].*["”»]$|^[^([]*: ?\S|^(?:\d+\S{0,2} )?(?:level|nivel|lvl|nv|xp|rank)\b|^(?:minor|moderate|major|dire|legendary) threat|^ameaca |^(?:por|by) |^(?:senses|sentidos|languages|idiomas|habitat|size|tamanho|alignment|tendencia) /;
/** A subtitle without brackets, if a name stands right above it. */
const SUBTITLE =
  /^(?:[ao]|uma?|the|an) \S|\b(?:level|nivel) \d|^(?:human[oa]?|elf[oa]?|dwarf|anao?|(?:fe)?male|small|medium|large|huge|elite|heroic|epic) /;
/** A kind of creature, which is a subtitle even with a level or a threat after it. */
const KIND = /^(?:undead|mort[oa]-viv[oa]|beast|fera|animal|humanoide?|constructo?|construto|monster|monstro)$/;
/** What heads a chapter, a book or a post, and so is not the name of the creature below it. */
const COLLECTION =
  /^(?:[ao]s |the )?(?:nov[ao]s? |new )?(?:(?!(?:carlos|marcos|lucas|jonas|elias|tobias|james|charles|thomas)\b)[a-z]{3,}(?<![su])s(?=$|[ -](?:d[aeo]s?|e|of|and|[a-z]+s)\b)|(?:manual|livro|guia|bestiario|bestiary|book|guide|lista|list|ficha|parte|part|aventura|adventure|campanha|campaign|encontro|encounter|cena|scene|sala|room|area|re|ola|oi|segue|aqui|here|forum|blog|revista)\b)|3d&t|\bage\b|\brpg\b|[\d_@]/;
/** "1. ", "12) ", "#3 ", "Nº 4 - ", "IV. ", "b) ". */
export const NUMBERED =
  /^(?:\d{1,3}(?:\.\d{1,2})*(?:[.):] ?| - )|\(\d{1,3}\) |(?:#|n[º°o]\.? ?)\d{1,3}[.:]?(?: -)? |[ivx]{1,5}(?:[.)]| -) |[a-z]\) )(?=\p{L})/iu;
const AMOUNT =
  "(?:(?:preco|custo|price|cost):? )?(?:\\d[\\d.,]{0,8} ?(?:pes?|xp|moedas?|tibar(?:es)?|p[op]|mo|[gs]p|pecas de ouro)|[a-z]?\\$ ?\\d[\\d.,]{0,8}|(?:nd|cr|xp|pes?):? ?\\d[\\d/]{0,4})";
/** A price or a reward after the name. */
const PRICE = new RegExp(`(?:,| -| [([]) ?${AMOUNT}[)\\]]?\\.?$`);
/** A full stop that ends the title, and not an abbreviation or an ellipsis. */
const LAST_STOP = /(?<!\b(?:[a-z]|jr|sr|sra|dr|dra|ltda|inc|cia)|\.)\.$/;
const OPEN_END = /(?:,|\b(?:d[aeo]s?|que|sem|of|the|e|and)|, [ao])$/;
const OPEN_START = /^(?:d[aeo]s?|que|sem|of|e|and) /;
const REACH = 4000;
const MAX_LINES = 40;

const withoutStop = (name: string): string => (LAST_STOP.test(fold(name)) ? name.slice(0, -1) : name);

/** The name within a line or a cell: what is left without the fields and the suffix after it. */
function titleIn(page: Page, line: Span, titles: Titles): Title {
  const folded = page.folded.slice(line.start, Math.min(line.end, line.start + 300));
  // A line in brackets is one remark, whatever it holds.
  if (/^[([][^()[\]¦]+[)\]]$/.test(folded))
    return { ...line, name: tidy(page.text.slice(line.start, line.end)), top: line.start, alternatives: [] };
  const cuts = [folded.indexOf(TAKEN), folded.search(FIELDS), folded.search(HEADING_AFTER), folded.length];
  const edges = (start: number, end: number): Span => trim(page.text, { start, end }, " \n,;:|•-=", " \n,;:|•-=([");
  const printed = edges(line.start, line.start + Math.min(...cuts.filter((cut) => cut >= 0)));
  const foldedOf = ({ start, end }: Span): string => page.folded.slice(start, end).replaceAll("\n", " ");
  const counted = NUMBERED.exec(foldedOf(printed))?.[0].length ?? 0;
  const price = foldedOf(printed).search(PRICE);
  const whole = edges(printed.start + counted, price > counted ? printed.start + price : printed.end);
  const cut = foldedOf(whole).search(titles.suffix);
  const span = cut < 0 ? whole : edges(whole.start, whole.start + cut);
  const name = tidy(page.text.slice(span.start, span.end)).replace(/^["“]([^"“”]*)["”]$/, "$1");
  const suffix = cut < 0 ? undefined : { start: span.end, end: whole.end };
  const number = counted ? { start: printed.start, end: whole.start } : undefined;
  return { ...span, name, top: line.start, number, suffix, alternatives: [] };
}

/** Null where the label was left blank, and undefined where there is none. */
function labelledTitle(page: Page, first: number, titles: Titles, from: number): Title | null | undefined {
  const labels = [...page.folded.slice(from, from ? first : first + REACH).matchAll(LABEL)];
  const label = labels.findLast(({ index }) => from + index < first) ?? labels.find((one) => one[1] === ":");
  if (!label) return undefined;
  const top = from + label.index;
  const start = top + label[0].length;
  let end = lineEnd(page.text, start);
  const line = page.folded.slice(start, Math.min(end, start + 300));
  if (label[1] !== ":" && label[1] !== "=" && isHeading(line)) return undefined;
  const below = page.folded.slice(end + 1, Math.min(lineEnd(page.text, end + 1), end + 60));
  const more = /^[^:\d¦]+$/.test(below) && !isHeading(below) && !titles.other.test(below);
  const wrapped = more && (OPEN_END.test(line) || OPEN_START.test(below));
  const longer = titleIn(page, { start, end: end + 1 + below.length }, titles);
  if (wrapped) end = longer.end;
  const title = titleIn(page, { start, end }, titles);
  const blank = label[0].endsWith("\n") && (line.includes(":") || isHeading(line));
  if (!title.name || blank) return top < first ? null : undefined;
  const name = withoutStop(title.name);
  return {
    ...title,
    name,
    top,
    label: { start: top, end: start },
    alternatives: more && !wrapped ? [longer.name] : [],
  };
}

/** The lines of a stretch that have words, the last first. A bracket that runs over a line end keeps it in one line. */
function linesAbove(text: string, top: number, first: number): Span[] {
  const head = text.slice(top, first);
  const ends = /[([]/.test(head) ? bracketEnds(head) : undefined;
  const lines: Span[] = [];
  for (let at = 0, start = 0; at <= head.length; at++) {
    if (ends?.[at]) at = (ends[at] ?? 0) - 1;
    else if (at === head.length || head.charCodeAt(at) === 10) {
      if (at > start) lines.push({ start: top + start, end: top + at });
      start = at + 1;
    }
  }
  return lines.slice(-MAX_LINES).reverse();
}

/** Of a table's row, the cell that the numbers begin in, or else the first that is not a heading. */
function cellOf(page: Page, line: Span, first: number, titles: Titles): Title {
  const row = page.folded.slice(line.start, line.end);
  if (!row.includes("|")) return titleIn(page, line, titles);
  const cells = [...row.matchAll(/[^|]+/g)]
    .slice(0, 12)
    .map(({ 0: cell, index }) => ({ start: line.start + index, end: line.start + index + cell.length }))
    .map((cell) => ({ ...titleIn(page, cell, titles), holds: cell.end === first }));
  const named = cells.filter(({ name }) => /\p{L}/u.test(name) && !isHeading(fold(name)) && !name.includes(":"));
  const { holds, ...cell } = named.find((one) => one.holds || one.suffix) ?? named[0] ?? { ...cells[0], name: "" };
  const suffix = cells.find((one) => one.suffix)?.suffix;
  return { alternatives: [], ...line, ...cell, suffix, top: line.start };
}

/**
 * The name of the block whose numbers start at `first`, on a page whose numbers are claimed: a "Nome:" line, or else
 * the nearest line that can be one. `from` is where the numbers of the creature before it end.
 */
export function findTitle(page: Page, first: number, titles: Titles, from = 0, wanted = 4): Title | null {
  const labelled = labelledTitle(page, first, titles, from);
  if (labelled !== undefined) return labelled;

  const lines = linesAbove(page.text, Math.max(from, first - REACH), first);
  // The rest of the line of another creature's numbers is that creature's, up to a full stop.
  const shared = from && lines.at(-1)?.start === from ? lines.pop() : undefined;
  if (shared?.end === first)
    lines.push({ ...shared, start: from + page.text.slice(from, first).search(/[^.;¦]{0,100}$/) });
  const textOf = ({ start, end }: Span): string => page.text.slice(start, end);
  const usable = (name: string): boolean => {
    if (!name || name.length > 300) return false;
    const folded = fold(name);
    return !(isFurniture(folded) || isHeading(folded) || ABOUT.test(folded) || titles.other.test(folded));
  };
  /** Whether a line that could be a name stands under the true one. `higher` are the lines above it, nearest first. */
  function isSubtitle(title: Title, line: Span, higher: Span[]): boolean {
    const [above, further] = higher;
    if (!above || !usable(textOf(above)) || isSentence(textOf(above).replace(NUMBERED, ""))) return false;
    const own = fold(title.name);
    const upper = titleIn(page, above, titles);
    if (upper.number) return true;
    const opens = ({ start }: Span): boolean => !start || page.text.startsWith("\n\n", start - 2);
    const adjacent = above.end + 1 === line.start;
    const opensEntry = opens(above) || (further?.end === above.start - 1 && opens(further) && usable(textOf(further)));
    if (KIND.test(own) || (SUBTITLE.test(own) && !title.suffix)) return !from || opensEntry;
    // A heading stands further from a name than the name does from its numbers.
    const evenlySpaced = adjacent || page.text.startsWith("\n\n", line.end);
    const heads = COLLECTION.test(fold(upper.name)) || REMARK.test(fold(upper.name)) || /[!?:]$/.test(textOf(above));
    if (heads || !evenlySpaced || (from && titles.listAt(fold(upper.name)) !== undefined && !opensEntry)) return false;
    if (adjacent && opensEntry) return true;
    // "Devorador de cadáveres" describes, where a name would have its capitals.
    const describes = / [a-zß-ÿ]{4}/.test(title.name) && !/ [a-zß-ÿ]{4}/.test(upper.name);
    const afterEnd = /[.¦]\n+$/.test(page.text.slice(Math.max(0, above.start - 3), above.start));
    return !title.suffix && (!above.start || (describes && (!from || afterEnd)));
  }
  const names: Title[] = [];
  const remarks: Title[] = [];
  let suffix: Span | undefined;
  for (let i = 0; i < lines.length && names.length < wanted; i++) {
    const line = { ...(lines[i] as Span) };
    if (line.end - line.start > 400) continue;
    for (let joins = 0, above; joins < 4 && (above = lines[i + 1]) && above.end + 1 === line.start; joins++, i++) {
      const [upper, lower] = [textOf(above), textOf(line)];
      const cased = /^[a-zß-ÿ]/.test(lower) && /^[A-ZÀ-Þ]/.test(upper) && line.end < first;
      const wrapped = cased || OPEN_END.test(fold(upper.slice(-8))) || OPEN_START.test(fold(lower));
      if (!wrapped || !usable(upper) || upper.includes(TAKEN) || isSentence(upper) || isSentence(lower)) break;
      line.start = above.start;
    }
    const title = cellOf(page, line, first, titles);
    if (!names.length) suffix ??= title.suffix;
    if (!usable(title.name)) continue;
    if (isSentence(title.name) && !(title.suffix && title.name.length < 60)) {
      // A first line of few words may be a title with a full stop.
      const bare = withoutStop(title.name);
      if (!line.start && !isSentence(bare) && !isWordy(bare) && !isClause(bare)) remarks.push(title);
      continue;
    }
    const folded = page.folded.slice(title.start, title.end).replaceAll("\n", " ");
    const certain = title.number || line.end === first;
    const isRemark = REMARK.test(folded) && !(title.suffix && !KIND.test(folded));
    (!certain && (isRemark || isSubtitle(title, line, lines.slice(i + 1))) ? remarks : names).push(title);
  }
  const [nearest, ...rest] = [...names, ...remarks];
  if (!nearest) return null;
  return {
    ...nearest,
    name: withoutStop(nearest.name),
    suffix: nearest.suffix ?? suffix,
    alternatives: rest.slice(0, 3).map(({ name }) => name),
  };
}
