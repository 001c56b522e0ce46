/** AGE in a forecast. The casts: a move is played in a world of its own game. */
import { oddsOf, type Odds } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import type { Memory } from "#engine/memory.ts";
import { WEAPON_ATTACK, planAttack, type Facts } from "#age/attack/rules/weapon-attack.ts";
import { CAST, planCasting, priceOf } from "#age/magic/rules/cast.ts";
import type { PlainAttack, Move, Simulation } from "#engine/battle/fighting.ts";
import { purposeOf } from "#engine/battle/moves.ts";
import { hasStatus } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { rulesOf, ruleContext, contextAlone } from "#engine/powers/held.ts";
import { standingPicks, powersOf } from "#engine/powers/offers.ts";
import { planPower } from "#engine/powers/power.ts";
import { labelOf } from "#engine/powers/rule.ts";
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

type AgeWorld = Memory<AgeCharacter, RuleSettings>;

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

/** A blow that RD would usually stop is still worth a little. */
const worthOf = ({ chance, harm }: Odds): number => Math.max(chance, harm);

function weaponMove(
  snapshot: AgeSnapshot,
  who: string,
  foe: string,
  { id, name }: PlainAttack,
  stunts: readonly NamedStunt[],
  place?: Facts,
): Move {
  const { plan } = planAttack(snapshot, who, { weapon: id, targets: [{ who: foe }], place });
  const paysFor = rulesOf(VOCABULARY, present(snapshot, who)).some(
    ({ rule }) =>
      rule.when.type === "attacking" && (rule.cost.length > 0 || rule.if.some(({ type }) => type === "uses")),
  );
  return {
    name,
    kind: "harm",
    mana: 0,
    worth: worthOf(oddsOf(WEAPON_ATTACK, snapshot, who, plan)),
    play(world, user, [target = ""], together) {
      const now = world.snapshot as AgeSnapshot;
      const picks = paysFor ? standingPicks(VOCABULARY, strikeContext(now, user, plan, target)) : undefined;
      const choices = { weapon: id, targets: [{ who: target }], together, stunts, picks, place };
      playAction(world as AgeWorld, WEAPON_ATTACK, user, choices);
    },
  };
}

function spellMove(
  game: Game,
  snapshot: AgeSnapshot,
  who: string,
  foe: string,
  power: string,
  stunts: readonly NamedStunt[],
): Move | undefined {
  const { held } = planPower(game, snapshot, who, { power }).context;
  const spell = held.holder.id;
  const { plan } = planCasting(snapshot, who, { spell, targets: [{ who: foe }] });
  const { cost } = itemsOfType(present(snapshot, who), "age-spell").find(({ id }) => id === spell)?.system ?? {};
  const context = ruleContext(
    VOCABULARY,
    contextAlone(present(snapshot, who), "use", { facts: { spent: cost ?? 0 } }),
    held,
  );
  const purpose =
    purposeOf(context, () => oddsOf(CAST, snapshot, who, plan)) ??
    (plan.spell.resist === "none" ? undefined : { kind: "hinder" as const, worth: 0 });
  return (
    purpose && {
      ...purpose,
      name: labelOf(held),
      mana: priceOf(plan),
      quick: plan.spell.action !== "major",
      play(world, user, aimed) {
        playAction(world as AgeWorld, CAST, user, { spell, targets: aimed.map((one) => ({ who: one })), stunts });
      },
    }
  );
}

export const SIMULATION: Simulation<AgeCharacter, RuleSettings, Supplies | undefined> = {
  *initiative(snapshot, who) {
    const { outcome, dice } = yield* rollTest(snapshot, who, INITIATIVE);
    return { total: outcome.total, ties: initiativeTies(dice, present(snapshot, who).numbers.attributes.dexterity) };
  },
  moves(game, snapshot, who, foe, { offers = [], place } = {}) {
    const self = present(snapshot, who);
    const stunts = stuntsFor(self, offers);
    const spells = powersOf(VOCABULARY, snapshot, self).filter(({ held }) => held.holder.type === "age-spell");
    const makers = [
      ...FIGHTING.attacks(self).map((weapon) => () => weaponMove(snapshot, who, foe, weapon, stunts, place)),
      ...spells.map(
        ({ key }) =>
          () =>
            spellMove(game, snapshot, who, foe, key, stunts),
      ),
    ];
    return makers.flatMap((make) => {
      try {
        return make() ?? [];
      } catch (error) {
        // A weapon with a bad formula is left out, as the table would refuse it.
        if (error instanceof Impossible) return [];
        throw error;
      }
    });
  },
  isQuick: ({ cost }) => !cost.some(({ type, kind }) => type === "action" && kind === "major"),
  upkeep(world, who) {
    for (const { flags } of upkeepsOf(world.character(who)))
      world.run(maintain(world.snapshot, who, flags.upkeep), null);
  },
  afterFall(world, who) {
    const { owed, fall } = world.character(who).system;
    if (owed[fall] === "test") world.run(dyingTest(world.snapshot, who), null);
  },
  isDying: (character) => hasStatus(character, "dying") || hasStatus(character, "dead"),
};
