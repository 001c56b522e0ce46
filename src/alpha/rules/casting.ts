/** C5, K6, K11: spells that do not attack, Energia Extra, and reloading. */
import { refill, setStatus } from "../../core/engine/change.ts";
import { hasStatus, poolOf } from "../../core/engine/character.ts";
import { untilNextTurn } from "../../core/engine/lasting.ts";
import { object, present, roll, type Application, type Procedure } from "../../core/engine/procedure.ts";
import { clockOf } from "../../core/engine/snapshot.ts";
import type { Phrase } from "../../core/engine/text.ts";
import { cannotAct, isVeryWeak } from "./able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "./character.ts";
import { deathOf, healingChanges, healingRefusal } from "./down.ts";
import { extraEnergy, spendPm } from "./pools.ts";
import { MOST_SHOTS, pay } from "./price.ts";
import { spellOf } from "./spell.ts";

export interface HealingRecord {
  dice: number[];
  bonus: number;
  total: number;
}

export interface CastRecord {
  item: string;
  /** The PM paid, and the spell's own. */
  cost: number;
  usualCost: number;
  healing: HealingRecord | null;
}

/** Why a spell should not be cast for so many PM. */
export function castObjections(character: AlphaCharacter, cost: number): Phrase[] {
  const down = cannotAct(character);
  const { refusal } = spendPm({ pv: 1, pm: poolOf(character, "mana").value, cost });
  return [...(down ? [down] : []), ...(refusal ? [{ key: "Alpha.Refusal.pm" } as const] : [])];
}

/** Pays for a spell and rolls its healing, which is `applyHealing`'s to give. One that attacks is `attack`'s. */
export function* cast(
  snapshot: AlphaSnapshot,
  who: string,
  choices: { spell: string; cost?: number },
): Procedure<CastRecord> {
  const character = present(snapshot, who);
  const { id: item, system: spell } = spellOf(character, choices.spell);
  const { cost = spell.cost } = choices;
  yield* object(...castObjections(character, cost));
  let healing: HealingRecord | null = null;
  if (spell.effect === "healing") {
    const { dice: count, bonus } = spell.healing;
    const dice = count ? yield* roll(who, "healing", count, { modifier: bonus }) : [];
    healing = { dice, bonus, total: dice.reduce((sum, die) => sum + die, bonus) };
  }
  return { outcome: { item, cost, usualCost: spell.cost, healing }, changes: pay(who, { pm: cost }) };
}

/** D4, D5: magic reaches all but the dead, who need a spell that revives. Neither they nor the gone hold up the others. */
export function* applyHealing(
  snapshot: AlphaSnapshot,
  { total, revives = false }: { total: number; revives?: boolean },
  targets: readonly Pick<Application, "who" | "key">[],
): Procedure<null> {
  const source = revives ? "resurrection" : "magic";
  const here = targets.filter(({ who }) => snapshot.characters.has(who));
  const refusals = here.map(({ who }) => healingRefusal(present(snapshot, who), source));
  const reached = here.filter((_target, index) => !refusals[index]);
  if (!reached.length) yield* object(refusals[0]);
  const changes = healingChanges(total, reached.length ? source : "resurrection");
  return { outcome: null, changes: (reached.length ? reached : here).map(({ who, key }) => ({ who, key, changes })) };
}

function energyOf(snapshot: AlphaSnapshot, character: AlphaCharacter): ReturnType<typeof extraEnergy> {
  const { stats, profile } = character.numbers;
  const [{ value: pv, max: maxPv }, { value: pm }] = [poolOf(character, "health"), poolOf(character, "mana")];
  const death = deathOf(character, clockOf(snapshot, character.id));
  return extraEnergy({ pv, pm, maxPv, R: stats.R, profile, death });
}

/** What Energia Extra does, whether or not it should be used. */
export function energyChanges(snapshot: AlphaSnapshot, who: string): Application[] {
  const character = present(snapshot, who);
  const pm = poolOf(character, "mana").value - energyOf(snapshot, character).pm;
  const exposed = setStatus("defenceless", true, { flags: untilNextTurn(snapshot, character) });
  return pay(who, { pm }, [refill("health"), exposed]);
}

export function* useEnergy(snapshot: AlphaSnapshot, who: string): Procedure<null> {
  const character = present(snapshot, who);
  const down = (!isVeryWeak(character) || hasStatus(character, "asleep")) && cannotAct(character);
  const { refusal } = energyOf(snapshot, character);
  yield* object(down || (refusal && { key: `Alpha.Refusal.${refusal}` }));
  return { outcome: null, changes: energyChanges(snapshot, who) };
}

export const reloadChanges = (who: string): Application[] =>
  pay(who, { pm: 0 }, [{ op: "add", path: "system.ammoUsed", amount: -MOST_SHOTS }]);
