import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePower, parsePowers } from "../../../src/importers.ts";
import more from "../../fixtures/statblocks/prose-more.json";
import samples from "../../fixtures/statblocks/prose.json";

/** What these say in so roundabout a way that it is not read. Missing it is allowed; misreading it is not. */
const UNREAD = {
  "more-45": ["test", "condition"],
  "more-47": ["rounds"],
  "more-95": ["test"],
  "review-25": ["rolePlay"],
  "review-35": ["rolePlay"],
  "review-49": ["rolePlay"],
};
const ALL = [...samples, ...more].map(({ expected, ...sample }) => ({
  ...sample,
  expected: Object.fromEntries(Object.entries(expected).filter(([key]) => !UNREAD[sample.id]?.includes(key))),
}));

/** What some words state, besides a name and a kind. */
const valueOf = (words) => ({
  ...parsePower(`Poder Novo: ${words}`, { ruleset: "alpha" }).value,
  name: undefined,
  kind: undefined,
});
const wrap = (text, width) => text.replace(new RegExp(`(?=[^\\n]{${width + 1}})([^\\n]{20,${width}}) `, "g"), "$1\n");

describe("parsePower", () => {
  test.each(ALL)("$id", ({ text, ruleset, expected }) => {
    expect(parsePower(text, { ruleset }).value).toStrictEqual(expected);
  });

  test.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["bold labels", (text) => text.replace(/^([^\n:.]{2,30}:)/gm, "**$1**")],
    ["blank lines between lines", (text) => text.replace(/(?<!-)\n/g, "\n\n")],
    ["a narrow column", (text) => text.replace(/[^\n]+$/, (body) => wrap(body, 44))],
    ["a wide column", (text) => text.replace(/[^\n]+$/, (body) => wrap(body, 70))],
  ])("%s change nothing", (_name, change) => {
    for (const { id, text, ruleset, expected } of ALL)
      expect.soft(parsePower(change(text), { ruleset }).value, id).toStrictEqual(expected);
  });

  test.each([
    ["ataca com FA = H + 1d para cada 2 PMs gastos.", { formula: "H+(PM/2)d6" }],
    ["a FA é fixa: FA = 12.", { formula: "12" }],
    ["chama 1d lobos, que chegam em 2 turnos.", {}],
    ["custa 2 PMs a menos lançar magias de fogo.", {}],
    ["ganha FA+2 contra alvos indefesos.", {}],
    ["ataca com FA = 2 x H + 1d.", {}],
    ["cura quem estiver paralisado, cego ou envenenado, por 4 PMs.", { mana: [4, 4] }],
    ["a vítima não pode agir por 2 turnos.", { rounds: 2 }],
    ["a vítima fica cega por 1d turnos.", { condition: "blind" }],
    ["gasta 1 PM.\nExemplo: um mago lança isto. Ele ataca com FA=2d+3.", { mana: [1, 1], rolePlay: true }],
  ])("%s", (words, expected) => expect(valueOf(words)).toEqual(expected));

  test("every word is in one span, and an example is prose", () => {
    const { text, spans } = parsePower(more[2].text, more[2]).details;
    const wordsOf = (meaning) =>
      spans.filter((span) => span.meaning === meaning).map(({ start, end }) => text.slice(start, end));
    expect(wordsOf("name")).toEqual(["Mão de Marreta"]);
    expect(wordsOf("field")).toEqual(["(2 pontos).", "1 PM", "FA = F + H + 1d + 2"]);
    expect(wordsOf("prose").at(-1)).toContain("consegue FA 11");
  });

  test("the text decides the game when none is given, or it is asked for", () => {
    expect(parsePower(samples[1].text).value).toEqual(samples[1].expected);
    expect(parsePower(samples[2].text, null).value).toEqual(samples[2].expected);
    expect(parsePower("Sono: dorme muito.").problem).toEqual({ code: "ambiguous", field: "ruleset" });
    expect(parsePower(samples[1].text, { ruleset: "constructor" }).problem).toEqual({
      code: "invalid",
      field: "ruleset",
    });
  });

  test.each([
    [undefined, { code: "not-text" }],
    [" \n", { code: "empty" }],
    [`Longa: ${"a ".repeat(10_000)}`, { code: "too-long" }],
    [
      "A vítima precisa passar em um teste de R para não ficar cega até o fim da luta.",
      { code: "missing", field: "name" },
    ],
    [`${samples[0].text}\n\n${samples[4].text}`, { code: "several-blocks" }],
  ])("bad input %#", (text, problem) => expect(parsePower(text, { ruleset: "alpha" }).problem).toEqual(problem));

  test("no edit makes it throw, or leaves a word outside the spans", () => {
    const texts = ALL.map(({ text }) => text);
    const piece = fc.constantFrom(...new Set(texts.flatMap((text) => text.split(/(?<=[\s,;(])/))), "\n", "(", "-", ":");
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(12), piece), { maxLength: 8 });
    const holds = (sample, changes, ruleset) => {
      const edited = changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), sample);
      const { text = "", spans = [] } = parsePower(edited, { ruleset }).details ?? {};
      const letters = (words) => words.replace(/[^\p{L}\d]/gu, "");
      expect(letters(spans.map(({ start, end }) => text.slice(start, end)).join(""))).toBe(letters(text));
    };
    fc.assert(fc.property(fc.constantFrom(...texts), edits, fc.constantFrom("age", "alpha"), holds), {
      seed: 7,
      numRuns: 400,
    });
  });
});

