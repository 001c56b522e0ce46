import type { Feature } from "#host/feature.ts";
import { total } from "#engine/terms.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { underNames } from "#features/tokens/part.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { ATTRIBUTES, type Attribute, type Size } from "#age/rules/attributes.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { planTest } from "#age/test/rules/roll-test.ts";
import { StuntRoll } from "#age/test/stunt-roll.ts";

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

const SQUARES: Record<Size, number> = { small: 1, medium: 1, large: 2, huge: 3 };

/** K2 */
const initiativeModifier = (actor: Actor): number =>
  total(planTest(ageCharacter(actor), { ...RULE_TESTS.initiative, kind: "initiative" }).terms);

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
    squares: (data) => SQUARES[valueAt(data, "system.size") as Size],
    initiativeRoll: (actor) => StuntRoll.withModifier(initiativeModifier(actor)),
  },
} satisfies Feature;
