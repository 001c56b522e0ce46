import { join } from "node:path";
import { pathToFileURL } from "node:url";

const LIMIT = 100_000;
/** The most characters that a paste may have. */
const LONGEST = 1_000_000;
const RUNS = 5;
const ALPHA = "Lobo\nF2, H3, R2, A1, PdF0\nVantagens: ";
const AGE = "Lobo\nCOM 1, CON 2, DES 3, FOR 2, INT 0, MAG 0, PER 2, VON 1\nArma Ataque Dano\n";
const UNITS = [
  ...["(1) ", "a >> b ", "Voo (1): a\n", "x; ", "1d6 ", "a: F1-2, H1, R1, A1, PdF0\n", "Magias: a, "],
  ...[
    "(",
    "[",
    "()",
    "(a",
    "[b]",
    "<p>x</p>",
    "9",
    "1 ",
    "1-",
    " ",
    "\n",
    "\r",
    "a\n",
    "a-\n",
    "a ",
    "*",
    "_",
    "|",
    ",",
  ],
  ...[
    "é",
    "\u0301\u0323",
    "ﬃ",
    "Ã§",
    "F1 ",
    "F1x ",
    "F1.x\n",
    "FOR 1 ",
    "F H 1 2 ",
    "Voo, ",
    "Voo e ",
    "Kit:",
    "Nome:",
  ],
  ...['Nome,"', "Nome,F,H,R,A,PdF\n", "a,1,1,1,1,1\n", "\u200d😀"],
  ...["Garra +1 1d6\n", "+1", "1d6+", "Ataque: ", "Arma Ataque Dano ", "Focos: a, ", "a: b\n", ALPHA, AGE],
];

/** Texts of exactly that length, each one shape repeated: alone, and after a block's opening. */
export const hostileTexts = () =>
  UNITS.flatMap((unit) => ["", ALPHA, AGE].map((head) => head.padEnd(LIMIT - 1, unit) + "x"));

/** @type {(count: number) => string} */
export const bestiary = (count) =>
  Array.from(
    { length: count },
    (_, i) =>
      `Bicho ${i}, 9N\nF2-4 (corte), H3, R1-3, A1, PdF0; Voo e Sentidos Especiais (radar); Inculto.\n` +
      "Vive nas grotas da serra e só desce quando falta o que comer. ".repeat(6),
  ).join("\n\n");

/** @type {(read: (text: string) => unknown, text: string) => number} */
function medianTime(read, text) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    read(text);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
}

/** @param {{ dist: string }} options */
export default async function ({ dist }) {
  const importers = await import(
    dist.startsWith("file:") ? `${dist}/importers.js` : pathToFileURL(join(dist, "importers.js")).href
  );
  const texts = hostileTexts();
  const hostile = ["parseAge", "parseAlpha"].map((name) => ({
    name: `${name}, worst of ${texts.length} hostile texts of 100,000 characters`,
    value: Math.max(...texts.map((text) => medianTime(importers[name], text))),
    unit: "ms",
    limit: 50,
  }));
  const bestiaries = [500, 1000].map((count) => ({
    name: `parseBestiary, ${count} creatures`,
    value: medianTime((text) => importers.parseBestiary(text, { ranges: "middle" }), bestiary(count)),
    unit: "ms",
    limit: count,
  }));
  const refusal = medianTime(importers.parseBestiary, bestiary(500).padEnd(LONGEST + 1, "x"));
  return [
    ...hostile,
    ...bestiaries,
    { name: "parseBestiary, refusing a text past the limit", value: refusal, unit: "ms", limit: 5 },
  ];
}
