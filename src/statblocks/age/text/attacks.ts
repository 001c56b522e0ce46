import { fold, lineEnd, slicePage, tidy, trim, matchAt, type Page, type Span } from "../../text/page.ts";
import { isFurniture, isWordy } from "../../text/prose.ts";
import type { Spans } from "../../text/spans.ts";
import { anyOf, Vocabulary } from "../../text/vocabulary.ts";
import { ABILITY_NAMES, SECTION_WORDS, type Ability } from "./grammar.ts";
import { readRows, DIE, TO_HIT, HARM, DAMAGE, type Column, type Row } from "./rows.ts";

const COLUMN_WORDS = {
  name: "Weapon|Weapons|Arma|Armas|Name|Nome",
  bonus:
    "Attack Roll|Attack Bonus|Attack|Roll|To Hit|Bonus|Rolagem de Ataque|Jogada de Ataque|Teste de Ataque|Bônus de Ataque|Ataque|Rolagem|Jogada|Teste|Bônus|Acerto",
  damage: "Damage|Dmg|Dano",
  range: "Range|Alcance|Distância",
};
const COLUMNS = new Vocabulary<Column>(COLUMN_WORDS);
const HEADER = `(?:${anyOf(Object.values(COLUMN_WORDS).join("|"))}(?![a-z])[\\s|,;/]{0,4}){3,5}`;
const LABEL = `(?<=^|[\\n;.•¦] ?)(?:(?:melee|ranged) )?${anyOf(SECTION_WORDS.attacks)}(?: ${anyOf("corpo a corpo|à distância")})?(?: ?:|(?=\\n))`;
const OPENING = new RegExp(`(?<![a-z])(?:(${HEADER})|${LABEL})`, "g");
const { attacks, powers, ...LABELLED } = SECTION_WORDS;
const CLOSING = new RegExp(
  `¦|(?<![a-z])(?:${anyOf(powers)}(?![a-z])|${anyOf(Object.values(LABELLED).join("|"))} ?(?::|\\n|$))|\\n${LABEL}`,
);
const DICE = new RegExp(`(?<![a-z])${DIE}`);
const BONUS = /(?<![\w])[+-]\d/;
const TIE = `(?:[\\s,;:|•=/(-]|${TO_HIT}|${HARM}|e |and ){1,12}`;
/** What makes a line an attack where no heading announces it: a bonus and dice with nothing but labels between. */
const ATTACK = new RegExp(
  `(?:(?:3d6 ?|(?<![\\w+-]))[+-] ?\\d{1,2}|3d6(?=[ ,;(]+${HARM})|(?<=(?:roll|attack|ataque) ?[:=]? )\\d{1,2})(?![\\dd])${TIE}${DAMAGE}|${DAMAGE}${TIE}(?<=ataque |attack |[:=] )[+-]\\d{1,2}`,
  "g",
);
/** All that may stand before the bonus of such a line. */
const NAME = new RegExp(
  `^(?:• )?(?:\\([mr](?:/[mr])?\\) )?([a-z][^\\n.,;:|•=]{1,50}?)(?:[\\s,:|•=(-]|${TO_HIT}|${HARM}){1,10}$`,
);
const HEADER_BELOW = new RegExp(`\\s{0,2}${HEADER}`, "y");
/** After "Armas:", a line that names weapons and gives them no numbers. */
const NAMES_ONLY = / ?\p{L}[^\n\d]{1,200}[\p{L}.)]\n+\p{Lu}/uy;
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
    const row = DICE.test(line) && (BONUS.test(line) || /3d6.{1,20}\dd/.test(line));
    const words = line.replace(/\([^()]*\)/g, "").match(/[a-z]{2,}/g)?.length ?? 0;
    const afterBlank = text.charAt(at - 2) === "\n" && at > 2;
    if (!DICE.test(line) && words > 2 && line.endsWith(".")) return start + at;
    if (!row && (line.includes(":") || words > 6 || (afterBlank && words > 3))) return start + at;
    if (row && /:(?: [a-z]+){3}/.test(line)) return start + at;
  }
  return start + limit;
}

/** The page with line ends in place of a book's page numbers and running heads, so that positions stay. */
function withoutFurniture(page: Page): Page {
  const text = page.text.replace(/^.*(?:[a-z]{3}.*|^\d{3,})$/gim, (line) =>
    !DICE.test(line) && isFurniture(fold(line)) ? "\n".repeat(line.length) : line,
  );
  return { text, folded: fold(text) };
}

