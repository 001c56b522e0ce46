import { advanceChanges } from "#age/sheet/advances.ts";
import { plural } from "#host/text.ts";
import type { BattlePart } from "#features/battle/part.ts";
import { groupTeller } from "#age/attack/report.ts";
import type { Feature } from "#host/feature.ts";
import { attack, plainChoices } from "#age/attack/attack.ts";
import { placeFacts } from "#age/attack/targets.ts";
import { lazy } from "#host/lazy.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import type { Strike } from "#age/attack/rules/strike.ts";
import { stuntsFor } from "#age/stunts/offers.ts";
import { favourites } from "./favourites.ts";

const rest = lazy(() => import("#age/rest/rest.ts"), "rest");

const battle: BattlePart<Strike> = {
  supplies: async (actor, conditions) => ({ offers: await stuntsFor(actor), place: placeFacts(actor, conditions) }),
  award: {
    label: "Age.Advances.Award",
    unit: "Age.Advances.Name",
    text: (amount) => plural("Age.Advances.Count", amount),
    changes: advanceChanges,
  },
  ...groupTeller,
  heedsPlace: true,
  choices: async (actor, weapon, target, together) => ({
    ...(await plainChoices(actor, weapon, { targets: [target] })),
    together,
  }),
  attack: (actor, weapon, target) => attack(actor, weapon, target ? { targets: [target] } : { configure: true }),
  simulation: async () => (await import("./rules/simulation.ts")).SIMULATION,
  tests: ATTRIBUTES.map((id) => ({ id, label: `Age.Attribute.${id}` })),
};

export default {
  battle,
  sections: [favourites],
  aftermath: [
    {
      label: "Age.Rest.short",
      icon: "mug-hot",
      order: 10,
      run: ({ heroes }) => rest(heroes, "short", { configure: true }),
    },
    { label: "Age.Rest.long", icon: "moon", order: 11, run: ({ heroes }) => rest(heroes, "long", { configure: true }) },
  ],
} satisfies Feature;
