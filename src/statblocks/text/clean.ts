import { stripMarkdown, stripTags } from "./markup.ts";
import { liftRows } from "./spreadsheet.ts";

/** Windows-1252's characters for the bytes 0x80 to 0x9F. */
const CP1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const TERMINAL_COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,20}m`, "g");
const TRAIL = `[\\x80-\\xbf${CP1252}]`;
const MOJIBAKE = new RegExp(`[ÂÃ]${TRAIL}|â[€ˆ]${TRAIL}|ï»¿`, "g");

/** UTF-8 that was read as Windows-1252: "ForÃ§a". */
function redecode(garbled: string): string {
  const [a = 0, b = 0, c] = [...garbled].map((char) =>
    CP1252.includes(char) ? 0x80 + CP1252.indexOf(char) : char.charCodeAt(0),
  );
  return String.fromCharCode(
    c === undefined ? ((a & 31) << 6) | (b & 63) : ((a & 15) << 12) | ((b & 63) << 6) | (c & 63),
  );
}

function plainCharacters(text: string): string {
  return (
    text
      // Normalising sorts each run of combining marks, in quadratic time.
      .replace(/(\p{M}{4})\p{M}+/gu, "$1")
      .normalize("NFC")
      .replace(/\u00ad ?\n/g, "")
      // A joiner within an emoji stays.
      .replace(/(?!\ufe0f?\u200d\p{Extended_Pictographic})[\p{Cf}\ufe0f]+|[^\P{Cc}\n\t]+/gu, "")
      .replace(/[\ufb00-\ufb06\uff01-\uff5e]+/g, (run) => run.normalize("NFKC"))
      .replace(/[\u2010-\u2015\u2212\u2043\ufe58\ufe63\u2500\u2501\u2550]/g, "-")
      .replace(/[\u2502\u2503\u2551¦]/g, "|")
      .replace(/[\u250c-\u254b\u2552-\u256c]/g, "+")
      .replace(/[→⇒»](?<=\S ?.)(?= )|[-=]>(?<= ..)/g, (arrow, at: number, all: string) =>
        arrow === "»" && all.slice(Math.max(0, at - 300), at).includes("«") ? arrow : ">>",
      )
      .replace(/[·‣⁃▪■□◆◇♦►▶➤→◦∙\uf0a7\uf0b7]/g, "•")
  );
}

function singleSpaces(text: string): string {
  return text
    .replace(/[^\S\n ]+/g, " ")
    .replace(/ {2,}/g, " ")
    .replace(/ \n ?|\n /g, "\n")
    .trim();
}

/** Joins a word that a line end cut. A compound ("Meio-Elfo", "Rato-de-Adega") keeps its hyphen. */
function joinHyphenated(text: string): string {
  return text.replace(/-\n(?<=[A-Za-zÀ-ÿ]-\n)(?=[A-Za-zÀ-ÿ])/g, (_cut, at: number) => {
    const before = text.slice(Math.max(0, at - 4), at);
    const after = text.slice(at + 2, at + 6);
    if (/^(?:d[aeo]s?|of|the)-/i.test(after) || /-(?:d[aeo]s?|of|the)$/i.test(before)) return "-";
    return /^[A-ZÀ-Þ]/.test(after) && /[a-zß-ÿ]$/.test(before) ? "-" : "";
  });
}

const NAMED_ROWS =
  /^(nome|name)[ ,;|]{1,3}([^\d\n:]{5,200})((?:\n[^\d\n]{1,80}[ ,;|](?:[+-]?\d{1,4}[ ,;|/]{1,3}){3,20}-?\d{1,4}$){1,1001})/im;

/** Rewrites a table with a column of names, set out by spaces or bars, as one small table for each creature. */
function liftNames(text: string): string {
  return text.replace(NAMED_ROWS, (_table, label: string, header: string, rows: string) =>
    rows
      .replace(/\n([^\d\n]+?)[ ,;|]+(?=[+-]?\d)/g, (_row, name: string) => `\n${label}: ${name}\n${header}\n`)
      .trimStart(),
  );
}

const FIELD_ROWS = /(?:^[^\d\n|:]{1,30} ?\| ?[^\n|]{1,2000}(?:\n{1,2}|$)){3,60}/gm;

/** Rewrites a table of two columns, fields and their values, as labelled lines. */
const labelRows = (text: string): string => text.replace(FIELD_ROWS, (rows) => rows.replace(/ ?\| ?/g, ": "));

/** Pasted text with one kind of line end, space and dash, no markup, and at most one blank line in a row. */
export function cleanText(raw: string): string {
  const lines = raw
    .replace(TERMINAL_COLOUR, "")
    .replace(MOJIBAKE, redecode)
    .replace(/\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g, "\n");
  const plain = singleSpaces(plainCharacters(stripTags(liftRows(lines.replace(/^\ufeff/, "")))));
  return labelRows(liftNames(joinHyphenated(singleSpaces(stripMarkdown(plain)).replace(/\n{3,}/g, "\n\n"))));
}
