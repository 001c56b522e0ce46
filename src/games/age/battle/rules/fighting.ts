import type { AttackOrder, PlainAttack, Move, Fighting } from "#engine/battle/fighting.ts";
import { meanOf, landAttack, purposeOf } from "#engine/battle/moves.ts";
import { hasStatus } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { rulesOf, ruleContext, contextAlone } from "#engine/powers/held.ts";
import { standingPicks, powersOf } from "#engine/powers/offers.ts";
import { planPower } from "#engine/powers/power.ts";
import { labelOf } from "#engine/powers/rule.ts";
import type { Picks } from "#engine/powers/vocabulary.ts";
import { present, Impossible, type Result, type Procedure } from "#engine/procedure.ts";
import { attack, planAttack } from "#age/attack/rules/weapon-attack.ts";
import { strikeContext, reactionsTo } from "#age/attack/rules/strike-powers.ts";
import { favouritesOf, type NamedStunt } from "#age/stunts/rules/buy.ts";
import { cast, planCasting, priceOf, resist } from "#age/magic/rules/cast.ts";
import type { AgeSnapshot, AgeCharacter } from "#age/character/rules/character.ts";
import { dyingTest } from "#age/harm/rules/dying-test.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { mustResist, strikeApplications, react, type Strike, type StrikePlan } from "#age/attack/rules/strike.ts";
import { asTest } from "#age/test/rules/test-terms.ts";
import { testOdds } from "#age/rules/test.ts";
import { rollTest, INITIATIVE } from "#age/test/rules/roll-test.ts";
import { initiativeTies } from "#age/rules/turns.ts";
import { upkeepsOf, maintain } from "#age/magic/rules/upkeep.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
/** AGE in a group's attack and in a forecast. The casts: a move is played in a world of its own game. */

/** K8. */
const OUTNUMBERING = 3;

/** PF lapse with the buyer's next test, and here nothing is left to buy, so the test need not be counted. */
const untested = <T>({ changes, ...result }: Result<T>): Result<T> => ({
  ...result,
  changes: changes.filter(({ key }) => key !== "tested"),
});

function* strike(
  snapshot: AgeSnapshot,
  { who, attack: weapon, target, together }: AttackOrder,
  stunts: readonly NamedStunt[],
  picks?: Picks,
): Procedure<Strike> {
  const situation = together >= OUTNUMBERING ? { outnumbered: true } : {};
  return untested(yield* attack(snapshot, who, { weapon, targets: [{ who: target }], situation, stunts, picks }));
}

/** In a forecast, one with no favourites buys what adds the most dice, and then what halves RD. */
function stuntsFor(character: AgeCharacter, offers: readonly NamedStunt[]): NamedStunt[] {
  if (character.system.favourites?.length) return favouritesOf(character, offers);
  const of = (type: string): NamedStunt[] => offers.filter(({ effect }) => effect.type === type);
  return [...of("damage").sort((a, b) => b.effect.amount - a.effect.amount), ...of("pierce")];
}

function worthOf(snapshot: AgeSnapshot, { setup, targets: [target], parts, spell }: StrikePlan): number {
  const need = Math.max(spell ? (setup.target ?? 0) : 0, target?.defense ?? 0);
  const { success } = testOdds({ ...asTest(setup), target: need }, snapshot.settings);
  const reduction =
    spell?.healing || !target?.who || parts.every(({ penetrating }) => penetrating)
      ? 0
      : present(snapshot, target.who).numbers.reduction;
  const mean = parts.reduce((all, { dice, bonus }) => all + meanOf({ dice, flat: bonus }), 0);
  return success * Math.max(mean && 1, mean - reduction) * (spell && spell.resist !== "none" ? 0.75 : 1);
}

