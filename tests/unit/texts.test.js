import { expect, test } from "vitest";
import { filesIn, read } from "../../tools/build/files.js";
import { readTexts } from "../../tools/build/languages.js";

const texts = readTexts();
const keys = [...texts.keys()];

test("every text that a template names exists", () => {
  const named = [
    ...filesIn("templates", /\.hbs$/).flatMap((file) => [...read(file).matchAll(/["']FACANHA\.([\w.-]*\w)["']/g)]),
  ].map(([, key]) => `FACANHA.${key}`);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !texts.has(key) && !keys.some((other) => other.startsWith(`${key}.`)))).toEqual([]);
});

test("both languages fill the same slots", () => {
  const slots = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  expect([...texts].filter(([, [pt, en]]) => !pt || !en || slots(pt) !== slots(en))).toEqual([]);
});
