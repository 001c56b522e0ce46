import { onTopic, optionsIn, type Verb } from "#engine/powers/vocabulary.ts";
import { standingVerb, DAMAGE_CHOICES } from "#alpha/rules/parameters.ts";
import { OPTION_IDS } from "#alpha/attack/rules/special.ts";
import { FLAGS, TYPED_EFFECTS, ATTACK_MODES } from "#alpha/rules/traits.ts";

const level = { kind: "number", initial: 1, min: 1, max: 99 } as const;
const sheet = { sheet: true };

/** The traits that the arithmetic takes as a profile, and the options of Ataque Especial. */
export default onTopic("traits", [
  standingVerb(
    "trait",
    { effect: { kind: "choice", initial: "acceleration", options: optionsIn(FLAGS, "Alpha.Rule.Trait") } },
    sheet,
  ),
  standingVerb(
    "extra",
    {
      effect: {
        kind: "choice",
        initial: "extraPv",
        options: optionsIn(["extraPv", "extraPm", "extraEnergy"], "Alpha.Effect"),
      },
      level,
    },
    sheet,
  ),
  standingVerb(
    "protection",
    {
      effect: { kind: "choice", initial: "extraArmour", options: optionsIn(TYPED_EFFECTS, "Alpha.Rule.Protection") },
      damageTypes: DAMAGE_CHOICES,
    },
    sheet,
  ),
  standingVerb(
    "specialAttack",
    { level, mode: { kind: "choice", initial: "any", options: optionsIn(ATTACK_MODES, "Alpha.Rule.Mode") } },
    sheet,
  ),
  standingVerb("specialOption", {
    option: { kind: "choice", initial: "mighty", options: optionsIn(OPTION_IDS, "Alpha.Rule.Option") },
    attack: { kind: "text", initial: "" },
  }),
] satisfies Verb[]);
