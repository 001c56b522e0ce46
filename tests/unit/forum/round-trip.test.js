import fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import { ageOutline } from "../../../src/statblocks/age/paste/layout.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import { alphaOutline } from "../../../src/statblocks/alpha/paste/layout.ts";
import { readCodes, withCode } from "../../../src/statblocks/forum/code.ts";
import { FORMATS, outlinePost, writePost } from "#statblocks/common/post.ts";
import { t } from "#host/text.ts";
import { detect, parseAge, parseAlpha } from "../../../src/importers.ts";
import { readTexts } from "../../../tools/build/languages.js";
import { mapAge } from "#statblocks/age/text/map.ts";
import { TRAITS as alphaTraits } from "#statblocks/alpha/text/catalogue.ts";

const texts = readTexts();
const speak = (index) => vi.stubGlobal("game", { i18n: { localize: (key) => texts.get(key)[index] } });
afterAll(() => vi.unstubAllGlobals());

const RUNS = { seed: 6, numRuns: 100 };
const between = (min, max) => fc.integer({ min, max });
const each = (keys, arbitrary) =>
  fc.record(Object.fromEntries(keys.map((key) => [key, arbitrary])), { noNullPrototype: true });
const word = fc.constantFrom("Onça", "Ferrão", "Zé", "Pedra-Sabão", "Coração", "Thorn", "Vigília", "D'Ávila", "Ímã");
const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
const names = fc.uniqueArray(name, { maxLength: 4 });
const pool = fc.tuple(between(0, 200), between(1, 200)).map(([a, b]) => ({ value: Math.min(a, b), max: b }));
const format = fc.constantFrom(...FORMATS);

function write(title, outline, pools, as) {
  const figures = Object.entries(pools).map(([key, { value, max }]) => ({ label: t(key), value: `${value}/${max}` }));
  return writePost(outlinePost(title, { ...outline, ratings: [...figures, ...outline.ratings] }), as);
}

describe.each([
  ["pt-BR", 0],
  ["en", 1],
])("a stat block written in %s", (language, index) => {
  test("reads back as the same AGE character", () => {
    speak(index);
    const damage = fc
      .tuple(between(1, 9), between(-3, 12))
      .map(([dice, bonus]) => `${dice}d6${bonus > 0 ? "+" : ""}${bonus || ""}`);
    const facts = fc.record({
      attributes: each(ATTRIBUTES, between(0, 10)),
      size: fc.constantFrom("small", "medium", "huge"),
      extra: fc.boolean(),
      ...Object.fromEntries(["defense", "reduction", "speed", "spellpower"].map((key) => [key, between(0, 30)])),
      attacks: fc.array(
        fc.record({ name, bonus: between(-5, 20), damage, reach: fc.constantFrom("", "8 m", "20/40 m") }),
        { maxLength: 4 },
      ),
      lists: each(["focuses", "talents", "spells", "equipment"], names),
    });
    const check = (title, sheet, health, mana, as) => {
      const text = write(title, ageOutline(sheet), { "Age.Health": health, "Age.Mana": mana }, as);
      const { value, details, problem } = parseAge(text);
      expect(problem).toBeUndefined();
      expect(detect(text)).toMatchObject({ ruleset: "age", language });
      const { defense, reduction: armor, speed, spellpower, lists } = sheet;
      expect(mapAge(value, details)).toEqual({
        changes: [],
        value: {
          name: title,
          attributes: sheet.attributes,
          focuses: lists.focuses,
          totals: { health: health.max, mana: mana.max, defense, armor, speed, spellpower },
          attacks: sheet.attacks.map(({ reach, ...attack }) => ({
            ...attack,
            range: reach || null,
            penetrating: false,
          })),
        },
      });
      const { talents, spells, equipment } = lists;
      expect(details).toMatchObject({
        talents,
        spells,
        equipment,
        current: { health: health.value, mana: mana.value },
      });
    };
    fc.assert(fc.property(name, facts, pool, pool, format, check), RUNS);
  });

  test("reads back as the same 3D&T character", () => {
    speak(index);
    const traits = (kind) =>
      fc.uniqueArray(fc.constantFrom(...alphaTraits.filter((trait) => trait.kind === kind)), {
        maxLength: kind === "unique" ? 1 : 5,
      });
    const kinds = ["unique", "advantage", "disadvantage", "skill"];
    const facts = fc.record({
      characteristics: each(["F", "H", "R", "A", "PdF"], between(0, 20)),
      damageTypes: each(["F", "PdF"], fc.constantFrom("cutting", "fire", "sonic")),
      scale: fc.constantFrom("ningen", "sugoi", "kiodai", "kami"),
      lists: fc.record({
        ...Object.fromEntries(kinds.map((kind) => [kind, traits(kind)])),
        spell: names.map((list) => list.map((one) => ({ name: one }))),
      }),
    });
    const check = (title, sheet, pv, pm, as) => {
      const text = write(title, alphaOutline(sheet), { "Alpha.Health": pv, "Alpha.Mana": pm }, as);
      const { value, details } = parseAlpha(text);
      expect(detect(text)).toMatchObject({ ruleset: "alpha", language });
      expect(value).toMatchObject({ name: title, ...sheet.characteristics, pv: pv.max, pm: pm.max });
      expect(details.current).toEqual({ pv: pv.value, pm: pm.value });
      expect(details.scale ?? "ningen").toBe(sheet.scale);
      const brief = ({ name, kind }) => [name, kind];
      expect(details.traits.map(brief)).toEqual(kinds.flatMap((kind) => sheet.lists[kind].map(brief)));
      expect(details.spells).toEqual(sheet.lists.spell.map((spell) => spell.name));
    };
    fc.assert(fc.property(name, facts, pool, pool, format, check), RUNS);
  });
});

