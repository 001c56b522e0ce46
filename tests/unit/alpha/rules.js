/** The game's rules under one name, as its tests read them. */
export {
  attackForce,
  attackOutcome,
  defenceForce,
  fallDice,
  resolveAttack,
  resolveFall,
  rollsDefence,
} from "#alpha/attack/rules/forces.ts";
export {
  CHARACTERISTICS,
  DAMAGE_TAGS,
  DAMAGE_TYPES,
  SCALES,
  checkCharacteristics,
  comparisonRank,
  isCharacteristic,
} from "#alpha/rules/characteristics.ts";
export {
  DEATH_STATES,
  applyMedicine,
  deathState,
  enterDeath,
  medicineRefusal,
  timeLeft,
  worsens,
} from "#alpha/rules/death-table.ts";
export { derive, deriveSheet, hungryMax, liftKg } from "#alpha/rules/derived.ts";
export { hardshipSteps, joinLines, summariseHardship } from "#alpha/hardship/rules/hardship.ts";
export { initiative } from "#alpha/turns/rules/initiative.ts";
export { ammoCapacity, rangeMetres } from "#alpha/rules/derived.ts";
export { planAttack, planDodge } from "#alpha/attack/rules/manoeuvres.ts";
export { PURCHASE_KINDS, TIERS, auditPoints, awardPe, buyPoint, tierOf } from "#alpha/rules/points.ts";
export {
  HEALING_SOURCES,
  REST_HOURS,
  canAct,
  heal,
  nearDeath,
  rest,
  takeDamage,
} from "#alpha/character/rules/pools.ts";
export { AIR, NO_HARDSHIP } from "#alpha/rules/privation.ts";
export { DAY, DEFAULT_SETTINGS, HOUR } from "#alpha/rules/settings.ts";
export { printTerms } from "#alpha/rules/sums.ts";
export {
  HOLD_MODIFIER,
  PRESET_IDS,
  SKILL_DIFFICULTIES,
  highestSuccess,
  holdResult,
  liftPreset,
  preset,
  resolveTest,
  skillTest,
  testOdds,
} from "#alpha/rules/test-table.ts";
export { ATTACK_MODES, LEVELLED_EFFECTS, TRAIT_EFFECTS, TYPED_EFFECTS, profileOf } from "#alpha/rules/traits.ts";