describe("parsePowers", () => {
  test.each(["age", "alpha"])("a chapter of every %s sample gives each as it reads alone", (ruleset) => {
    const own = ALL.filter((sample) => sample.ruleset === ruleset);
    const chapter = parsePowers(own.map(({ text }) => text).join("\n\n"));
    expect(chapter.ruleset).toBe(ruleset);
    expect(chapter.powers.map(({ value }) => value)).toEqual(own.map(({ expected }) => expected));
  });

  test.each(["spell", "advantage", "ability"])(
    "each %s is found with no blank lines, and among page numbers",
    (kind) => {
      const own = ALL.filter(({ ruleset, expected }) => ruleset === "alpha" && expected.kind === kind);
      const text = own.map((sample, index) => sample.text + (index % 3 ? "" : `\n${80 + index}`)).join("\n");
      expect(parsePowers(text, { ruleset: "alpha" }).powers.map(({ value }) => value)).toEqual(
        own.map(({ expected }) => expected),
      );
    },
  );

  test("a heading gives its kind, and what stands before the first name is reported", () => {
    const { powers, skipped } = parsePowers(
      "Este capítulo traz as manobras que qualquer um dos heróis pode usar na hora da briga.\n\nFaçanhas de Combate\n2 Tranco: o alvo fica caído.\n3 Poeira: o alvo fica cego por 1 rodada.\n\nTalentos\nMão Leve\nNovato: você abre trancas.\nMestre: você abre cofres.",
      { ruleset: "age" },
    );
    expect(powers.map(({ value, details }) => [value.name, value.kind, details.stuntPoints])).toEqual([
      ["Tranco", "stunt", 2],
      ["Poeira", "stunt", 3],
      ["Mão Leve", "talent", undefined],
    ]);
    expect(skipped).toEqual([expect.stringMatching(/^Este capítulo/)]);
  });

  test("a name is found with only brackets or a label after it", () => {
    const text =
      "Boa Prosa (1 ponto) Todos ouvem você.\nLume Escola: Branca. Custo: 1 PM. Alumia o caminho todo, de ponta a ponta.\n\nCuidado: atrai mariposas.";
    expect(parsePowers(text).powers.map(({ value }) => [value.name, value.kind])).toEqual([
      ["Boa Prosa", "advantage"],
      ["Lume", "spell"],
    ]);
  });

  test("more than 2,000 are refused", () => {
    expect(parsePowers("Voo Curto (1 ponto): voa.\n".repeat(2001)).problem).toEqual({ code: "too-many" });
  });
});
