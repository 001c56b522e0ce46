/** Parameters that several of the game's words have. */
import { optionsIn, type Parameter } from "#engine/powers/vocabulary.ts";
import { ATTRIBUTES, type Attribute } from "./attributes.ts";
import { DAMAGE_TYPES } from "./damage-types.ts";

const types = optionsIn(DAMAGE_TYPES, "Age.DamageType");

export const DAMAGE_CHOICES: Parameter = { kind: "choices", initial: ["fire"], options: types };

export const DAMAGE_KIND: Record<"damageType" | "armor", Parameter> = {
  damageType: { kind: "choice", initial: "physical", options: types },
  armor: { kind: "choice", initial: "counts", options: optionsIn(["counts", "ignores"], "Age.Rule.Armor") },
};

export const attributeChoice = (initial: Attribute): Parameter => ({
  kind: "choice",
  initial,
  options: optionsIn(ATTRIBUTES, "Age.Attribute"),
});