/** Reads and claims the rows of a stretch. A remark in brackets stays prose, so that its dice are pointed out. */
function takeRows(spans: Spans, rest: Page, { start, end }: Span, columns: Column[] | null, whole = false): Row[] {
  const table = withoutFurniture(slicePage(rest, start, end));
  const rows = readRows(table, columns).filter((row) => !whole || (row.name && row.damage && row.bonus !== undefined));
  for (const row of rows) {
    const own = table.folded.slice(row.start, row.end);
    const remark = /\([^()]*(?:\dd|[+-]\d)[^()]*\)$/.exec(fold(row.note))?.[0];
    const cut = remark && own.includes(remark) ? own.lastIndexOf(remark) : own.length;
    const at = start + row.start;
    for (const { 0: line, index } of own.slice(0, cut).matchAll(/.+/g))
      spans.claim(trim(rest.text, { start: at + index, end: at + index + line.length }, " ,;|•)", " ,;|"), "attack");
    spans.claim({ start: at + cut, end: at + own.length }, "prose");
    Object.assign(row, { start: at, end: at + own.length });
  }
  return rows;
}

function readTables(spans: Spans): Row[] {
  const rest = spans.rest();
  const rows: Row[] = [];
  OPENING.lastIndex = 0;
  for (let found, tries = 0; tries < MAX_TABLES && (found = OPENING.exec(rest.folded)); tries++) {
    const start = OPENING.lastIndex;
    const columns = found[1] ? columnsOf(found[1]) : null;
    const heading = { start: found.index, end: start };
    if (columns && !columns.includes("damage")) continue;
    // "Attacks" above a table only introduces its header.
    if (!columns && matchAt(HEADER_BELOW, rest.folded, start)) continue;
    if (!columns && /^(?:arma|weapon)/.test(found[0]) && matchAt(NAMES_ONLY, rest.text, start)) continue;
    const read = takeRows(spans, rest, { start, end: tableEnd(rest, start) }, columns);
    if (read.length) spans.claim(heading, "heading");
    rows.push(...read);
    OPENING.lastIndex = read.at(-1)?.end ?? start;
  }
  return rows;
}

/** The lines that open with a weapon's name, its bonus and its dice. */
function readLines(spans: Spans): Row[] {
  const rest = spans.rest();
  const { folded } = rest;
  const rows: Row[] = [];
  ATTACK.lastIndex = 0;
  for (let found, tries = 0; tries < MAX_TABLES && (found = ATTACK.exec(folded)); tries++) {
    const above = folded.slice(Math.max(0, found.index - 100), found.index);
    const head = /(?:^|\n|¦[ ,;.]*|\. )([^\n¦]*?\n?(?:(?<=[:(]\n)[^\n¦]*)?)$/.exec(above)?.[1] ?? "";
    const name = NAME.exec(head)?.[1];
    if (!name || isWordy(name)) continue;
    const after = ATTACK.lastIndex;
    const end = after + folded.slice(after, after + 600).search(/(?<![,;(])\n|¦|\. |$/);
    rows.push(...takeRows(spans, rest, { start: found.index - head.length, end }, null, true));
    ATTACK.lastIndex = end;
  }
  return rows;
}

const ROLLED_WITH = /^(.{2,}?)(?<! d[aeo]| of)[ ,:|(-]+(\p{L}{3,14})(?: ?\(([^()]{2,30})\))?\)?$/u;

/**
 * Where the roll's column names an ability, takes that off the weapon's name and gives the row its value. `valueOf`
 * is given the focus in brackets, if there is one.
 */
export function rollAbilities(
  rows: Row[],
  page: Page,
  valueOf: (ability: Ability, focus?: string) => number | undefined,
): void {
  for (const row of rows) {
    const [, name = "", word = "", focus] = ROLLED_WITH.exec(row.name) ?? [];
    const ability = ABILITY_NAMES.at(fold(word), 0);
    // "DES+2" is a sum, while in "Espada Mágica +2" the bonus is whole.
    const adds = page.text.slice(row.start, row.end).includes(`${word}+${row.bonus}`);
    if (ability?.end !== word.length || (row.bonus !== undefined && !adds)) continue;
    const value = valueOf(ability.key, focus);
    Object.assign(row, { name, bonus: value === undefined ? undefined : value + (row.bonus ?? 0) });
  }
}

/** A piece that the user says is an attack. What it lacks is asked for. */
export function attackIn(page: Page): Row[] {
  const rows = readRows(page, ["name", "bonus", "damage"]);
  const blank = { bonus: undefined, damage: undefined, range: null, note: "", start: 0, end: page.text.length };
  return rows.length ? rows : [{ ...blank, name: tidy(page.text) }];
}

/** Reads and claims the attacks of a block, in text order. */
export const readAttacks = (spans: Spans): Row[] =>
  [...readTables(spans), ...readLines(spans)].sort((a, b) => a.start - b.start);
