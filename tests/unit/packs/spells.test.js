/** The 3D&T spells against the table that they were written from. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { SCHOOLS } from "#alpha/rules/spell.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { readRule } from "#engine/powers/read.ts";
import { plainName, referencesIn } from "#engine/powers/references.ts";
import { packDocuments } from "../../../tools/build/packs-documents.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const documents = packDocuments(JSON.parse(read("system.json")).packs.find(({ name }) => name === "alpha-items"));
const spells = documents.filter(({ type }) => type === "alpha-spell");
const ROWS = read("tests/fixtures/alpha-spells.txt")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("|"));

const FOLDERS = {
  white: "Branca",
  black: "Negra",
  water: "Elemental: água",
  air: "Elemental: ar",
  fire: "Elemental: fogo",
  earth: "Elemental: terra",
  spirit: "Elemental: espírito",
};

const rulesOf = ({ system }) => (system.rules ?? []).map((one) => readRule(VOCABULARY, one).rule);
const usesOf = (spell) => rulesOf(spell).filter(({ when }) => when.type === "use");
const acts = (spell) => rulesOf(spell).some((rule) => rule.do.some((word) => !VOCABULARY.of("do", word).reminds));

/** What a spell's own uses may cost. A button that needs the spell to be on is no casting of it. */
function pricesOf(spell) {
  const castings = usesOf(spell).filter((rule) => !rule.if.some(({ type }) => ["active", "carried"].includes(type)));
  const words = castings.flatMap(({ cost }) => cost.filter(({ type }) => type.startsWith("mana")));
  const amounts = words.flatMap(({ amount, least, step, most }) => [amount ?? least ?? step, amount ?? most]);
  if (!words.length) amounts.push(castings.length ? 0 : spell.system.cost);
  return { least: Math.min(...amounts), most: Math.max(...amounts), each: words.map(({ each }) => each) };
}

function lastingOf(spell) {
  const type = usesOf(spell)[0].until?.type;
  if (!type) return "I";
  if (type.startsWith("kept")) return "S";
  return type === "lifted" ? "P" : "T";
}

/** Where the table's duration is not that of the rule's effect. */
const LASTS = {
  // The spell is over at once, and what it leaves has a time of its own.
  "Bola de Lama": "T",
  "Comando de Khalmyr": "T",
  "Dardos da Agonia": "T",
  "Fios de Gelo": "T",
  // What it has done stays done, with no effect to show for it.
  "Cancelamento Superior": "I",
  Consertar: "I",
  "A Nulificação Total de Talude": "I",
  Permanência: "I",
  // Paid by the hour; images that last while their maker can act; kept up while touching.
  "Corpo Elemental": "T",
  Reflexos: "I",
  "Roubo de Magia": "S",
};

describe("the spells", () => {
  it("are at least 170, and 125 have rules that act, without those made for Façanha", () => {
    const core = spells.filter(({ system }) => !system.description.includes("Criada para o Façanha"));
    expect(ROWS).toHaveLength(162);
    expect(core.length).toBeGreaterThanOrEqual(170);
    expect(core.filter(acts).length).toBeGreaterThanOrEqual(125);
  });

  it.each(ROWS)("%s is as its row says", (name, listed, price, lasts, sources) => {
    const [spell, twin] = spells.filter((one) => one.name === name);
    expect(twin).toBeUndefined();
    const schools = listed === "any" ? SCHOOLS : listed.split(" ");
    expect(spell.system.schools).toEqual(schools);
    const folder = documents.find(({ _id }) => _id === spell.folder);
    expect(folder.name).toBe(schools.length < 5 ? FOLDERS[schools[0]] : "Muitas escolas");
    expect(spell.system.description.includes("Não confirmada")).toBe(sources === "1");

    const [, least, most = least, open, each] = /^(\d+)?(?:-(\d+))?(\+)? ?(\w+)?$/.exec(price);
    const own = pricesOf(spell);
    if (least) expect(own.least).toBe(Number(least));
    if (least && !open) expect(own.most).toBe(Number(most));
    expect(own.each.some((one) => /turn/i.test(one))).toBe(each === "turn");
    expect(own.each.includes("forGood")).toBe(each === "forGood");
    if (acts(spell)) expect(lastingOf(spell)).toBe(LASTS[name] ?? lasts);
  });

  it("are told by type from a trait of the same name, wherever a rule requires or bars one", () => {
    const traits = documents.filter(({ type, system }) => system && type !== "alpha-spell");
    const shared = spells.flatMap(({ name }) => (traits.some((one) => one.name === name) ? plainName(name) : []));
    expect(shared).toContain("invisibilidade");
    const words = traits.flatMap(rulesOf).flatMap((rule) => rule.do);
    const named = words.filter(({ type }) => type === "requires" || type === "barred").flatMap(referencesIn);
    expect(named.filter(({ name, type }) => !type && shared.includes(plainName(name)))).toEqual([]);
  });
});
