import { describe, expect, test } from "vitest";
import { detect, parseAge, parseAlpha } from "../../../src/importers.ts";
import age from "../../fixtures/statblocks/age.json";
import alpha from "../../fixtures/statblocks/alpha.json";

const same = (value) => value;
const lower = (value) => JSON.parse(JSON.stringify(value).toLowerCase());
const unaccented = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
const eachLine = (change) => (text) => text.split(/\r?\n/).map(change).join("\n");
const belowName = (change) => (text) => text.replace(/\n[^]*/, change);
const wrap = (width) =>
  eachLine((line, i) =>
    i && !line.startsWith("Nome") ? line.replace(new RegExp(`(.{${width},}?) `, "g"), "$1\n") : line,
  );

/** Name → [how the text changes, what the comparison then ignores]. */
const VARIATIONS = {
  "as printed": [same],
  "CRLF and a byte-order mark": [(text) => `\ufeff${text.replace(/\r?\n/g, "\r\n")}`],
  "CR alone": [(text) => text.replace(/\r?\n/g, "\r")],
  "upper case": [(text) => text.toUpperCase(), lower],
  "lower case": [(text) => text.toLowerCase(), lower],
  "decomposed accents": [(text) => text.normalize("NFD")],
  "no accents": [unaccented, (value) => JSON.parse(unaccented(JSON.stringify(value)))],
  "UTF-8 read as Latin-1": [(text) => Buffer.from(text.replace(/[–•]/g, "-")).toString("latin1")],
  "odd spaces": [(text) => text.replaceAll(" ", "\u00a0\u2009")],
  tabs: [(text) => text.replaceAll(" ", "\t")],
  "minus signs": [(text) => text.replace(/[-–]/g, "−")],
  "zero-width characters and soft hyphens": [
    (text) => text.replace(/(\p{L}{3})(?=\p{L})(?![^[]*\])/gu, "$1\u00ad\u200b"),
  ],
  "hyphenated line ends": [belowName((text) => text.replace(/(?<=\s\p{Lu}\p{Ll}{3})(?=\p{Ll}{4})/gu, "-\n"))],
  indented: [eachLine((line) => `    ${line}  `)],
  quoted: [eachLine((line) => `> ${line}`)],
  "Markdown bold": [eachLine((line) => line && `**${line}**`)],
  "a code fence": [(text) => `\`\`\`\n${text}\n\`\`\``],
  BBCode: [(text) => `[quote][color=#333]${text}[/color][/quote]`],
  "HTML line breaks": [(text) => `<div><p>${text.replace(/\r?\n/g, "<br>")}</p></div>`],
  "blank lines between lines": [(text) => text.replace(/(?:\r?\n)+/g, "\n\n")],
  "page furniture": [(text) => `Capítulo 4: Bestiário\n112\n\n${text}\n\n113\nwww.example.com\nPágina 3 de 9`],
  "lines broken at 12": [wrap(12)],
  "lines broken at 25": [wrap(25)],
  "lines broken at 40": [wrap(40)],
};

describe.each([
  ["age", parseAge, age],
  ["alpha", parseAlpha, alpha],
])("%s blocks", (ruleset, parse, blocks) => {
  describe.each(Object.entries(VARIATIONS))("%s", (_name, [change, blur = same]) => {
    test.each(blocks)("$id", ({ text, expected }) => {
      const result = parse(change(text));
      if (expected.problem) return expect(result.problem).toEqual(expected.problem);
      expect(result.problem).toBeUndefined();
      // A list that a fixture leaves out is empty.
      const lists = ruleset === "alpha" ? { advantages: [], disadvantages: [], skills: [] } : {};
      expect(blur(result.value)).toEqual(blur({ ...lists, ...expected }));
    });
  });

  test.each(blocks)("finds the ruleset and language of $id", ({ id, text }) => {
    expect(detect(text)).toMatchObject({ ruleset, language: id.startsWith("en-") ? "en" : "pt-BR" });
  });
});
