import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { detect, parseAge, parseAlpha } from "../../../src/importers.ts";
import age from "../../fixtures/statblocks/age.json";
import alpha from "../../fixtures/statblocks/alpha.json";

const texts = [...age, ...alpha].map((block) => block.text);
const piece = fc.constantFrom(
  ...new Set(texts.flatMap((text) => text.split(/(?<=[\s,;(])/))),
  "\n",
  "(",
  "]",
  "-",
  "__proto__",
);
const edited = fc
  .tuple(fc.constantFrom(...texts), fc.array(fc.tuple(fc.nat(600), fc.nat(12), piece), { maxLength: 8 }))
  .map(([text, edits]) => edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text));
const anyText = fc.oneof(
  { arbitrary: edited, weight: 4 },
  fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary", maxLength: 200 }),
);

describe.each([
  ["parseAge", parseAge, age[0].text, alpha[0].text, (value) => Object.values(value.abilities)],
  ["parseAlpha", parseAlpha, alpha[0].text, age[0].text, ({ F, H, R, A, PdF }) => [F, H, R, A, PdF]],
])("%s", (_name, parse, own, foreign, numbersOf) => {
  test.each([[undefined], [null], [7], [{}], [["F1"]]])("%j is not text", (input) => {
    expect(parse(input).problem).toEqual({ code: "not-text" });
  });

  test.each(["", " \r\n\t", "\ufeff\u200b"])("%j is empty", (input) =>
    expect(parse(input).problem).toEqual({ code: "empty" }),
  );

  test("prose and the other game's block are not recognised", () => {
    expect(parse("Era uma vez 3 porquinhos.").problem).toEqual({ code: "unrecognised" });
    expect(parse(foreign).ok).toBe(false);
  });

  test("1,000,000 characters are read and one more is refused", () => {
    expect(parse(own.padEnd(1_000_000)).value).toEqual(parse(own).value);
    expect(parse(own.padEnd(1_000_001)).problem).toEqual({ code: "too-long" });
  });

  test("a block is found before and after a long story", () => {
    const story = "Ele anda a 3 metros do chão e come de tudo que acha.\n".repeat(900);
    expect(parse(`${story}\n${own}\n\n${story}`).value).toEqual(parse(own).value);
  });

  test("thousands of labelled numbers are refused by name", () => {
    expect(parse("Força 1 ".repeat(5000)).problem).toEqual({ code: "too-many" });
  });

  test("null corrections are none", () => expect(parse(own, null)).toEqual(parse(own)));

  test("any text gives whole numbers and a name, or a named problem", () => {
    const property = fc.property(anyText, (text) => {
      const result = parse(text);
      if (!result.ok) return result.problem.code === result.problems[0].code;
      return result.value.name !== "" && numbersOf(result.value).every(Number.isSafeInteger);
    });
    fc.assert(property, { seed: 2024, numRuns: 2000 });
  });
});

test.each([[null], [""], ["Uma receita de bolo com 3 ovos."]])("no ruleset is found in %j", (text) => {
  expect(detect(text).ruleset).toBeNull();
});
