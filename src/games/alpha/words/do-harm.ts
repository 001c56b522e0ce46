import { adjust, setStatus, type Change } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import { lastingFor } from "#engine/lasting.ts";
import { AMOUNT_EACH, needsLasting } from "#engine/powers/each.ts";
import type { Word } from "#engine/powers/rule.ts";
import { onTopic, optionsIn, type Parameter, type Landing, type Verb } from "#engine/powers/vocabulary.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { healingChanges } from "#alpha/character/rules/fallen.ts";
import { healingOn } from "#alpha/character/rules/mana.ts";
import { HEALING_SOURCES, type HealingSource } from "#alpha/character/rules/pools.ts";

const source: Parameter = {
  kind: "choice",
  initial: "magic",
  options: optionsIn(HEALING_SOURCES, "Alpha.Rule.Source"),
};

const heals = (word: Word, { vocabulary, target }: Landing, amount: number): Change[] =>
  healingOn(vocabulary, target, amount, word.source as HealingSource);

const HARMS = [...optionsIn(["none", "poison"], "Alpha.Rule.Harmed"), ...optionsIn(DAMAGE_TAGS, "Alpha.DamageType")];

/** K9: with no FD, Armadura Extra and Vulnerabilidade have nothing to change. */
function pastInvulnerability({ damageType }: Word, { target, amount }: Landing): number {
  const isInvulnerable = asAlpha(target).numbers.profile.invulnerability.some((tag) => tag === damageType);
  return isInvulnerable ? Math.floor(amount / 10) : amount;
}

const each = { part: "do", parameters: AMOUNT_EACH, problem: needsLasting } as const;

/** PV that are lost with no FD, and PV that are regained. */
export default onTopic("harm", [
  {
    ...each,
    type: "damage",
    text: "Alpha.Rule.do.damage",
    parameters: { ...AMOUNT_EACH, damageType: { kind: "choice", initial: "none", options: HARMS } },
    inflicts: ({ damageType }) => (damageType === "poison" ? "poisoned" : undefined),
    lands: (word, on) => [adjust("health", -pastInvulnerability(word, on))],
  },
  {
    ...each,
    type: "heal",
    text: "Alpha.Rule.do.heal",
    parameters: { ...AMOUNT_EACH, source },
    lands: (word, on) => heals(word, on, on.amount),
  },
  {
    part: "do",
    type: "healAll",
    text: "Alpha.Rule.do.healAll",
    parameters: { source },
    lands: (word, on) => heals(word, on, on.target.numbers.max.health),
  },
  {
    ...each,
    type: "drain",
    text: "Alpha.Rule.do.drain",
    needsOthers: true,
    lands: (_word, { target, amount }) => (poolOf(target, "health").value ? [adjust("health", -amount)] : []),
    returns(_word, { target, amount }) {
      const taken = Math.min(amount, poolOf(target, "health").value);
      return taken ? healingChanges(taken) : [];
    },
  },
  {
    part: "do",
    type: "exposed",
    text: "Alpha.Rule.do.exposed",
    parameters: { amount: { kind: "amount", initial: "1" } },
    lands: (_word, { snapshot, target, amount }) => [
      setStatus("defenceless", true, { flags: lastingFor(snapshot, target.id, amount, "turn") }),
    ],
  },
] satisfies Verb[]);
