import { isFurniture } from "../../text/name.ts";
import { fold, lineEnd, slicePage, tidy, type Page, type Span } from "../../text/page.ts";
import { anyOf, Vocabulary } from "../../text/vocabulary.ts";
import { SECTION_WORDS } from "./grammar.ts";
import { readRows, type Column, type Row } from "./rows.ts";

const COLUMN_WORDS = {
  name: "Weapon|Weapons|Arma|Armas|Name|Nome",
  bonus:
    "Attack Roll|Attack Bonus|Attack|Roll|To Hit|Bonus|Rolagem de Ataque|Jogada de Ataque|Teste de Ataque|Bônus de Ataque|Ataque|Rolagem|Jogada|Teste|Bônus|Acerto",
  damage: "Damage|Dmg|Dano",
  range: "Range|Alcance|Distância",
};
const COLUMNS = new Vocabulary<Column>(COLUMN_WORDS);
const HEADER = `(?:${anyOf(Object.values(COLUMN_WORDS).join("|"))}(?![a-z])[\\s|,;/]{0,4}){3,5}`;
const LABEL = `(?<=^|[\\n;.•] ?)(?:(?:melee|ranged) )?${anyOf(SECTION_WORDS.attacks)}(?: ?:|(?=\\n))`;
const OPENING = new RegExp(`(?<![a-z])(?:(${HEADER})|${LABEL})`, "g");
const { attacks, powers, ...LABELLED } = SECTION_WORDS;
const CLOSING = new RegExp(
  `;;|(?<![a-z])(?:${anyOf(powers)}(?![a-z])|${anyOf(Object.values(LABELLED).join("|"))} ?(?::|\\n|$))|\\n${anyOf(attacks)} ?:`,
);
const DICE = /\dd\d|\bd\d/;
const BONUS = /(?<![\w])[+-]\d/;
/** A row that no heading announces: a short name, a bonus and dice, and nothing more. */
const BARE_ROW =
  /^(?:• )?[a-z][^\n.,;:+]{1,40}[: ] ?\(?[+-]\d{1,2}[ ,|(]{1,3}\d{0,2}d\d{1,2}(?: ?[+-] ?\d{1,2})?\)?\.?$/gm;
const MAX_TABLES = 40;
const MAX_LENGTH = 2000;

function columnsOf(header: string): Column[] {
  const columns: Column[] = [];
  for (let at = 0; at < header.length; at++) {
    const word = COLUMNS.at(header, at);
    if (word) [columns[columns.length], at] = [word.key, word.end];
  }
  // In "Attack | Attack Roll | Damage" the first column holds the names.
  if (!columns.includes("name") && columns.filter((column) => column === "bonus").length > 1)
    columns[columns.indexOf("bonus")] = "name";
  return columns;
}

/** Where the rows that begin at `start` give way to another section or to prose. */
function tableEnd({ folded }: Page, start: number): number {
  const text = folded.slice(start, start + MAX_LENGTH);
  const limit = CLOSING.exec(text)?.index ?? text.length;
  for (let at = lineEnd(text, 0) + 1; at < limit; at = lineEnd(text, at) + 1) {
    const line = text.slice(at, Math.min(limit, lineEnd(text, at)));
    const row = DICE.test(line) && BONUS.test(line);
    const words = line.replace(/\([^()]*\)/g, "").match(/[a-z]{2,}/g)?.length ?? 0;
    const afterBlank = text.charAt(at - 2) === "\n" && at > 2;
    if (!DICE.test(line) && words > 2 && line.endsWith(".")) return start + at;
    if (!row && (line.includes(":") || words > 6 || (afterBlank && words > 3))) return start + at;
    if (row && /:(?: [a-z]+){3}/.test(line)) return start + at;
  }
  return start + limit;
}

function withoutFurniture(page: Page): Page {
  const lines = page.text
    .split("\n")
    .filter((line) => !/[a-z]{3}|^\d{2,}$/i.test(line) || /^\d{1,2}$/.test(line) || !isFurniture(fold(line)));
  const text = lines.join("\n");
  return { text, folded: fold(text) };
}

/** The attacks of a page, and the stretches of it that they took. */
export function readAttacks(page: Page): { rows: Row[]; spans: Span[] } {
  const rows: Row[] = [];
  const spans: Span[] = [];
  OPENING.lastIndex = 0;
  for (let found, tries = 0; tries < MAX_TABLES && (found = OPENING.exec(page.folded)); tries++) {
    const start = OPENING.lastIndex;
    const columns = found[1] ? columnsOf(found[1]) : null;
    // "Attacks" above a table only introduces its header.
    if (
      columns
        ? !columns.includes("damage")
        : new RegExp(`^\\s{0,2}${HEADER}`).test(page.folded.slice(start, start + 120))
    )
      continue;
    const end = tableEnd(page, start);
    const table = withoutFurniture(slicePage(page, start, end));
    const read = readRows(table, columns);
    if (!read.rows.length) continue;
    rows.push(...read.rows);
    // What follows the last row is handed back as prose.
    const after = tidy(table.text.slice(read.end)) ? table.text.length - read.end : 0;
    spans.push({ start: found.index, end: end - after });
    OPENING.lastIndex = end - after;
  }
  if (!rows.length)
    for (const { 0: line, index } of page.folded.matchAll(BARE_ROW)) {
      if (spans.push({ start: index, end: index + line.length }) > MAX_TABLES) break;
      rows.push(...readRows(slicePage(page, index, index + line.length), null).rows);
    }
  return { rows, spans };
}
