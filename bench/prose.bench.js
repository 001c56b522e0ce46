import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { atTheTable } from "./browser.js";

const COUNT = 500;
const RUNS = 5;
/** The most characters that one power may have. */
const LONGEST = 20_000;

/** @type {((number: number) => string)[]} */
const BODIES = [
  (n) =>
    `Um estilhaço salta da mão do mago e fere um inimigo a até ${5 + (n % 40)}m com FA=H+${1 + (n % 7)}d+${n % 11}.`,
  (n) =>
    `Todos num raio de ${2 + (n % 30)} metros testam R–${n % 4}; quem falhar fica paralisado por ${2 + (n % 9)} turnos.`,
  (n) =>
    `O toque devolve ${1 + (n % 5)}d+${n % 13} Pontos de Vida a um aliado. Por exemplo, com um 4 no dado ele recupera 7 PVs.`,
  (n) => `Criada em ${1000 + n}, faz um bilhete aparecer no bolso de alguém. Não causa dano e não exige teste algum.`,
];

/** @type {(count: number) => string} */
export const chapter = (count) =>
  Array.from(
    { length: count },
    (_, n) =>
      `Magia de Ensaio ${n}\nEscola: Elemental (ar) ou Negra.\nCusto: ${1 + (n % 17)} PMs.\nAlcance: curto; Duração: veja abaixo.\n` +
      `${"Os pastores da serra aprenderam isto olhando as tempestades. ".repeat(4)}${BODIES[n % BODIES.length]?.(n)}`,
  ).join("\n\n");

const UNITS = [
  "não ",
  "cego, ",
  "teste de R ",
  "1d+",
  "2 PMs ",
  "por exemplo ",
  "(",
  "a\n",
  "Custo: ",
  "l",
  "a- ",
  "H+1, ",
  "se um ",
  "3m ",
];

/** @type {(read: () => unknown) => number} */
function medianTime(read) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    read();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
}

/** From the paste to the list, in a window that has read nothing yet and then for other lengths; and from the click to the last item. */
async function pasteChapters({ gm }) {
  await gm.run(() => void game.facanha.pastePowers());
  const window = gm.window("Colar poderes");
  await window.locator(".fc-blank").waitFor();
  const lists = [];
  for (const count of [COUNT, 2 * COUNT, 4 * COUNT, COUNT]) {
    const start = performance.now();
    await window.locator("textarea").evaluate((area, value) => {
      Object.assign(area, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    }, chapter(count));
    await window.locator(`li:last-child > [data-show="${count - 1}"]`).waitFor({ state: "attached" });
    lists.push(performance.now() - start);
  }
  const start = performance.now();
  await window.locator("[type=submit]").click();
  await window.waitFor({ state: "detached", timeout: 300_000 });
  const creation = performance.now() - start;
  if ((await gm.run(() => game.items.size)) !== COUNT) throw new Error("Not every spell was created.");
  return { lists, creation };
}

/** @param {{ dist: string }} options */
export default async function ({ dist }) {
  const { parsePower, parsePowers } = await import(
    dist.startsWith("file:") ? `${dist}/importers.js` : pathToFileURL(join(dist, "importers.js")).href
  );
  const [few, many] = [COUNT, 4 * COUNT].map(chapter).map((text) => medianTime(() => parsePowers(text)));
  const hostile = UNITS.map((unit) => "Poder: ".padEnd(LONGEST, unit)).map((text) =>
    medianTime(() => parsePower(text, { ruleset: "alpha" })),
  );
  const { lists, creation } = await atTheTable(pasteChapters);
  return [
    { name: `parsePowers, ${COUNT} spells`, value: few, unit: "ms", limit: 500 },
    { name: "The same for four times as many, as a multiple", value: many / few, unit: "×", limit: 6 },
    {
      name: `parsePower, worst of ${UNITS.length} hostile texts of 20,000 characters`,
      value: Math.max(...hostile),
      unit: "ms",
      limit: 250,
    },
    { name: `${COUNT} spells, from the paste to their list, with drafts`, value: lists[0], unit: "ms", limit: 1000 },
    { name: `The same, ${2 * COUNT} spells`, value: lists[1], unit: "ms", limit: 2000 },
    { name: `The same, ${4 * COUNT} spells`, value: lists[2], unit: "ms", limit: 4000 },
    { name: `${COUNT} spells, from the click to the last item`, value: creation, unit: "ms", limit: 30_000 },
  ];
}
