/** 3D&T in a group's attack and in a forecast. The casts: a move is played in a world of its own game. */
import type { Move, Fighting } from "#engine/battle/fighting.ts";
import { landAttack, spentFor, powerMove } from "#engine/battle/moves.ts";
import type { Game } from "#engine/game.ts";
import { areaOf } from "#engine/powers/area.ts";
import { ruleContext, contextAlone } from "#engine/powers/held.ts";
import { offersAt, standingPicks, powersOf } from "#engine/powers/offers.ts";
import { Impossible, present, run, type Procedure } from "#engine/procedure.ts";
import { attack, applyDamage, type AttackRecord } from "#alpha/attack/rules/make-attack.ts";
import { useEnergy } from "#alpha/magic/rules/cast.ts";
import type { AlphaSnapshot, AlphaCharacter } from "#alpha/character/rules/character.ts";
import { gatherAttack, attackContext, type AttackChoices } from "#alpha/attack/rules/gather-attack.ts";
import { blowOdds } from "#alpha/attack/rules/defence-dice.ts";
import {
  gatherDefence,
  incomingAt,
  defend,
  returnedAttack,
  defendByOrder,
  dodgeTallies,
  type TargetRecord,
} from "#alpha/attack/rules/defend.ts";
import { deathTest } from "#alpha/death/rules/death-test.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { rollInitiative } from "#alpha/turns/rules/turns.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

const waitingIn = ({ targets }: AttackRecord): TargetRecord | undefined => targets.find(({ defence }) => !defence);

/** A reflected blow's maker answers it at once, by its standing order if it has one. */
function* answer(snapshot: AlphaSnapshot, record: AttackRecord, choice: string): Procedure<AttackRecord> {
  const target = waitingIn(record);
  if (!target) throw new Impossible("Notice.Outdated");
  const dodges = choice === "dodge" && gatherDefence(snapshot, target.who, incomingAt(record, target)).tests.dodges > 0;
  const result = yield* defend(
    snapshot,
    record,
    target,
    dodges,
    ["dodge", "none"].includes(choice) ? undefined : choice,
  );
  const answered = { ...target, defence: result.outcome };
  const back = returnedAttack(record, answered);
  if (back) back.defence = yield* defendByOrder(snapshot, record, back);
  const targets = [...record.targets.map((one) => (one === target ? answered : one)), ...(back ? [back] : [])];
  return {
    ...result,
    outcome: { ...record, targets },
    tallies: [...(result.tallies ?? []), ...dodgeTallies(snapshot, back ? [back] : [])],
  };
}

function attackMove(
  snapshot: AlphaSnapshot,
  who: string,
  foe: string,
  choices: Partial<AttackChoices>,
  look: Pick<Move, "name" | "label" | "wide">,
): Move {
  const gathered = gatherAttack(snapshot, who, { ...choices, targets: [foe] });
  const { defender, tests } = gatherDefence(snapshot, foe, gathered);
  const harmless = gathered.facts?.harmless === true;
  const paysFor = offersAt(VOCABULARY, attackContext(snapshot, who, gathered)).offers.length > 0;
  return {
    ...look,
    kind: harmless ? "hinder" : "harm",
    mana: gathered.cost.pm,
    // Of two that do the same, the cheaper is better.
    worth:
      gathered.attacks * blowOdds({ attacker: gathered.attacker, defender }, tests).meanDamage - gathered.cost.pm / 100,
    play(world, user, targets) {
      const now = world.snapshot as AlphaSnapshot;
      const picks = paysFor ? standingPicks(VOCABULARY, attackContext(now, user, gathered)) : {};
      landAttack(world, user, world.run(attack(now, user, { ...choices, picks, targets: [...targets] }), null).outcome);
    },
  };
}

function moves(game: Game, snapshot: AlphaSnapshot, who: string, foe: string): Move[] {
  const self = present(snapshot, who);
  const found = [false, true].flatMap((ranged) => {
    const { limits, specials } = gatherAttack(snapshot, who, { ranged });
    const series = Array.from({ length: limits.maxAttacks }, (_, index) => index + 1);
    return [
      ...series.map((attacks) =>
        attackMove(
          snapshot,
          who,
          foe,
          { ranged, attacks },
          { label: ranged ? "Alpha.Attack.Ranged" : "Alpha.Attack.Melee" },
        ),
      ),
      ...specials.map(({ id, name, level, options }) =>
        attackMove(snapshot, who, foe, { ranged, special: level, move: id }, { name, wide: options.includes("wide") }),
      ),
    ];
  });
  for (const { key: power, name, held, range } of powersOf(VOCABULARY, snapshot, self)) {
    if (held.rule.do.some(({ type }) => type === "attack")) {
      const cost = spentFor(ruleContext(VOCABULARY, contextAlone(self, "use"), held));
      const look = { name, wide: areaOf(VOCABULARY, held.rule) !== undefined };
      found.push(
        ...[...new Set([cost, range[0]])].map((pm) => attackMove(snapshot, who, foe, { power, cost: pm }, look)),
      );
    } else if (held.holder.type === "alpha-spell") found.push(...[powerMove(game, snapshot, who, power) ?? []].flat());
  }
  if (self.numbers.profile.extraEnergy)
    found.push({
      label: "Alpha.Power.Title.energy",
      kind: "mend",
      mana: 0,
      worth: self.numbers.max.health,
      play: (world, user) => void world.run(useEnergy(world.snapshot as AlphaSnapshot, user), null),
    });
  return found;
}

export const FIGHTING: Fighting<AlphaCharacter, RuleSettings, AttackRecord> = {
  initiative: rollInitiative,
  attacks: ({ numbers: { stats } }) => [
    ...(stats.F || !stats.PdF ? [{ id: "melee", label: "Alpha.Attack.Reach.melee" } as const] : []),
    ...(stats.PdF ? [{ id: "ranged", label: "Alpha.Attack.Reach.ranged" } as const] : []),
  ],
  strike: (snapshot, order) =>
    attack(snapshot, order.who, { ranged: order.attack === "ranged", targets: [order.target] }),
  waits: (record) => waitingIn(record) !== undefined,
  answer,
  landing: (snapshot, _who, record) =>
    waitingIn(record) ? [] : run(applyDamage(snapshot, record), () => undefined).changes,
  moves,
  isQuick: () => false,
  afterFall(world, who) {
    while (world.character(who).system.death.owed.length) world.run(deathTest(world.snapshot, who), null);
  },
  isDying: ({ system: { death } }) => death.state === "dying" || death.state === "dead",
};