describe("a sheet's code", () => {
  const anyText = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("[b]F2[/b]", "<p>x</p>", "**a** _b_", "[/code]"),
  );
  const post = fc.record({
    title: anyText,
    lines: fc.array(fc.array(fc.record({ text: anyText, bold: fc.boolean() }))),
  });
  const FORUMS = [
    (text) => text,
    (text) => `\ufeffPostado por alguém\r\n${text.replaceAll("\n", "\r\n")}\r\nResponder`,
    (text) => text.replace(/^/gm, "> "),
    (text) => text.replace("[spoiler][code]", "Spoiler:\nCódigo:\n").replace(/\[\/code\]\[\/spoiler\]$/, ""),
  ];

  test("gives back whatever it was made from, whatever the names and the page around it", async () => {
    const check = async (written, value, as, forum) => {
      const text = await withCode(`Ficha\n${writePost(written, as)}\nCódigo:`, value, as);
      expect((await readCodes(forum(text))).codes).toEqual([
        { value: JSON.parse(JSON.stringify(value)), intact: true },
      ]);
    };
    await fc.assert(fc.asyncProperty(post, fc.jsonValue(), format, fc.constantFrom(...FORUMS), check), RUNS);
  });

  test("tells of an edited number or sign, and of a code that is cut or changed", async () => {
    const text = await withCode("Iara\nForça 2\nGarra: +1, 1d6\nCódigo:", { name: "Iara" }, "plain");
    const codeIn = async (pasted) => (await readCodes(pasted)).codes[0];
    expect(await codeIn(text.replace("Força 2", "Força 3"))).toEqual({ value: { name: "Iara" }, intact: false });
    expect(await codeIn(text.replace("+1", "−1"))).toMatchObject({ intact: false });
    expect(await codeIn(text.slice(0, -12))).toEqual({ intact: false });
    expect(await codeIn(text.replace(/(?<=\{.{20})./, "!"))).toEqual({ intact: false });
    expect((await readCodes(text.slice(0, -12))).rest.trim()).toBe("Iara\nForça 2\nGarra: +1, 1d6\nCódigo:");
  });

  test("is not unpacked beyond any character's size", async () => {
    expect((await readCodes(await withCode("Iara", "x".repeat(3_000_000), "plain"))).codes).toEqual([
      { intact: false },
    ]);
  });

  test("users' text never becomes BBCode", () => {
    const check = (written) => {
      expect(writePost(written, "bbcode").replace(/\[b\]([^[\]]*)\[\/b\]/g, "$1")).not.toMatch(/[[\]]/);
    };
    fc.assert(fc.property(post, check), RUNS);
  });
});
