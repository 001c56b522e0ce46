import { afterAll, describe, expect, test, vi } from "vitest";
import { examples as ageExamples } from "#age/examples.ts";
import { VOCABULARY as AGE } from "#age/vocabulary.ts";
import { examples as alphaExamples } from "#alpha/examples.ts";
import { VOCABULARY as ALPHA } from "#alpha/vocabulary.ts";
import { readRule } from "#engine/powers/read.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { readTexts } from "../../../tools/build/languages.js";

const texts = readTexts();

afterAll(() => vi.unstubAllGlobals());

describe.each([
  ["AGE", AGE, ageExamples],
  ["3D&T", ALPHA, alphaExamples],
])("%s", (_game, vocabulary, examples) => {
  test.each([0, 1])("every example can be played, and reads as a whole sentence in language %i", (language) => {
    const i18n = { has: (key) => texts.has(key), localize: (key) => texts.get(key)?.[language] ?? key };
    vi.stubGlobal("game", { i18n });
    expect(examples()).not.toEqual([]);
    for (const { label, rule } of examples()) {
      expect(readRule(vocabulary, rule).problems, label).toEqual([]);
      expect(`${label} ${sentenceOf(vocabulary, rule)}`).not.toMatch(/FACANHA|[{}[\]…]/);
    }
  });
});
