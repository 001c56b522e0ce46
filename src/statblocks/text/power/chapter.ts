/** Cuts a chapter into its powers, and tells which game it is for. */
import { lineEnd, slicePage, trim, type Page } from "../page.ts";
import { isWordy } from "../prose.ts";
import { refuse, type Refusal } from "../result.ts";
import { LABELS, isTitleCase, kindOfHeading, titleAt, type Title } from "./header.ts";
import type { PowerDialect } from "./model.ts";
import { FAILURE, anyWord } from "./words.ts";

export const MAX_POWERS = 2000;

export interface Entry {
  page: Page;
  /** The heading above it that names a kind, folded. */
  heading?: string;
  /** It has a cost in brackets or labelled values, so it is surely a power of its own. */
  marked: boolean;
}

export interface Chapter {
  entries: Entry[];
  /** What belongs to no power: a title with no words, and whatever stands before the first name. */
  skipped: string[];
}

/** Labels that go on with the power above. */
export const DEGREES =
  /^(?:novato|iniciante|aprendiz|veterano|experiente|especialista|mestre|novice|journeyman|expert|master)$/;
const SEQUEL =
  /^(?:exemplos?|ex|obs|observac\w+|notas?|especial|efeitos?|descricao|falha|sucesso|dano|alvos?|atencao|cuidado|aviso|dica|warning|tip|importante|poderes|examples?|notes?|special|effects?|description|failure|success|damage|targets?|powers)$/;
const OUTCOME = anyWord(`${FAILURE}|sucesso|success|resultado|result|^em|^no|^na|^on`);
const FINISHED = /[.!?…]["”»)]?$/;
const PAGE_NUMBER = /^(?:(?:pagina|pag\.|page|p\.) ?)?\d{1,4}$/;

/** The page without the lines that are only a page's number. */
function withoutPageNumbers({ text, folded }: Page): Page {
  const lines = folded.split("\n");
  const isKept = (_line: string, index: number): boolean =>
    !PAGE_NUMBER.test(lines[index] ?? "") || (lines[index - 1] ?? "").endsWith(":");
  return { text: text.split("\n").filter(isKept).join("\n"), folded: lines.filter(isKept).join("\n") };
}

interface Open {
  start: number;
  title: Title;
  heading?: string;
  marked: boolean;
  hasWords: boolean;
  /** A kit's own powers are paragraphs within it. */
  isKit: boolean;
}

/** Whether a line's title begins another power. `afterBlank` and `afterStop` tell how the line above ends. */
function begins(page: Page, title: Title, open: Open | undefined, afterBlank: boolean, afterStop: boolean): boolean {
  const { text, folded } = page;
  const [name, key] = [text.slice(title.name.start, title.name.end), folded.slice(title.name.start, title.name.end)];
  if (!open) return title.alone || Boolean(title.tag) || name.split(" ").length < 5 || isTitleCase(name);
  if (DEGREES.test(key) || SEQUEL.test(key) || !/^["“]?\p{Lu}/u.test(name)) return false;
  const isShort = name.split(" ").length < 5;
  const separator = text.slice(title.tag?.end ?? title.name.end, title.end);
  if (title.alone && !separator.includes(".")) {
    const next = title.end + (/^\n*/.exec(text.slice(title.end, title.end + 3))?.[0].length ?? 0);
    const leadsFields = Boolean(LABELS.at(folded, next));
    if (title.tag ?? title.label) return afterBlank || afterStop || isTitleCase(name);
    if (leadsFields) return open.hasWords ? afterBlank || afterStop || isTitleCase(name) : !open.marked || afterBlank;
    const fits = isTitleCase(name) || (afterBlank && isShort);
    return (
      fits &&
      (afterBlank || afterStop || !open.hasWords) &&
      (open.hasWords || !open.marked) &&
      !/^\p{Ll}/u.test(text.charAt(next))
    );
  }
  if (!afterBlank && !afterStop && open.hasWords) return false;
  if (title.points !== undefined || title.label || (open.hasWords && isTitleCase(name) && LABELS.at(folded, title.end)))
    return true;
  if (open.isKit || (!open.hasWords && open.marked)) return false;
  if (!open.hasWords) return isTitleCase(name);
  // Under a name on its own line, only a blank line parts a new power from one more sentence.
  if (open.title.alone && !afterBlank) return false;
  return isTitleCase(name) ? !title.alone : isShort && separator.includes(":") && !isWordy(name) && !OUTCOME.test(key);
}

export function chapterOf(given: Page): Chapter | Refusal {
  const page = withoutPageNumbers(given);
  const { text, folded } = page;
  const chapter: Chapter = { entries: [], skipped: [] };
  let open: Open | undefined;
  let heading: string | undefined;
  const close = (end: number): void => {
    if (!open) return;
    const own = trim(text, { start: open.start, end }, " \n");
    const { marked, hasWords } = open;
    if (hasWords || marked)
      chapter.entries.push({ page: slicePage(page, own.start, own.end), heading: open.heading, marked });
    else chapter.skipped.push(text.slice(own.start, own.end));
    open = undefined;
  };

  let [afterBlank, afterStop] = [true, true];
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = lineEnd(text, start);
    if (end === start) {
      afterBlank = true;
      continue;
    }
    const line = folded.slice(start, Math.min(end, start + 80));
    const named: boolean = (afterBlank || afterStop) && Boolean(kindOfHeading(line));
    const title = named ? undefined : titleAt(page, start);
    const field = LABELS.at(folded, start);
    if (named) {
      close(start);
      heading = line;
    } else if (title && begins(page, title, open, afterBlank, afterStop)) {
      close(start);
      const marked = Boolean(title.tag ?? title.label ?? LABELS.at(folded, title.end));
      open = {
        start,
        title,
        heading,
        marked,
        hasWords: !title.alone,
        isKit: (title.label ?? kindOfHeading(heading ?? "")) === "kit",
      };
      if (chapter.entries.length >= MAX_POWERS) return refuse({ code: "too-many" });
    } else if (!open) chapter.skipped.push(text.slice(start, end));
    else if (field) {
      open.marked = true;
      open.isKit ||= field.key === "role";
      // A header that runs on into the words is longer than any that does not.
      open.hasWords ||= /\. \p{Lu}[^:.]{30}/u.test(text.slice(start, Math.min(end, start + 400)));
    } else open.hasWords = true;
    afterBlank = false;
    afterStop = named || FINISHED.test(text.slice(Math.max(start, end - 2), end));
  }
  close(text.length);
  return chapter;
}

/** The game whose own words a text has most of. Undefined if none has more than the others. */
export function gameOfPowers<Id extends string>({ folded }: Page, dialects: Record<Id, PowerDialect>): Id | undefined {
  const sample = folded.slice(0, 50_000);
  const [best, second] = (Object.keys(dialects) as Id[])
    .map((id) => ({ id, count: sample.match(dialects[id].marks)?.length ?? 0 }))
    .sort((a, b) => b.count - a.count);
  return best && best.count > (second?.count ?? 0) ? best.id : undefined;
}
