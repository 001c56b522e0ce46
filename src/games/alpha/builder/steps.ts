import type { BuildStep } from "#features/builder/builder.ts";
import type { Draft } from "#engine/draft.ts";
import { numberField, chipsField, type Field } from "#ui/forms/field.ts";
import { schemaField } from "#ui/forms/schema.ts";
import type { Values } from "#ui/forms/values.ts";
import { t } from "#host/text.ts";
import { comparison } from "#alpha/sheet/characteristics.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { withOwnBudget, BUDGET_MAX, type Budget } from "./rules/budget.ts";
import { isCharacteristic } from "#alpha/rules/characteristics.ts";
import { TIERS, type Tier } from "#alpha/rules/points.ts";
import { ruleSettings } from "#alpha/data/settings.ts";

type StepId = "level" | "origin" | "characteristics" | "traits" | "spells";

const step = (id: StepId, more: Partial<BuildStep>): BuildStep => ({
  id,
  label: t(`Alpha.Builder.Step.${id}.label`),
  hint: t(`Alpha.Builder.Step.${id}.hint`),
  ...more,
});

const hintOf = ({ points, disadvantageLimit }: Budget): string => `${points} / −${disadvantageLimit}`;

/** C4. */
function levelFields(hero: Actor): Field[] {
  const [own, world] = [alphaData(hero).budget, ruleSettings()];
  const tiers = (Object.keys(TIERS) as Tier[]).map((value) => ({
    value,
    label: t(`Alpha.Tier.${value}`),
    hint: hintOf(TIERS[value]),
  }));
  const counted = hintOf(withOwnBudget(alphaCharacter(hero), world));
  const isWorlds = own.points === null && own.disadvantageLimit === null;
  const tier = isWorlds ? "world" : (tiers.find(({ hint }) => hint === counted)?.value ?? "");
  const number = (name: keyof Budget, key: TextKey): Field =>
    numberField(name, key, own[name], 0, BUDGET_MAX[name], { optional: true, placeholder: String(world[name]) });
  return [
    chipsField("tier", "Alpha.Tier.label", tier, [
      { value: "world", label: t("Alpha.Builder.Worlds"), hint: hintOf(world) },
      ...tiers,
    ]),
    number("points", "Alpha.Points.Points"),
    number("disadvantageLimit", "Alpha.Points.Limit"),
  ];
}

function readLevel(name: string, values: Values): Draft["values"] {
  if (name !== "tier") return { [`system.budget.${name}`]: values.optional(name) };
  const tier: Budget | undefined = TIERS[values.text("tier") as Tier];
  return {
    "system.budget.points": tier?.points ?? null,
    "system.budget.disadvantageLimit": tier?.disadvantageLimit ?? null,
  };
}

const DAMAGE = { F: "Alpha.Sheet.MeleeType", PdF: "Alpha.Sheet.RangedType" } as const;

export const steps = (): BuildStep[] => [
  step("level", { fields: levelFields, read: readLevel }),
  step("origin", { types: ["alpha-unique", "alpha-kit"] }),
  step("characteristics", {
    describe: ({ id }, value) => (isCharacteristic(id) ? comparison(id, value) : ""),
    fields: (hero) => Object.entries(DAMAGE).map(([id, key]) => schemaField(hero, `damageTypes.${id}`, t(key))),
    read: (name, values) => ({ [name]: values.text(name) }),
  }),
  step("traits", { types: ["alpha-advantage", "alpha-disadvantage", "alpha-skill"] }),
  step("spells", { types: ["alpha-spell"] }),
];
