import { fold, lineEnd, tidy, matchAt, type Page, type Span } from "../../text/page.ts";
import { anyOf } from "../../text/vocabulary.ts";

export type Column = "name" | "bonus" | "damage" | "range";

/** One attack as printed. Undefined is a cell that is missing; null, one that says there is none. */
export interface Row extends Span {
  name: string;
  bonus: number | null | undefined;
  damage: string | null | undefined;
  range: string | null;
  note: string;
  /** It is marked "(r)". */
  ranged?: boolean;
}

interface Mark extends Span {
  kind: "bonus" | "damage";
  printed: string;
}

/** "2d" is two six-sided dice. */
export const DIE = "(?:\\d{0,2}d\\d{1,3}(?!\\d)|\\d{1,2}d(?![a-z\\d]))";
const TERM = `(?:\\s?[+-]\\s?(?:${DIE}|\\d{1,3}(?!\\d))|\\n?[+-]\\n\\d{1,3})`;
export const DAMAGE = `(?<![a-z\\d])${DIE}${TERM}{0,3}`;
const WHOLE_DAMAGE = new RegExp(`^(?:${DAMAGE}|\\d{1,3})$`);
const MARK = new RegExp(
  `(${DAMAGE})|(?:\\+ ?|(?<![a-z\\d])-)\\d{1,2}(?!\\d|d\\d|d\\b)|(?<=(?:roll|attack|ataque) ?[:=]? )\\d{1,2}(?![\\dd])|(?<![a-z\\d/+-])\\d{1,2}(?=[\\s|]{1,3}${DIE})`,
  "g",
);
const DISTANCE = `\\d{1,4}(?: ?[/-] ?\\d{1,4})?(?:\\s?${anyOf("yards|yard|yds.|yd.|feet|ft.|metros|meters|metres|jardas|m")}(?![a-z]))?`;
const RANGE = `(?:${DISTANCE}(?: ?/ ?${DISTANCE})?|${anyOf("touch|melee|close|toque|corpo a corpo")}(?![a-z]))`;
const RANGE_FIRST = new RegExp(`^[\\s|,;]{0,4}(${RANGE})`);
const RANGE_LAST = new RegExp(`(?<![a-z\\d])(${RANGE})[\\s|]{0,4}$`);
const RANGE_LABELLED = new RegExp(`(?:(?:alcance|range)(?: ?[:=])?\\s|(?<=\\()(?=[\\d/]+ ?[my][a-z]*\\)))(${RANGE})`);
/** The words that label an attack's bonus and its dice. */
export const TO_HIT =
  "(?:to\\shit|para\\s(?:acertar|atacar)|(?:(?:rolagem|jogada|bonus|teste)\\s)?(?:de\\s|no\\s)?ataque|acerto|attack(?:\\s(?:roll|bonus))?|atk)";
export const HARM = "(?:(?:de\\s)?dano|damage|dmg|causa(?:ndo)?|deal(?:s|ing))";
const FILLER = new RegExp(`(?:^|[\\s,:(])(?:${TO_HIT}|${HARM})$`, "i");
const ONLY_FILLER = new RegExp(`^(?:[\\s,;:|•=/()-]|${TO_HIT}|${HARM}|e\\b|and\\b)*$`);
const REACH_MARK = /^\(([mr])(?:\/[mr])?\) /i;
/** A bracket of words after the dice, such as "(+1 at short range)". */
const REMARK = new RegExp(`(?<=\\d|d|dano|damage) ?\\((?=[^()]{0,80}[a-z]{2})[^()]{1,120}\\)`, "y");
const FORMULA = new RegExp(
  `^ ?[+-] ?${anyOf("FOR|Força|DES|Destreza|MAG|Magia|PER|Percepção|STR|Strength|DEX|Dexterity|Magic|Perception")}(?![a-z])`,
);
const NONE = /(?:^|[\s|])(?:-|n\/a|none|special|especial|auto[a-z]{0,8})[\s|]{0,4}$/;

/** Dice as "2d6+3", or a flat number; null if the text is neither. */
export function readDamage(printed: string): string | null {
  const dice = fold(printed).replace(/\s/g, "").replace(/[−–]/g, "-");
  return WHOLE_DAMAGE.test(dice) ? dice.replace(/(?<!\d)d/g, "1d").replace(/d(?!\d)/g, "d6") : null;
}

/** The remark that follows the dice which end at a position. */
export function remarkAfter(folded: string, end: number): Span | undefined {
  const start = end + (/^ (?:de )?(?:dano|damage)/.exec(folded.slice(end, end + 10))?.[0].length ?? 0);
  const found = matchAt(REMARK, folded, start);
  return found ? { start, end: start + found[0].length } : undefined;
}

