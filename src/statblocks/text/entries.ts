/** The entries of a bestiary that print no numbers, whose lists must not join the creature above. */
import { isHeading, NUMBERED, type Titles } from "./name.ts";
import { tidy, type Page, type Span } from "./page.ts";
import { ABOUT, isFurniture, isSentence, isWordy, LABEL_ONLY } from "./prose.ts";
import { anyOf } from "./vocabulary.ts";

interface Line {
  start: number;
  text: string;
  folded: string;
  /** A blank line stands above it. */
  apart: boolean;
}

/** What heads a part of one creature's page. */
const PART = new RegExp(
  `^${anyOf("combate|em combate|combat|ações|actions|reações|reactions|traços|traits|qualidades|qualities|detalhes|details|outros|other|extras|especial|special|magia|magic|defesas|defenses|informações|informações adicionais|variantes|variants|ataques|attacks|poderes|powers|habilidades|abilities|como|how|dicas|tips|ganchos|hooks")}(?: |$)`,
);
/** How many lines of description may stand between an entry's name and its first list. */
const REACH = 6;
const MAX_LINES = 200;

function linesOf(page: Page, { start, end }: Span): Line[] {
  const lines: Line[] = [];
  for (const { 0: text, index } of page.text.slice(start, end).matchAll(/.+/g)) {
    const at = start + index;
    const folded = page.folded.slice(at, at + text.length);
    if (lines.push({ start: at, text, folded, apart: page.text.startsWith("\n\n", at - 2) }) > MAX_LINES) break;
  }
  return lines;
}

function couldBeName({ text, folded }: Line, titles: Titles): boolean {
  const name = text.replace(NUMBERED, "").replace(/ ?\([^()]*\)$/, "");
  if (!/^\p{Lu}[^:;¦|>\d]{1,59}$/u.test(name) || isSentence(name) || isWordy(name)) return false;
  const heads = isHeading(folded) || PART.test(folded) || ABOUT.test(`${folded}:`) || LABEL_ONLY.test(`${folded}:`);
  return !heads && !isFurniture(folded) && !titles.other.test(folded.split(/,| e\b/, 1)[0] ?? "");
}

/** Where each begins within a stretch that follows a creature's numbers, with its name. */
export function bareEntries(
  page: Page,
  stretch: Span,
  titles: Titles,
  inBestiary: boolean,
): { start: number; name: string }[] {
  const lines = linesOf(page, stretch);
  const entries: { start: number; name: string }[] = [];
  const listOf = ({ folded }: Line): string | undefined => titles.listAt(folded.replace(/^• /, ""));
  const isPower = ({ folded }: Line): boolean =>
    inBestiary && /^[^:.,¦]{2,50}: \S+ \S+ \S/.test(folded) && !ABOUT.test(folded);
  const lists = new Set<string>();
  let underHeading = false;
  for (const [i, line] of lines.entries()) {
    const list = listOf(line);
    const heading = list !== undefined && titles.other.test(line.folded);
    if (list !== undefined) lists.add(list);
    if (heading) underHeading = !/: ?\S/.test(line.folded);
    // A list with an entry to a line ends at a blank one, unless all of its lines are set apart.
    else if (line.apart && !lines[i - 1]?.apart && !titles.other.test(lines[i - 1]?.folded ?? "")) underHeading = false;
    if (line.start === stretch.start || heading || /(?:[,;]|\be|\band)$/.test(lines[i - 1]?.folded ?? "")) continue;

    const [, runIn = "", after = ""] = /^([^:]{2,60}): (.+[,;].+)/.exec(line.text) ?? [];
    const head = runIn ? { ...line, text: runIn, folded: line.folded.slice(0, runIn.length) } : line;
    if (!couldBeName(head, titles)) continue;
    const name = tidy(head.text.replace(NUMBERED, ""));
    if (runIn) {
      const amongRunIns = /^[^\n¦]{2,60}: ¦/m.test(page.text.slice(Math.max(0, stretch.start - 120), stretch.start));
      if (amongRunIns && !underHeading && titles.listAt(line.folded.slice(-after.length)) !== undefined)
        entries.push({ start: line.start, name });
      continue;
    }
    const below = lines.slice(i + 1, i + 1 + REACH);
    const next = below.find(
      (one) => listOf(one) !== undefined || isPower(one) || (one.apart && couldBeName(one, titles)),
    );
    if (!next || (listOf(next) === undefined && !isPower(next))) continue;
    const headed = titles.other.test(next.folded);
    // A list that the creature above has already is another's. Otherwise the name must stand out.
    const repeats = headed && lists.has(listOf(next) ?? "");
    const titled = inBestiary || !/ [a-zß-ÿ]{4}/.test(name);
    // "Goblin Xamã" begins as a trait does, and only its number or its description makes it a name.
    const isDescribed = below[0] !== undefined && below[0] !== next && headed && isSentence(below[0].text);
    const isName = list === undefined || NUMBERED.test(line.text) || (isDescribed && line.text.includes(" "));
    const standsOut = line.apart && titled && !underHeading && isName;
    const several = /[,;]/.test(next.folded) && !next.apart;
    if (!(repeats && (line.apart || !underHeading)) && !(standsOut && (headed || several || isPower(next)))) continue;
    if (entries.at(-1)?.start === lines[i - 1]?.start && !line.apart) continue;
    entries.push({ start: line.start, name });
    lists.clear();
  }
  return entries;
}
