import { describe, expect, test } from "vitest";
import { detect, parseAge, parseAlpha } from "../../../src/importers.ts";
import layouts from "../../fixtures/statblocks/layouts.json";
import moreLayouts from "../../fixtures/statblocks/more-layouts.json";

const same = (value) => value;
const lower = (value) => JSON.parse(JSON.stringify(value).toLowerCase());

/** Name → [how the text changes, what the comparison then ignores]. */
const VARIATIONS = {
  "as printed": [same],
  "upper case": [(text) => text.toUpperCase(), lower],
  "lower case": [(text) => text.toLowerCase(), lower],
  CRLF: [(text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`],
  "CR alone": [(text) => text.replaceAll("\n", "\r")],
  "doubled spaces": [(text) => text.replaceAll(" ", " \u00a0")],
  tabs: [(text) => text.replaceAll(" ", "\t")],
  indented: [(text) => text.replace(/^.*$/gm, "   $&  ")],
  "blank lines between lines": [(text) => text.replace(/\n+/g, "\n\n")],
  "no blank lines": [(text) => text.replace(/\n+/g, "\n")],
  "decomposed accents": [(text) => text.normalize("NFD")],
  quoted: [(text) => text.replace(/^/gm, "> ")],
};

describe.each(Object.entries(VARIATIONS))("%s", (_name, [change, blur = same]) => {
  test.each([...layouts, ...moreLayouts])("$id", ({ game, text, corrections, expected, expectedDetails = {} }) => {
    const { value, details, problem } = (game === "age" ? parseAge : parseAlpha)(change(text), corrections);
    expect(problem).toBeUndefined();
    expect(blur(Object.fromEntries(Object.keys(expected).map((key) => [key, value[key]])))).toEqual(blur(expected));
    expect(blur(details)).toMatchObject(blur(expectedDetails));
    expect(detect(change(text)).ruleset).toBe(game);
  });
});
