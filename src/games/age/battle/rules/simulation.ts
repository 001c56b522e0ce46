/** AGE in a forecast. */
import { WEAPON_ATTACK, planAttack, type Facts } from "#age/attack/rules/weapon-attack.ts";
import { CAST } from "#age/magic/rules/cast.ts";
import type { PlainAttack, Move, Simulation } from "#engine/battle/fighting.ts";
import { amountsTried, getUp, picksTried, playing, shapeOf } from "#engine/battle/moves.ts";
import { hasStatus } from "#engine/character.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { keepsNothing } from "#engine/powers/kept.ts";
import { present, Impossible } from "#engine/procedure.ts";
import { strikeContext } from "#age/attack/rules/strike-powers.ts";
import { favouritesOf, type NamedStunt } from "#age/stunts/rules/buy.ts";
import type { AgeSnapshot, AgeCharacter } from "#age/character/rules/character.ts";
import { dyingTest } from "#age/harm/rules/dying-test.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { rollTest, INITIATIVE } from "#age/test/rules/roll-test.ts";
import { initiativeTies } from "#age/rules/turns.ts";
import { upkeepsOf, maintain } from "#age/magic/rules/upkeep.ts";
import { FIGHTING } from "./fighting.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

interface Supplies {
  /** The stunts on offer to this fighter. */
  offers?: readonly NamedStunt[];
  /** What holds in its scene. */
  place?: Facts;
}

/** In a forecast, one with no favourites buys what adds the most dice, and then what halves RD. */
function stuntsFor(character: AgeCharacter, offers: readonly NamedStunt[]): NamedStunt[] {
  if (character.system.favourites?.length) return favouritesOf(character, offers);
  const of = (type: string): NamedStunt[] => offers.filter(({ effect }) => effect.type === type);
  return [...of("damage").sort((a, b) => b.effect.amount - a.effect.amount), ...of("pierce")];
}

function weaponMoves(
  snapshot: AgeSnapshot,
  who: string,
  foes: readonly string[],
  { id: weapon, name }: PlainAttack,
  stunts: readonly NamedStunt[],
  place?: Facts,
): Move[] {
  try {
    const { plan } = planAttack(snapshot, who, { weapon, place });
    const contexts = foes.map((foe) => strikeContext(snapshot, who, plan, foe));
    return picksTried(VOCABULARY, contexts).map((picks) => ({
      name,
      on: "foes",
      ...playing(WEAPON_ATTACK, ([target = ""], together) => ({
        weapon,
        targets: [{ who: target }],
        together,
        stunts,
        picks,
        place,
      })),
    }));
  } catch (error) {
    // A weapon with a bad formula is left out, as the table would refuse it.
    if (error instanceof Impossible) return [];
    throw error;
  }
}

function spellMoves(self: AgeCharacter, stunts: readonly NamedStunt[]): Move[] {
  return itemsOfType(self, "age-spell").flatMap(({ id: spell, system }) => {
    const held = rulesOf(VOCABULARY, self).find(({ holder, rule }) => holder.id === spell && rule.when.type === "use");
    if (!held) return [];
    return amountsTried(self, [system.cost, system.maxCost ?? 0]).map((cost) => ({
      ...shapeOf(VOCABULARY, held),
      ...playing(CAST, (aimed) => ({ spell, cost, targets: aimed.map((who) => ({ who })), stunts })),
      quick: system.action !== "major",
    }));
  });
}

export const SIMULATION: Simulation<AgeCharacter, RuleSettings, Supplies | undefined> = {
  *initiative(snapshot, who) {
    const { outcome, dice } = yield* rollTest(snapshot, who, INITIATIVE);
    return { total: outcome.total, ties: initiativeTies(dice, present(snapshot, who).numbers.attributes.dexterity) };
  },
  moves(_game, snapshot, who, foes, { offers = [], place } = {}) {
    const self = present(snapshot, who);
    const stunts = stuntsFor(self, offers);
    return [
      ...FIGHTING.attacks(self).flatMap((weapon) => weaponMoves(snapshot, who, foes, weapon, stunts, place)),
      ...spellMoves(self, stunts),
    ];
  },
  playsItself: ({ holder }) => holder.type === "age-spell",
  isQuick: ({ cost }) => !cost.some(({ type, kind }) => type === "action" && kind === "major"),
  powerTypes: ["age-talent", "age-spell"],
  /** Getting up and Manter are minor actions. A spell that is not kept up ends with the turn. */
  openTurn(world, who) {
    const self = world.character(who);
    if (!self.effects.length) return false;
    const kept = upkeepsOf(self).filter((upkeep) => !keepsNothing(world.snapshot, who, upkeep));
    for (const { flags } of kept) world.run(maintain(world.snapshot, who, flags.upkeep), null);
    return kept.length > 0 || getUp(world, who);
  },
  afterFall(world, who) {
    const { owed, fall } = world.character(who).system;
    if (owed[fall] === "test") world.run(dyingTest(world.snapshot, who), null);
  },
  unread: ["actions", "rest", "countdown"],
  isDying: (character) => hasStatus(character, "dying") || hasStatus(character, "dead"),
};
