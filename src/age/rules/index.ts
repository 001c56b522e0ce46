/** `age` in dist/rules.js, and `game.facanha.rules.age`. Whatever is named here is promised for good. */
export {
  ODDS_LIMIT,
  advancedOdds,
  advancedOddsByAttempt,
  advancedReach,
  advancedResultOdds,
  evenChanceLimit,
} from "./advanced-odds.ts";
export {
  advancedGoal,
  attemptsAllowed,
  difficultyLevel,
  groupSetup,
  hazardDice,
  socialTest,
} from "./advanced-setup.ts";
export { advancedResult, advancedState, attemptRefusal, gradeOf, resolveAttempt } from "./advanced.ts";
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
} from "./attack.ts";
export { ATTRIBUTES, ATTRIBUTE_MAX, SIZES, isAttribute } from "./attributes.ts";
export { CONDITIONS, liftableConditions, situationFromConditions } from "./conditions.ts";
export { CONTACT_TERMS, EVOLUTION_COSTS, creationAdvice } from "./creation.ts";
export { damageFormulas, fitsDice, protection, resolveDamage, restore, rolledParts, takeDamage } from "./damage.ts";
export { defenseTerms, healthTerms, manaTerms, speedTerms, spellpowerTerms } from "./derived.ts";
export { FATIGUE_MAX, addFatigue, fatiguePenalty } from "./fatigue.ts";
export { FORMULA_LIMITS, formulaText, parseFormula } from "./formula.ts";
export {
  PERMANENT_DAMAGE,
  TRAUMAS,
  WEEK_SECONDS,
  amnesiaWeek,
  canAdventure,
  comaWeek,
  dyingCountdown,
  dyingOutcome,
  permanentDamage,
  traumaFor,
  untilWeeklyTest,
  weeklyTestsDue,
} from "./harm.ts";
export { load, loadCeiling, loadEffects } from "./load.ts";
export { castingCost, raisedFormula, resistedDamage, resistedParts, resolveCasting } from "./magic.ts";
export { RULE_TESTS, testTerms } from "./modifiers.ts";
export { opposedOdds, resolveOpposed } from "./opposed.ts";
export { REST_SECONDS, longRest, shortRest, shortRestRefusal, totalRest } from "./rest.ts";
export { DEFAULT_SETTINGS } from "./settings.ts";
export {
  STUNT_EFFECTS,
  STUNT_KINDS,
  affordableStunts,
  returnStunt,
  stuntEffects,
  stuntKindsFor,
  stuntPointsLeft,
  stuntRefusal,
} from "./stunts.ts";
export { sumTerms } from "./terms.ts";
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
} from "./test.ts";
export { ACTIONS, ACTION_KINDS, ROUND_SECONDS, countActions, initiativeTies } from "./turns.ts";