function weaponMove(
  snapshot: AgeSnapshot,
  who: string,
  foe: string,
  { id, name }: PlainAttack,
  stunts: readonly NamedStunt[],
): Move {
  const { plan } = planAttack(snapshot, who, { weapon: id, targets: [{ who: foe }] });
  const paysFor = rulesOf(VOCABULARY, present(snapshot, who)).some(
    ({ rule }) =>
      rule.when.type === "attacking" && (rule.cost.length > 0 || rule.if.some(({ type }) => type === "uses")),
  );
  return {
    name,
    kind: "harm",
    mana: 0,
    worth: worthOf(snapshot, plan),
    play(world, user, [target = ""], together) {
      const now = world.snapshot as AgeSnapshot;
      const picks = paysFor ? standingPicks(VOCABULARY, strikeContext(now, user, plan, target)) : undefined;
      landAttack(
        world,
        user,
        world.run(strike(now, { who: user, attack: id, target, together }, stunts, picks), null).outcome,
      );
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
  const { held } = planPower(game, snapshot, { who, power }).context;
  const spell = held.holder.id;
  const { plan } = planCasting(snapshot, who, { spell, targets: [{ who: foe }] });
  const { cost } = itemsOfType(present(snapshot, who), "age-spell").find(({ id }) => id === spell)?.system ?? {};
  const context = ruleContext(
    VOCABULARY,
    contextAlone(present(snapshot, who), "use", { facts: { spent: cost ?? 0 } }),
    held,
  );
  const purpose =
    purposeOf(context) ?? (plan.spell.resist === "none" ? undefined : { kind: "hinder" as const, worth: 0 });
  return (
    purpose && {
      ...purpose,
      ...(plan.parts.length > 0 && { worth: worthOf(snapshot, plan) }),
      name: labelOf(held),
      mana: priceOf(plan),
      quick: plan.spell.action !== "major",
      play(world, user, aimed) {
        const origin = { who: user, key: world.nextId() };
        const now = (): AgeSnapshot => world.snapshot as AgeSnapshot;
        let { outcome } = world.run(
          cast(now(), origin, { spell, targets: aimed.map((one) => ({ who: one })), stunts }),
          null,
        );
        for (const [index, target] of outcome.targets.entries())
          if (mustResist(outcome, target)) outcome = world.ask(resist(now(), outcome, index)).outcome;
        while (FIGHTING.waits(outcome)) outcome = world.run(FIGHTING.answer(now(), outcome, "dodge"), null).outcome;
        world.commit({ outcome, changes: strikeApplications(now(), outcome, origin) }, null);
      },
    }
  );
}

export const FIGHTING: Fighting<AgeCharacter, RuleSettings, Strike, readonly NamedStunt[] | undefined> = {
  *initiative(snapshot, who) {
    const { outcome, dice } = yield* rollTest(snapshot, who, INITIATIVE);
    return { total: outcome.total, ties: initiativeTies(dice, present(snapshot, who).numbers.attributes.dexterity) };
  },
  attacks: (character) =>
    itemsOfType(character, "age-weapon").flatMap(({ id, name, active }) => (active ? { id, name } : [])),
  strike: (snapshot, order, offers) =>
    strike(snapshot, order, favouritesOf(present(snapshot, order.who), offers ?? [])),
  waits: ({ targets }) => targets.some(({ reaction }) => reaction === "open"),
  answer(snapshot, record, choice) {
    const index = record.targets.findIndex(({ reaction }) => reaction === "open");
    // AGE has no dodge, so one who would try it takes their first reaction.
    const key = choice === "dodge" ? reactionsTo(snapshot, record, record.targets[index]?.who ?? null)[0]?.key : choice;
    return react(snapshot, record, index, key === "none" ? undefined : key);
  },
  landing: (snapshot, who, record) => strikeApplications(snapshot, record, { who, key: "" }),
  moves(game, snapshot, who, foe, offers) {
    const self = present(snapshot, who);
    const stunts = stuntsFor(self, offers ?? []);
    const spells = powersOf(VOCABULARY, snapshot, self).filter(({ held }) => held.holder.type === "age-spell");
    const makers = [
      ...this.attacks(self).map((weapon) => () => weaponMove(snapshot, who, foe, weapon, stunts)),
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
