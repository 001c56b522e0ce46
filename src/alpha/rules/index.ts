/** `alpha` in dist/rules.js, and `game.facanha.rules.alpha`. Whatever is named here is promised for good. */
export {
  attackForce,
  attackOdds,
  attackOutcome,
  defenceForce,
  fallDice,
  resolveAttack,
  resolveFall,
  rollsDefence,
} from "./attack.ts";
export {
  CHARACTERISTICS,
  DAMAGE_TAGS,
  DAMAGE_TYPES,
  SCALES,
  checkCharacteristics,
  comparisonRank,
  isCharacteristic,
} from "./characteristics.ts";
export { DEATH_STATES, applyMedicine, deathState, enterDeath, medicineRefusal, timeLeft, worsens } from "./death.ts";
export { derive, deriveSheet, hungryMax, liftKg } from "./derived.ts";
export { hardshipSteps, joinLines, passPartyHardship, summariseHardship } from "./hardship.ts";
export { initiative } from "./initiative.ts";
export { ammoCapacity, planAttack, planDodge, rangeMetres } from "./options.ts";
export { PURCHASE_KINDS, TIERS, auditPoints, awardPe, buyPoint, tierOf } from "./points.ts";
export {
  HEALING_SOURCES,
  REST_HOURS,
  canAct,
  extraEnergy,
  heal,
  nearDeath,
  rest,
  spendPm,
  takeDamage,
} from "./pools.ts";
export { AIR, NO_HARDSHIP } from "./privation.ts";
export { DAY, DEFAULT_SETTINGS, HOUR } from "./settings.ts";
export { printTerms } from "./sums.ts";
export {
  HOLD_MODIFIER,
  PRESET_IDS,
  SKILL_DIFFICULTIES,
  highestSuccess,
  holdOdds,
  holdResult,
  liftPreset,
  medicineModifier,
  preset,
  resolveTest,
  skillTest,
  testOdds,
} from "./tests.ts";
export { ATTACK_MODES, LEVELLED_EFFECTS, TRAIT_EFFECTS, TYPED_EFFECTS, profileOf } from "./traits.ts";
