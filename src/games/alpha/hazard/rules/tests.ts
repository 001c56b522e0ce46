/** A hazard's tests in 3D&T. Each is the sheet's own, with whatever bears on it. */
import type { Action } from "#engine/action/action.ts";
import type { HazardGame } from "#engine/hazard/hazard.ts";
import { folded } from "#engine/powers/amount.ts";
import { listedIn, type Word } from "#engine/powers/rule.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import { present } from "#engine/procedure.ts";
import { isAble } from "#alpha/character/rules/able.ts";
import { asAlpha, type AlphaCharacter, type AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { skillsOf, shrugsOff } from "#alpha/character/rules/training.ts";
import { ALPHA } from "#alpha/game.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import type { SkillDifficulty } from "#alpha/rules/test-table.ts";
import type { TestRecord, TestSetup } from "#alpha/test/rules/one-test.ts";
import { planTest, readEffort, TEST } from "#alpha/test/rules/roll-test.ts";
import { demandOf, USUAL_TEST, type TestChoices } from "#alpha/test/rules/test-order.ts";
import { HAZARD_WORDS } from "./words.ts";

/** The test that a word asks for, before it is known who rolls. The casts: its parameters offer only such values. */
export function questionOf(word: Word): TestChoices {
  const asked = { ...USUAL_TEST, modifier: plainAmount(word.modifier).flat, hidden: word.hidden === true };
  if (word.type === "trap") return { ...asked, situation: "trap", degree: Number(word.degree) };
  if (word.type === "test") return { ...asked, characteristic: word.characteristic as Characteristic };
  const [skill = ""] = listedIn(String(word.skill));
  return { ...asked, situation: "skill", skill, difficulty: word.difficulty as SkillDifficulty };
}

/** A word may list several skills, and any of them counts as training. */
export function calledBy(word: Word, character: AlphaCharacter): TestChoices {
  const wanted = word.type === "skill" ? [String(word.skill), ...listedIn(String(word.skill))].map(folded) : [];
  return { ...questionOf(word), skill: skillsOf(character).find((name) => wanted.includes(folded(name))) ?? "" };
}

export const hazardTest = (word: Word): Action<unknown, TestSetup, TestRecord, AlphaSnapshot> => ({
  ...TEST,
  plan(snapshot, who, choices) {
    const character = present(snapshot, who);
    const { modifier, ...called } = calledBy(word, character);
    const terms = [{ key: "Alpha.Test.Difficulty" as const, value: modifier }];
    const threat = typeof word.threat === "string" ? word.threat : undefined;
    // The fallen still resist with their bodies.
    return planTest(character, { ...called, ...readEffort(choices), terms, threat }, false);
  },
});

/** What a body does by itself. */
const PASSIVE: Characteristic[] = ["R", "A"];

export const ALPHA_HAZARDS: HazardGame = {
  game: ALPHA,
  words: HAZARD_WORDS,
  test: hazardTest,
  verdictWithoutRoll(victim, word, purpose) {
    const character = asAlpha(victim);
    const { characteristic, kind } = demandOf(calledBy(word, character));
    if (word.threat && shrugsOff(ALPHA.vocabulary, character, String(word.threat))) return true;
    if (kind === "forbidden") return false;
    const isPassive = purpose === "resist" && PASSIVE.includes(characteristic);
    return isPassive || isAble(character) ? undefined : false;
  },
};
