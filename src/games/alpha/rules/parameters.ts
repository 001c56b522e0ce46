/** Parameters that several of the game's words have. */
import { optionsIn, type Parameter, type Verb } from "#engine/powers/vocabulary.ts";
import type { GroupChild } from "#engine/text.ts";
import { DAMAGE_TAGS, CHARACTERISTICS, type Characteristic } from "./characteristics.ts";

export const SENSES = ["hearing", "smell", "infravision", "radar", "invisible", "sight", "xRay"] as const;

/** What a test of resistance is against. */
export const THREATS = ["spell", "power", "poison", "disease", "other"] as const;

export const THREAT_CHOICES: Parameter = {
  kind: "choices",
  initial: ["spell", "power"],
  options: optionsIn(THREATS, "Alpha.Threat"),
};

export const DAMAGE_CHOICES: Parameter = {
  kind: "choices",
  initial: ["fire"],
  options: optionsIn(DAMAGE_TAGS, "Alpha.DamageType"),
};

export const characteristicChoice = (initial: Characteristic): Parameter => ({
  kind: "choice",
  initial,
  options: optionsIn(CHARACTERISTICS, "Alpha.Short"),
});

/** A verb that does nothing by itself: the procedure that it bears on looks for it. */
export const standingVerb = (
  type: GroupChild<"Alpha.Rule.do">,
  parameters?: Verb["parameters"],
  more?: Partial<Verb>,
): Verb => ({
  part: "do",
  type,
  text: `Alpha.Rule.do.${type}`,
  parameters,
  moments: ["always", "use"],
  ...more,
});
