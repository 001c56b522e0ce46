/** The compendia's rules, as their sentences read in both languages. */
import { readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { VOCABULARY as age } from "#age/vocabulary.ts";
import { VOCABULARY as alpha } from "#alpha/vocabulary.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { readTexts } from "../../../tools/build/languages.js";
import { packDocuments } from "../../../tools/build/packs-documents.js";

const texts = readTexts();
const { packs } = JSON.parse(readFileSync(new URL("../../../system.json", import.meta.url), "utf8"));
const items = packs.flatMap((pack) => packDocuments(pack)).flatMap((one) => [one, ...(one.items ?? [])]);

const said = [0, 1].flatMap((language) => {
  vi.stubGlobal("game", {
    i18n: { has: (key) => texts.has(key), localize: (key) => texts.get(key)?.[language] ?? key },
  });
  return items.flatMap(({ name, type, system }) =>
    (system?.rules ?? []).map((rule) => ({ name, text: sentenceOf(type.startsWith("age") ? age : alpha, rule) })),
  );
});

afterAll(() => vi.unstubAllGlobals());

test.each([
  ["a mark or a blank left in", /[{}[\]…]|\((e?s)\)|FACANHA/],
  ["a name where a number of its own unit goes", /\b(PM|MP)(\/\d+)? (PM|MP|turnos?|turns?)\b|(dano|damage)\/\d/],
  ["a count of dice in brackets", /\)d/],
  ["PM as a bonus", /[:,] [+−](PM|MP)\b/],
  ["a characteristic as a number of PM", /\b(a|to) [^,:]*\b[FHRA] (PM|MP)\b/],
  ["nothing as a length of time, or as a factor", /\b0 (dias|horas|days|hours)|× 0\b/],
  ["a plural after 1", /\b1 (dias|horas|turnos|rodadas|vezes|days|hours|turns|rounds|times)/],
  ["a hyphen for a minus", / -\d/],
  ["a price that is none", /paga (nenhuma|0 PM)|pay (no |0 MP)/],
  ["a number that becomes itself", /\b(\w+) (passa a ser|becomes) \1\b/],
  ["a name that only a formula knows", /PMativos|activeMP/],
  ["no health as a share", /\b0%/],
  ["an opponent where there is a target", /^(Ao usar|On use)[^:]*(oponente|opponent)/],
  ["a limit joined to a condition", / (e uma vez|and once) /],
  ["a preposition said twice", /\bem \S+ em (PM|combate)/],
  ["a school as a material", /magias de (Branca|Negra)|spells of (White|Black)/],
  ["a list in the other language", /\b(is|counts as|test) [^:]* ou /],
])("no sentence has %s", (_fault, pattern) => {
  expect(said.length).toBeGreaterThan(1000);
  // What is quoted is its author's own text.
  expect(said.filter(({ text }) => pattern.test(text.replace(/“.*?”/g, "")))).toEqual([]);
});

test.each([
  ["Dependência", "perde 1 de R por dia.", "loses 1 R each day."],
  ["Bateria", "aguenta 2 × R horas, e depois perde 1 de F e R por hora.", "and then loses 1 F and R each hour."],
  ["Cancelamento de Magia", "que custou até 1 PM a cada 2 PM gastos", "that cost up to 1 MP for every 2 MP spent"],
  ["Cura Mágica", "cura 1d PV a cada 2 PM gastos", "heals 1d HP for every 2 MP spent"],
  ["Proteção Mágica Superior", "+1 em A por PM gasto", "+1 to A for each MP spent"],
  ["Sopro do Boitatá", "2d6 + (1d6 por PM além de 4) + Magia", "2d6 + (1d6 for each MP beyond 4) + Magic"],
  ["Toque de Energia", "paga de 1 PM até o valor de A:", "pay from 1 MP up to the value of A:"],
  ["A Lança Infalível de Talude", "faz 1 ataque por PM gasto, somando", "makes 1 attack for each MP spent, adding"],
  ["Dragão", "Ao usar, sem gastar ação: ataca", "On use, taking no action: attacks"],
  ["Conexão Sombria", "conta só um décimo", "counts only a tenth"],
  ["Fantasma", "dano sofrido cai a zero.", "damage taken falls to zero."],
  ["Elfo", "Conta como elfo e semi-humano; +1 em H.", "Counts as elfo and semi-humano; +1 to H."],
  ["Meio-Orc", "ter Genialidade ou Memória Expandida.", "have Genialidade or Memória Expandida."],
  ["Magia Elemental", "das escolas Água, Ar,", "Earth and Spirit schools."],
  ["Rasteira", "Ao acertar, uma vez por combate, se o ataque", "On a hit, once a fight, if the attack"],
  ["Café de Tropeiro", "tira 1 de fadiga.", "takes 1 off fatigue."],
  ["Fúria", "um teste simples de R anula.", "a plain test of R cancels it."],
])("%s reads as a person would write it", (name, ...phrases) => {
  const all = said.flatMap((one) => (one.name === name ? one.text : [])).join("\n");
  for (const phrase of phrases) expect(all).toContain(phrase);
});