function marksOf(folded: string, damageFirst: boolean, bonusLeads: boolean): Mark[] {
  const marks: Mark[] = [];
  let remarkEnd = 0;
  for (const { 0: printed, 1: dice, index: start } of folded.matchAll(MARK)) {
    if (start < remarkEnd) continue;
    const last = marks.at(-1);
    const spelledOut =
      dice && last?.kind === "damage" && marks.at(-2)?.kind !== "bonus" && /^3d6(?: ?[+-] ?\d+)?$/.test(last.printed);
    // In "3d6+4 (dano 2d6+2)" the first dice are the attack's roll.
    if (
      spelledOut &&
      /^[^\n]{1,20}$/.test(folded.slice(last.end, start)) &&
      ONLY_FILLER.test(folded.slice(last.end, start))
    )
      Object.assign(last, { kind: "bonus", printed: last.printed.slice(3) || "0" });
    if (dice && last?.kind === "bonus") remarkEnd = remarkAfter(folded, start + printed.length)?.end ?? 0;

    const follows = !dice && last?.kind === "bonus" && !folded.slice(last.end, start).includes("\n");
    // An unsigned number after a bonus is a range; the first of two bonuses is in the name ("Espada +1").
    if (follows && /^\d/.test(printed)) continue;
    if (follows && /^[ |:]*$/.test(folded.slice(last.end, start))) marks.pop();
    marks.push({ kind: dice ? "damage" : "bonus", printed, start, end: start + printed.length });
  }
  if (!damageFirst && !bonusLeads) return marks;
  // With damage before the roll, the last term of "1d6+2 +4" is the roll; so is one that opens a row.
  const roll = damageFirst ? /\s[+-] ?\d+$/ : /\n[+-] ?\d+$/;
  return marks.flatMap((mark, i): Mark[] => {
    const term = mark.kind === "damage" && marks[i + 1]?.kind !== "bonus" && roll.exec(mark.printed);
    if (!term) return [mark];
    const cut = mark.start + term.index;
    return [
      { ...mark, printed: mark.printed.slice(0, term.index), end: cut },
      { kind: "bonus", printed: term[0], start: cut, end: mark.end },
    ];
  });
}

