import type { RuleExample } from "#host/feature.ts";
import { t } from "#host/text.ts";

/** The rules that the editor offers to start from. */
export const examples = (): RuleExample[] => [
  {
    label: t("Alpha.RuleExample.meditate"),
    rule: { when: { type: "use" }, if: [{ type: "uses" }], do: [{ type: "mana", amount: "1d6" }] },
  },
  {
    label: t("Alpha.RuleExample.bolt"),
    rule: {
      when: { type: "use" },
      cost: [{ type: "manaRange" }],
      do: [{ type: "attack", skill: "with", amount: "1d + PM" }],
      to: { type: "targets" },
    },
  },
  {
    label: t("Alpha.RuleExample.heal"),
    rule: {
      when: { type: "use" },
      cost: [{ type: "mana", amount: "2" }],
      do: [{ type: "heal", amount: "1d" }],
      to: { type: "targets" },
    },
  },
  {
    label: t("Alpha.RuleExample.ground"),
    rule: { when: { type: "always" }, if: [{ type: "switch" }], do: [{ type: "add", amount: "+2", value: "combatH" }] },
  },
  {
    label: t("Alpha.RuleExample.parry"),
    rule: {
      when: { type: "defending" },
      cost: [{ type: "mana" }],
      do: [{ type: "add", amount: "+2", value: "defence" }],
    },
  },
  {
    label: t("Alpha.RuleExample.hex"),
    rule: {
      when: { type: "use" },
      cost: [{ type: "mana", amount: "2" }],
      do: [{ type: "add", amount: "-1", value: "all" }],
      to: { type: "targets" },
      resisted: { type: "test" },
      until: { type: "turns" },
    },
  },
  {
    label: t("Alpha.RuleExample.thrift"),
    rule: { when: { type: "paying" }, do: [{ type: "add", amount: "-1", value: "manaCost" }] },
  },
];
