/** The game's rules under one name, as its tests read them. */
export {
  ODDS_LIMIT,
  advancedOdds,
  advancedOddsByAttempt,
  advancedReach,
  advancedResultOdds,
  evenChanceLimit,
} from "#age/advanced/rules/odds.ts";
export {
  advancedGoal,
  attemptsAllowed,
  difficultyLevel,
  groupSetup,
  hazardDice,
  socialTest,
} from "#age/advanced/rules/setup.ts";
export {
  advancedProgress,
  advancedResult,
  attemptRefusal,
  gradeOf,
  resolveAttempt,
} from "#age/advanced/rules/progress.ts";
export {
  AIM_MAX,
  ATTACK_ATTRIBUTES,
  COVER,
  DEFEND_BONUS,
  attackTerms,
  coveredDefense,
  rangeBand,
  resolveAttack,
  weaponAttributes,
} from "#age/attack/rules/hit.ts";
export { ATTRIBUTES, ATTRIBUTE_MAX, SIZES, isAttribute } from "#age/rules/attributes.ts";
export { CONDITIONS, liftableConditions, situationFromConditions } from "#age/attack/rules/conditions.ts";
export { CONTACT_TERMS } from "#engine/belongings/loan.ts";
export { EVOLUTION_COSTS, creationAdvice } from "#age/builder/rules/creation.ts";
export { damageFormulas, protection, resolveDamage, rolledParts, takeDamage } from "#age/rules/damage.ts";
export { defenseTerms, healthTerms, manaTerms, speedTerms, spellpowerTerms } from "#age/character/rules/derived.ts";
export { FATIGUE_MAX, addFatigue, fatiguePenalty } from "#age/rules/fatigue.ts";
export { FORMULA_LIMITS, formulaText, parseFormula } from "#engine/formula.ts";
export {
  PERMANENT_DAMAGE,
  TRAUMAS,
  WEEK_SECONDS,
  amnesiaWeek,
  canAdventure,
  comaWeek,
  dyingSeconds,
  dyingOutcome,
  permanentDamage,
  traumaFor,
  untilWeeklyTest,
} from "#age/rules/harm.ts";
export { load, loadCeiling, loadEffects } from "#age/character/rules/load.ts";
export { castingCost, resistedDamage, resistedParts, resolveCasting } from "#age/rules/spell-roll.ts";
export { RULE_TESTS, testTerms } from "#age/character/rules/modifiers.ts";
export { opposedOdds, resolveOpposed } from "#age/opposed/rules/winner.ts";

export { DEFAULT_SETTINGS } from "#age/rules/settings.ts";
export {
  STUNT_EFFECTS,
  STUNT_KINDS,
  affordableStunts,
  returnStunt,
  stuntEffects,
  stuntKindsFor,
  stuntPointsLeft,
  stuntRefusal,
} from "#age/stunts/rules/purse.ts";
export {
  DIFFICULTIES,
  EVERY_ROLL,
  FOCUS_BONUS,
  doubles,
  helpBonus,
  levelName,
  marginNeeded,
  resolveTest,
  testOdds,
} from "#age/rules/test.ts";
export { ACTIONS, ROUND_SECONDS, initiativeTies } from "#age/rules/turns.ts";
export { ACTION_KINDS, countActions } from "#engine/turn-actions.ts";
