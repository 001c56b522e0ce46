/**
 * Every word of a sentence that the editor accepts must matter. The sentence is played against itself without that
 * word, in the same situations and with the same dice, until the two differ in something that a table would see.
 * `SENTENCES=5 SEED=2 npx vitest run tests/unit/sentences` looks further, and also lists the odd sentence whose
 * words undo each other.
 */
import { describe, expect, test } from "vitest";
import { seeded } from "#engine/memory.ts";
import { faultsOf } from "#engine/powers/read.ts";
import { PARTS, wordsIn } from "#engine/powers/rule.ts";
import { readTexts } from "../../../tools/build/languages.js";
import { AGE_STAGE } from "./age.js";
import { ALPHA_STAGE } from "./alpha.js";
import { hash, sentenceWith, wordsOf } from "./sentences.js";
import { play } from "./stage.js";

/** How many accepted sentences each word of the vocabulary is in, at least. */
const EACH = Number(process.env.SENTENCES ?? 1);
const SEED = Number(process.env.SEED ?? 1);
const SITUATIONS = Number(process.env.SITUATIONS ?? 150);

const CONTROL = { type: "remind", text: "control" };

/** The same sentence for nothing, so that being charged cannot pass for an effect. It must still be picked. */
function free(rule) {
  if (!rule.cost) return rule;
  const fixed = JSON.parse(JSON.stringify(rule).replaceAll('"PM"', '"2"'));
  if (fixed.to?.type === "zonePerMana") fixed.to.type = "zone";
  return { ...fixed, cost: [{ type: "mana", amount: "0" }] };
}

/** A condition that is true whenever the rest of its sentence applies. The sentence still does what it says. */
function goesWithoutSaying({ when, if: [fact], cost, do: verbs, until }) {
  // It says whose the rule is, and so may come to the same on its holder.
  if (fact.type === "carried") return true;
  if (fact.type === "uses") return ["fightStart", "resting"].includes(when.type) && fact.per !== "day";
  if (fact.type === "armored" && !fact.not)
    return verbs.some(({ type, value }) => type !== "add" && value === "reduction");
  const isOfTest = ["characteristic", "skill", "situation"].includes(fact.type);
  if (isOfTest) return verbs.some(({ value }) => value === "testF");
  // Whoever hits or keeps something up is standing.
  if (fact.type === "standing" && !fact.not && (when.type === "hit" || until?.type.startsWith("kept"))) return true;
  // Whoever pays or defends is in a state to.
  return (
    (Boolean(cost) || when.type === "defending") && (fact.type === "standing" || (fact.type === "status" && fact.not))
  );
}

/** For each word but the moment: the sentence, and the sentence without it. */
function* variantsOf(rule, { unplayed, usualAction }) {
  if (rule.do.some(({ type }) => unplayed.includes(type))) return;
  // The stage picks and uses a rule by its place on the item, and a carried one has another.
  const isChosen = rule.cost || rule.when.type === "use";
  if (isChosen && rule.if?.some(({ type }) => type === "carried")) return;
  for (const [index, word] of rule.do.entries())
    yield [word, free(rule), { ...free(rule), do: free(rule).do.with(index, CONTROL) }];
  if (rule.if && !goesWithoutSaying(rule)) yield [rule.if[0], free(rule), { ...free(rule), if: rule.if.slice(1) }];
  for (const part of ["cost", "to", "resisted", "until"]) {
    const [word] = wordsIn(rule, part);
    // "On oneself" is what a rule means when it names nobody, and a price of 0 is meant to be none.
    if (!word || word.type === "self" || word.amount === "0") continue;
    // In 3D&T, using a power takes the action unless its rule says otherwise.
    if (word.type === "action" && word.kind === usualAction && rule.when.type === "use") continue;
    // An attack's targets are ticked in its dialog, where this word only suggests them.
    if (part !== "to" || !rule.do.some(({ type }) => type === "attack")) yield [word, rule, { ...rule, [part]: null }];
  }
}

function differs(game, holder, words, one, other) {
  for (let seed = 0; seed < SITUATIONS; seed++) {
    const theirs = play(game, holder, other, words, seed);
    for (const seen of play(game, holder, one, words, seed)) if (seen !== theirs.next().value) return true;
  }
  return false;
}

const shortly = (rule) =>
  wordsOf(rule)
    .map((word) => Object.values(word).join(" "))
    .join(" | ");

describe.each([
  ["AGE", AGE_STAGE],
  ["3D&T", ALPHA_STAGE],
])("a sentence of %s", (_name, game) => {
  const { vocabulary } = game;
  const [accepted, reasons] = [[], new Set()];
  const all = [...PARTS, "value"].flatMap((part) => vocabulary.all(part));
  const unused = all.filter((wanted) => {
    let found = 0;
    for (let tries = 0; found < EACH && tries < 20_000 * EACH; tries++) {
      const random = seeded(hash(`${SEED} ${wanted.part} ${wanted.type} ${tries}`));
      const rule = sentenceWith(vocabulary, wanted, random);
      const holder = game.holderFor(rule, random);
      const faults = faultsOf(vocabulary, rule, holder);
      for (const { key } of faults) reasons.add(key);
      if (!faults.length) found += Math.sign(accepted.push({ rule, holder }));
    }
    return found < EACH;
  });

  test("can be made with every word, and is refused only with a reason in both languages", () => {
    const texts = readTexts();
    expect(unused.map(({ type }) => type)).toEqual([]);
    expect([...reasons].filter((key) => texts.get(`FACANHA.${key}`)?.filter(Boolean).length !== 2)).toEqual([]);
  });

  test("that is accepted has no word that changes nothing", { timeout: 600_000 }, () => {
    const idle = [];
    for (const { rule, holder } of accepted) {
      for (const [word, one, other] of variantsOf(rule, game)) {
        if (differs(game, holder, wordsOf(rule), one, other)) continue;
        idle.push(`${word.type} in ${holder}: ${shortly(rule)}`);
        break;
      }
    }
    expect(idle.join("\n")).toBe("");
  });
});
