/** Rows copied from a spreadsheet, a CSV file or a Markdown table, with a column of names and one creature to a row. */

const NAME_CELL = /(?:^|([\t;,])|(\|) {0,40})["*]{0,2}(?:nome|name)\*{0,2} {0,40}"?(?:([\t;,|])|$)/gim;
const NUMBER = /^([+-]?\d{1,6})(?:[.,]0+)?$/;
/** Thousands set apart by spaces. */
const GROUPED = /^\d{1,3}(?: \d{3})+(?:[.,]0+)?$/;
const RANGE = /^\d{1,4} ?[-–] ?\d{1,4}$/;
/** The row that adds up a table is no creature. */
const SUMMARY = /^(?:total|totais|totals|soma|sum|média|average):?$/i;
/** Some creature of a table has at least this many numbers, which a table of attacks does not. */
const MIN_NUMBERS = 4;
const MAX_HEADERS = 5;
const MAX_ROWS = 1001;
const MAX_CELLS = 60;
const MAX_HEADER = 1000;

/** The cells of the row that starts at a position, and where the next row starts. */
function rowAt(text: string, start: number, separator: string): { cells: string[]; next: number } {
  const cell = new RegExp(`(?:"((?:[^"]|""){0,2000})"|([^\\n${separator}]{0,2000}))([${separator}\\n]|$)`, "y");
  const cells: string[] = [];
  cell.lastIndex = start;
  for (let found; cells.length < MAX_CELLS && (found = cell.exec(text));) {
    const printed = found[1]?.replaceAll('""', '"') ?? found[2] ?? "";
    const words = printed.replaceAll("**", "").replace(/\s+/g, " ").trim();
    cells.push(GROUPED.test(words) ? words.replaceAll(" ", "") : words);
    if (found[3] !== separator) return { cells, next: cell.lastIndex };
  }
  return { cells: [], next: start };
}

const isNumber = (cell = ""): boolean => NUMBER.test(cell) || RANGE.test(cell);

/**
 * One "Label: value" line for each cell: the name, the numbers, then the rest. A dash holds the place of a number that
 * is lacking, so that it is asked for.
 */
function blockOf(header: string[], cells: string[], numeric: boolean[]): string {
  const [names, numbers, rest]: [string[], string[], string[]] = [[], [], []];
  for (const [i, label] of header.entries()) {
    const cell = cells[i] ?? "";
    if (!label) rest.push(cell);
    else if (/^(?:nome|name)$/i.test(label)) names.push(cell && `${label}: ${cell}`);
    else if (isNumber(cell)) numbers.push(`${label}: ${cell.replace(NUMBER, "$1")}`);
    else {
      if (numeric[i]) numbers.push(`${label}: -`);
      rest.push(cell && `${label}: ${cell}`);
    }
  }
  return `${[...names, ...numbers, ...rest].filter(Boolean).join("\n")}\n\n`;
}

/** Rewrites such a table as one block for each row. Line ends must already be "\n". */
export function liftRows(text: string): string {
  let tries = 0;
  for (const { 1: before, 2: bar, 3: after, index } of text.matchAll(NAME_CELL)) {
    if (++tries > MAX_HEADERS) break;
    const separator = before ?? bar ?? after;
    const start = text.lastIndexOf("\n", index) + 1;
    if (!separator || index - start > MAX_HEADER) continue;
    const { cells: header, next } = rowAt(text, start, separator);
    const rows: string[][] = [];
    let [passed, end] = ["", next];
    for (let count = 0, at = next; count < MAX_ROWS && at < text.length; count++) {
      const { cells, next: after } = rowAt(text, at, separator);
      if (after === at || cells.some((one) => SUMMARY.test(one))) break;
      at = after;
      if (cells.length === header.length && cells.some(isNumber)) [rows[rows.length], end] = [cells, at];
      // A row of units or a rule below the header goes after the table, and blank rows are passed over.
      else if (!count) passed = cells.join(" ");
      else if (cells.some(Boolean)) break;
    }
    const whole = rows.filter((cells) => cells.filter(isNumber).length >= MIN_NUMBERS);
    if (!whole.length) continue;
    const numeric = header.map((_, i) => whole.some((cells) => isNumber(cells[i])));
    const blocks = rows.map((cells) => blockOf(header, cells, numeric));
    return `${text.slice(0, start)}${blocks.join("")}${passed}\n${text.slice(end)}`;
  }
  return text;
}
