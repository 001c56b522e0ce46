/** Rows copied from a spreadsheet or a CSV file, with a column of names and one creature to a row. */

const NAME_CELL = /(?:^|([\t;,]))"?(?:nome|name) ?"?(?:([\t;,])|$)/gim;
const NUMBER = /^([+-]?\d{1,6})(?:[.,]0+)?$/;
/** The row that adds up a table is no creature. */
const SUMMARY = /^(?:total|totais|totals|soma|sum|média|average):?$/i;
/** A creature has at least this many numbers, which a table of attacks does not. */
const MIN_NUMBERS = 4;
const MAX_HEADERS = 5;
const MAX_ROWS = 1001;
const MAX_CELLS = 60;
const MAX_HEADER = 1000;

/** The cells of the row that starts at a position, and where the next row starts. */
function rowAt(text: string, start: number, separator: string): { cells: string[]; next: number } {
  const cell = new RegExp(`(?:"((?:[^"]|""){0,2000})"|([^\\n${separator}]{0,2000}))(${separator}|\\n|$)`, "y");
  const cells: string[] = [];
  cell.lastIndex = start;
  for (let found; cells.length < MAX_CELLS && (found = cell.exec(text));) {
    cells.push((found[1]?.replaceAll('""', '"') ?? found[2] ?? "").replace(/\s+/g, " ").trim());
    if (found[3] !== separator) return { cells, next: cell.lastIndex };
  }
  return { cells: [], next: start };
}

/** One "Label: value" line for each filled cell: the name, the numbers, then the rest. */
function blockOf(header: string[], cells: string[]): string {
  const rank = (i: number): number =>
    /^(?:nome|name)$/i.test(header[i] ?? "") ? 0 : NUMBER.test(cells[i] ?? "") ? 1 : 2;
  const columns = [...header.keys()].filter((i) => header[i] && cells[i]).sort((a, b) => rank(a) - rank(b));
  return `${columns.map((i) => `${header[i]}: ${cells[i]?.replace(NUMBER, "$1")}`).join("\n")}\n\n`;
}

/** Rewrites such a table as one block for each row. Line ends must already be "\n". */
export function liftRows(text: string): string {
  let tries = 0;
  for (const { 1: before, 2: after, index } of text.matchAll(NAME_CELL)) {
    if (++tries > MAX_HEADERS) break;
    const separator = before ?? after;
    const start = text.lastIndexOf("\n", index) + 1;
    if (!separator || index - start > MAX_HEADER) continue;
    const { cells: header, next } = rowAt(text, start, separator);
    let [blocks, end] = ["", next];
    for (let rows = 0, at = next; rows < MAX_ROWS && at < text.length; rows++) {
      const { cells, next: after } = rowAt(text, at, separator);
      if (after === at) break;
      at = after;
      if (cells.some((one) => SUMMARY.test(one))) break;
      if (cells.length === header.length && cells.filter((one) => NUMBER.test(one)).length >= MIN_NUMBERS)
        [blocks, end] = [blocks + blockOf(header, cells), at];
      // Blank rows, and a row of units below the header, are passed over.
      else if (rows > 0 && cells.some(Boolean)) break;
    }
    if (blocks) return text.slice(0, start) + blocks + text.slice(end);
  }
  return text;
}
