import { itemsOf } from "../../core/data/item.ts";
import type { Feature } from "../../core/feature.ts";
import { total } from "../../core/terms.ts";
import { underNames } from "../../core/tokens/part.ts";
import { ageData } from "../data/actor.ts";
import { findFocus } from "../data/focus.ts";
import { WoundModel } from "../data/harm.ts";
import { ATTRIBUTES, type Attribute } from "../rules/attributes.ts";
import { RULE_TESTS, testTerms } from "../rules/modifiers.ts";
import { StuntRoll } from "../test/stunt-roll.ts";

/** A formula must mean the same for everyone, so these do not follow the user's language. It can hold no accents. */
const NAMES: Record<Attribute, string[]> = {
  communication: ["COM", "comunicacao"],
  constitution: ["CON", "constituicao"],
  dexterity: ["DES", "DEX", "destreza"],
  strength: ["FOR", "STR", "forca"],
  intelligence: ["INT", "inteligencia"],
  magic: ["MAG", "magia"],
  perception: ["PER", "percepcao"],
  willpower: ["VON", "WIL", "vontade"],
};

/** K2 */
function initiativeModifier(actor: Actor): number {
  const data = ageData(actor);
  const { attribute, focus } = RULE_TESTS.initiative;
  const terms = testTerms({
    attribute,
    value: data.attributes[attribute].value,
    focus: Boolean(findFocus(actor, focus)),
    fatigue: data.fatigue,
    load: data.load.state,
    wounds: itemsOf(actor, WoundModel),
    tags: ["initiative"],
  });
  return total([...terms, ...data.bonusTerms("tests"), ...data.bonusTerms("initiative")]);
}

export default {
  token: {
    rollData(actor) {
      const { attributes, health, mana, defense, reduction } = ageData(actor);
      return underNames([
        ...ATTRIBUTES.map((id): [string[], number] => [[id, ...NAMES[id]], attributes[id].value]),
        [["Saude", "HP"], health.value],
        [["PM", "MP"], mana.value],
        [["DEF", "defesa"], defense.value],
        [["RD", "DR"], reduction.value],
      ]);
    },
    speed: (actor) => ageData(actor).speed.value,
    initiativeRoll: (actor) => StuntRoll.withModifier(initiativeModifier(actor)),
  },
} satisfies Feature;
