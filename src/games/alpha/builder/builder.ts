/** 3D&T's side of the picker, the builder and growth. It loads late. */
import type { Builder } from "#features/builder/builder.ts";
import { remembering } from "#features/builder/remembering.ts";
import { storedSource } from "#features/builder/source.ts";
import { ItemModel } from "#host/data/item.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { storedRules, storedWords, isUseRule } from "#engine/powers/stored.ts";
import { restInFight } from "#engine/rest.ts";
import { say } from "#host/phrases.ts";
import { gameIcon } from "#engine/system.ts";
import { runUnasked } from "#host/executor/host.ts";
import { t, plural, formatDuration } from "#host/text.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { SkillModel, TraitModel } from "#alpha/data/trait.ts";
import { auditFor, warningsFor } from "#alpha/experience/audit.ts";
import { whyNotCast } from "./rules/budget.ts";
import { REST_HOURS } from "#alpha/character/rules/pools.ts";
import { NPC_LEVELS, npcPlan, npcPoints, type NpcLevel } from "./rules/quick-npc.ts";
import { randomHero } from "./rules/random-hero.ts";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { HOUR } from "#alpha/rules/settings.ts";
import type { School } from "#alpha/rules/spell.ts";
import { ruleSettings } from "#alpha/data/settings.ts";
import { appraiser, quote } from "./appraise.ts";
import { figures, minus, purse } from "./figures.ts";
import { steps } from "./steps.ts";

const VERB_FACETS: Record<string, TextKey> = {
  school: "Alpha.Builder.Facet.school",
  specialOption: "Alpha.Builder.Facet.option",
};

function facets(): (item: ItemSource) => string[] {
  const named = remembering((key: TextKey) => t(key));
  const costing = remembering((cost: number) => t("Alpha.Builder.Facet.cost", { cost: minus(cost) }));
  return ({ type, system }) => {
    if (type === "alpha-spell") return (system.schools as School[]).map((school) => named(`Alpha.School.${school}`));
    if (!("repeatable" in system)) return [];
    const [rules, cost] = [storedRules(system), Number(system.cost)];
    const found = rules.length ? [] : [named("Alpha.Effect.none")];
    for (const rule of rules) {
      if (isUseRule(rule)) found.push(named("Alpha.Builder.Facet.power"));
      for (const { type: verb } of storedWords(rule, "do")) if (VERB_FACETS[verb]) found.push(named(VERB_FACETS[verb]));
    }
    if (!(system.specialisations as unknown[] | undefined)?.length)
      found.push(costing(type === "alpha-disadvantage" ? -Math.abs(cost) : cost));
    return found;
  };
}

export const builder: Builder = {
  steps,
  purse,
  figures,
  appraiser,
  single: ["alpha-unique"],
  portraits: [
    gameIcon("ninja-head"),
    gameIcon("wizard-face"),
    gameIcon("woman-elf-face"),
    gameIcon("dwarf-face"),
    gameIcon("cyborg-face"),
    gameIcon("vampire-dracula"),
    gameIcon("fox-head"),
  ],
  advice(hero) {
    const { left } = auditFor(hero);
    const self = alphaCharacter(hero);
    const useless = hero.items
      .filter(({ type }) => type.endsWith("-spell"))
      .flatMap((spell) => whyNotCast(self, storedSource(spell)) ?? []);
    return [
      ...(left > 0 ? [{ text: plural("Alpha.Builder.Unspent", left) }] : []),
      ...[...new Set([...warningsFor(hero), ...useless.map(say)])].map((text) => ({ text, warning: true })),
    ];
  },
  facets,
  tags({ system }) {
    const data: unknown = system;
    if (data instanceof SkillModel) return data.specialisations.flatMap(({ name }) => name || []);
    return data instanceof ItemModel ? data.tags.slice(data instanceof TraitModel ? 1 : 0) : [];
  },
  roll: (hero, lot) => randomHero(alphaCharacter(hero), ruleSettings(), lot),
  growth: {
    quote,
    types: ["alpha-advantage", "alpha-skill", "alpha-kit"],
    hint: () => t("Alpha.Builder.Growing", { price: ruleSettings().pePerPoint }),
    purse: (hero) => [
      { label: t("Alpha.Builder.Left"), value: minus(auditFor(hero).left), warning: auditFor(hero).left < 0 },
      { label: t("Alpha.Pe.Short"), value: alphaData(hero).pe },
    ],
  },
  npc: {
    usual: "novice",
    levels: () =>
      NPC_LEVELS.map((value) => ({
        value,
        label: t(value === "extra" ? "QuickNpc.Extra" : `Alpha.Tier.${value}`),
        hint: String(npcPoints(value)),
      })),
    // The cast: core passes only what `levels` gave.
    plan: (level, role, stock) => npcPlan(level as NpcLevel, role, stock),
  },
  // D7: one night gives all that a rest can.
  rest: {
    offer(hero) {
      const { health, mana, marks } = alphaData(hero);
      const lacks = health.value < health.max || mana.value < mana.max;
      const able = health.value > 0 && !marks.noSleep && !restInFight(alphaSnapshot(hero), alphaCharacter(hero));
      return lacks && able
        ? { label: t("Alpha.Rest.Title", { time: formatDuration(REST_HOURS.full * HOUR) }), dice: 0 }
        : null;
    },
    take: (hero, _days, _faces, id) =>
      runUnasked(
        takeRest(alphaSnapshot(hero), [hero.uuid], { id, hours: REST_HOURS.full, ends: game.time.worldTime }),
      ).changes.flatMap(({ changes }) => changes),
  },
};
