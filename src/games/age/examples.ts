import type { RuleExample } from "#host/feature.ts";
import { t } from "#host/text.ts";

const hit = { when: { type: "hit" }, to: { type: "other" } };

/** The rules that the editor offers to start from. */
export const examples = (): RuleExample[] => [
  {
    label: t("Age.RuleExample.flame"),
    rule: { when: { type: "attacking" }, do: [{ type: "extraDamage", amount: "1d6", damageType: "fire" }] },
  },
  {
    label: t("Age.RuleExample.trip"),
    rule: { ...hit, if: [{ type: "uses", per: "fight" }], do: [{ type: "condition", status: "prone" }] },
  },
  {
    label: t("Age.RuleExample.vanish"),
    rule: {
      when: { type: "use" },
      cost: [{ type: "mana", amount: "3" }],
      do: [{ type: "condition", status: "invisible" }],
      until: { type: "turnsOrDamage", amount: "3" },
    },
  },
  {
    label: t("Age.RuleExample.blast"),
    rule: {
      when: { type: "use" },
      do: [{ type: "damage", amount: `2d6 + ${t("Age.Attribute.magic")}`, damageType: "fire" }],
      to: { type: "area", metres: 4 },
      resisted: { type: "test", attribute: "dexterity", result: "halves" },
    },
  },
  {
    label: t("Age.RuleExample.potion"),
    rule: { when: { type: "use" }, cost: [{ type: "unit" }], do: [{ type: "heal", amount: "2d6" }] },
  },
  {
    label: t("Age.RuleExample.bleed"),
    rule: {
      ...hit,
      do: [{ type: "damage", amount: "1", each: "turn", armor: "ignores" }],
      resisted: { type: "test", target: "11" },
      until: { type: "turns" },
    },
  },
  { label: t("Age.RuleExample.hide"), rule: { when: { type: "always" }, do: [{ type: "affinity" }] } },
  {
    label: t("Age.RuleExample.stunt"),
    rule: { when: { type: "stunt" }, do: [{ type: "add", amount: "+1d6", value: "damage" }] },
  },
];
