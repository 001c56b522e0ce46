/** AGE's side of the picker, the builder and growth. It loads late. */
import type { Builder, BuildStep, Figure } from "#features/builder/builder.ts";
import { ItemModel } from "#host/data/item.ts";
import { storedRules, isUseRule } from "#engine/powers/stored.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { creationNotes, lossNotes } from "#age/sheet/budget.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { isAttribute } from "#age/rules/attributes.ts";
import { restIn, restThrough } from "#age/rest/rules/downtime.ts";
import { loadCeiling } from "#age/character/rules/load.ts";
import { NPC_LEVELS, npcPlan, type NpcLevel } from "./rules/quick-npc.ts";
import { randomHero } from "./rules/random-hero.ts";
import { restObjection } from "#age/rest/rules/take-rest.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { attributeName } from "#age/data/terms.ts";
import { appraiser, evolutionsFigure, purse, quote } from "./appraise.ts";

type StepId = "attributes" | "focuses" | "talents" | "spells" | "equipment";

function step(id: StepId, more: Partial<BuildStep>): BuildStep {
  const { creationPoints: points, creationMax: max } = ruleSettings();
  return {
    id,
    label: t(`Age.Builder.Step.${id}.label`),
    hint: t(`Age.Builder.Step.${id}.hint`, { points, max }),
    ...more,
  };
}

/** C3–C5, C8, M4. */
function figures(actor: Actor): Figure[] {
  const { health, mana, defense, reduction, speed, spellpower, load, attributes } = ageData(actor);
  return [
    { label: t("Age.Health"), value: health.max },
    { label: t("Age.Mana"), value: mana.max },
    { label: t("Age.Defense"), value: defense.value },
    { label: t("Age.Reduction"), value: reduction.value },
    { label: t("Age.Speed"), value: `${speed.value} m` },
    ...(attributes.magic.value ? [{ label: t("Age.Spellpower"), value: spellpower.value }] : []),
    { label: t("Age.Term.load"), value: `${load.count} / ${load.limit}`, warning: load.state !== "free" },
  ];
}

export const builder: Builder = {
  purse,
  figures,
  appraiser,
  single: [],
  steps: () => [
    step("attributes", { describe: ({ id }) => (isAttribute(id) ? t(`Age.Builder.For.${id}`) : "") }),
    step("focuses", { types: ["age-focus"] }),
    step("talents", { types: ["age-talent"] }),
    step("spells", { types: ["age-spell"] }),
    step("equipment", { types: ["age-weapon", "age-armor", "age-shield", "age-consumable", "age-gear"] }),
  ],
  portraits: [
    gameIcon("wizard-face"),
    gameIcon("woman-elf-face"),
    gameIcon("dwarf-face"),
    gameIcon("barbarian"),
    gameIcon("cowled"),
    gameIcon("visored-helm"),
    gameIcon("pirate-captain"),
  ],
  advice(hero) {
    const { load, reduction } = ageData(hero);
    const has = (kind: string): boolean => hero.items.some(({ type }) => type === `age-${kind}`);
    const warnings = [
      load.state !== "free" &&
        t(`Age.Load.${load.state}.text`, { limit: load.limit, ceiling: loadCeiling(load.limit) }),
      has("spell") && reduction.worn > 0 && t("Age.Spell.Armored", { cost: reduction.worn }),
    ];
    return [
      ...creationNotes(hero),
      ...lossNotes(hero),
      ...(has("weapon") || has("spell") ? [] : [{ text: t("Age.Builder.Unarmed") }]),
      ...warnings.flatMap((text) => (text ? { text, warning: true } : [])),
    ];
  },
  facets(all) {
    const focuses = new Map(
      all.flatMap(({ type, name, system }) =>
        type === "age-focus" && system.key ? [[String(system.key), name] as const] : [],
      ),
    );
    return ({ type, system }) => {
      if (type === "age-focus") return isAttribute(system.attribute) ? [attributeName(system.attribute)] : [];
      if (type === "age-talent")
        return [t(storedRules(system).some(isUseRule) ? "Age.Builder.Active" : "Age.Builder.Passive")];
      const reach = type === "age-weapon" && t(`Age.WeaponKind.${system.kind === "melee" ? "melee" : "ranged"}`);
      return [reach, focuses.get(String(system.focus))].flatMap((one) => one || []);
    };
  },
  tags: ({ system }) => (system instanceof ItemModel ? system.tags : []),
  roll: (hero, lot) => randomHero(ageCharacter(hero), ruleSettings(), lot),
  growth: {
    quote,
    types: ["age-focus", "age-talent"],
    hint: () => t("Age.Creation.Prices"),
    purse: (hero) => [evolutionsFigure(hero)],
  },
  npc: {
    usual: "common",
    levels: () =>
      (Object.keys(NPC_LEVELS) as NpcLevel[]).map((value) => ({
        value,
        label: t(value === "extra" ? "QuickNpc.Extra" : `Age.Builder.Level.${value}`),
      })),
    // The cast: core passes only what `levels` gave.
    plan: (level, role, stock) => npcPlan(level as NpcLevel, role, stock),
  },
  rest: {
    offer(hero, days) {
      const { health, mana, fatigue } = ageData(hero);
      const { kind, dice } = restIn(days);
      const lacks = health.value < health.max || mana.value < mana.max || fatigue > 0;
      if (!lacks || restObjection(ageSnapshot(hero), hero.uuid, kind)) return null;
      return { dice, label: t(`Age.Rest.${kind}`) + (dice > 1 ? ` × ${dice}` : "") };
    },
    take: (hero, days, faces, id) => restThrough(ageSnapshot(hero), hero.uuid, days, faces, id),
  },
};