/** A cell's words, without the punctuation and labels that tie them to the numbers. */
function words(text: string): string {
  if (text.length < 60 && ONLY_FILLER.test(fold(text))) return "";
  let cell = tidy(text.replace(/^[\s).,;\]]+(?:(?:e|and|ou|or) )?/, ""));
  const label = FILLER.exec(cell);
  if (label && (label.index > 0 ? /[:,(|•-]/.test(cell.slice(label.index - 1, label.index + 1)) : true))
    cell = cell.slice(0, label.index);
  cell = tidy(cell.replace(/\(\)|[([]$|\.$/, ""));
  return cell.includes("(") ? cell : tidy(cell.replace(/\)$/, ""));
}

/** Takes a range off one end of a cell. */
function takeRange(text: string, pattern: RegExp, row: Row): string {
  const found = pattern.exec(fold(text));
  if (!found) return text;
  const at = found.index + found[0].lastIndexOf(found[1] ?? "");
  row.range = tidy(text.slice(at, at + (found[1]?.length ?? 0)));
  return text.slice(0, found.index) + text.slice(found.index + found[0].length);
}

/** Reads a table's body, or with no `columns` a run-in list. */
export function readRows({ text, folded }: Page, columns: Column[] | null): Row[] {
  const place = (column: Column): number => (columns ?? ["name", "bonus", "damage"]).indexOf(column);
  const damageFirst = place("damage") < place("bonus");
  const nameLast = place("name") > Math.max(place("bonus"), place("damage"));
  const nameFirst = place("name") < Math.min(place("bonus"), place("damage"));
  const rangeLast = place("range") > Math.max(place("bonus"), place("damage"));
  const marks = marksOf(folded, damageFirst, place("bonus") === 0);
  const rows: Row[] = [];
  let from = 0;
  for (let i = 0; i < marks.length; i++) {
    const first = marks[i] as Mark;
    const next = marks[i + 1];
    const between = next ? folded.slice(first.end, next.start) : "";
    const paired =
      next &&
      next.kind !== first.kind &&
      between.length < 60 &&
      !(nameFirst && /\n[^\n]*[a-z]{3}/.test(between.replace(RANGE_FIRST, "")));
    const last = paired ? (marks[++i] as Mark) : first;
    const bonus = [first, last].find((mark) => mark.kind === "bonus");
    const damage = [first, last].find((mark) => mark.kind === "damage");
    const row: Row = {
      name: "",
      bonus: bonus && (Number(bonus.printed.replace(/\s/g, "")) || 0),
      damage: damage && readDamage(damage.printed),
      range: null,
      note: "",
      start: from,
      end: last.end,
    };

    let head = text.slice(from, first.start);
    let middle = paired ? text.slice(first.end, last.start) : "";
    const upcoming = marks[i + 1]?.start ?? Infinity;
    const reach =
      (nameLast || rangeLast) && /^[ |]*\n/.test(text.slice(last.end, last.end + 4))
        ? text.indexOf("\n", last.end) + 1
        : last.end;
    const ownLine = nameLast || RANGE_FIRST.test(folded.slice(reach, reach + 40));
    const bracket = middle.includes("(") ? text.slice(last.end, last.end + 60).indexOf(")") : -1;
    const stop = lineEnd(text, Math.max(ownLine ? reach : last.end, last.end + bracket));
    let tail = text.slice(last.end, Math.min(stop, upcoming));
    from = last.end + tail.length;
    if (place("range") >= 0 && !rangeLast) {
      middle = takeRange(middle, RANGE_FIRST, row);
      if (!row.range) head = takeRange(head, place("range") < place("name") ? RANGE_FIRST : RANGE_LAST, row);
    }
    tail = takeRange(
      tail,
      rangeLast && (!nameLast || place("range") < place("name"))
        ? RANGE_FIRST
        : rangeLast
          ? RANGE_LAST
          : RANGE_LABELLED,
      row,
    );
    if (!bonus && NONE.test(fold(head))) [row.bonus, head] = [null, head.slice(0, NONE.exec(fold(head))?.index)];
    if (!damage && /[a-z-]/i.test(tail)) row.damage = null;

    // Lines in lower case above a capitalised name finish the row before.
    const previous = rows.at(-1);
    const spill = previous && /^(?:\n[a-zß-ÿ(][^\n]*)+(?=\n[A-ZÀ-Þ])/.exec(head)?.[0];
    if (spill) {
      [previous.note, head] = [tidy(previous.note + spill), head.slice(spill.length)];
      previous.end = row.start += spill.length;
    }
    // "2d6+FOR" is not a total.
    if (damage && FORMULA.test(folded.slice(damage.end, damage.end + 20))) row.damage = undefined;

    // With "dano" before the dice, "ataque" before the bonus is a label too, and no part of the name.
    if (new RegExp(HARM).test(fold(middle))) head = head.replace(new RegExp(`(?<=\\S)\\s${TO_HIT}[\\s:=]*$`, "i"), "");
    const before = words(head);
    if (nameFirst && before) {
      // What follows the dice may be the start of the next attack's name.
      const own = /^(?:[\s|]*\([^()]*\)|[^,;]*[,;](?= ?[A-ZÀ-Þ])|(?:\)? ?[a-zß-ÿ+][^\s,;]*)*)/.exec(tail)?.[0] ?? "";
      const nameless = !words(text.slice(from, Math.min(upcoming, text.length)));
      const runsOn =
        upcoming < Infinity &&
        (nameless || (damage && !rangeLast && /^ [A-ZÀ-Þ][a-zß-ÿ]/.test(tail.slice(own.length))));
      const kept = runsOn ? (words(tail.slice(own.length)) ? own : "") : tail;
      from -= tail.length - kept.length;
      [row.name, row.note] = [before, words(`${words(middle)} ${words(kept)}`)];
    } else if (!nameLast && words(middle)) [row.name, row.note] = [words(middle), words(tail)];
    else {
      const own = (upcoming === from && /^[^,;]*/.exec(tail)?.[0]) || tail;
      row.name = words(own);
      // Words on both sides of the numbers: those that are not the name are a note.
      row.note = before;
      from -= upcoming === from ? tail.length - own.length : 0;
    }
    const mark = REACH_MARK.exec(row.name);
    if (mark) Object.assign(row, { name: row.name.slice(mark[0].length), ranged: /r/i.test(mark[0]) });
    row.end = Math.max(row.end, from);
    if (rangeLast && !row.range && row.note) {
      const remark = /^\([^()]*[a-z]{3}[^()]*\)(?= \S)/i.exec(row.note)?.[0] ?? "";
      [row.range, row.note] = [tidy(row.note.slice(remark.length)), remark];
    }
    // Without a header to promise a table, a lone number is more likely prose.
    if (columns || paired || (damage && row.name.split(" ").length < 5)) rows.push(row);
  }
  return rows;
}
