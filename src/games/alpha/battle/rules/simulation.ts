/** 3D&T in a forecast. The casts: a move is played in a world of its own game. */
import { oddsOf } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import type { Memory } from "#engine/memory.ts";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import type { Move, Simulation } from "#engine/battle/fighting.ts";
import { spentFor, powerMove } from "#engine/battle/moves.ts";
import type { Game } from "#engine/game.ts";
import { areaOf } from "#engine/powers/area.ts";
import { ruleContext, contextAlone } from "#engine/powers/held.ts";
import { offersAt, standingPicks, powersOf } from "#engine/powers/offers.ts";
import { present } from "#engine/procedure.ts";
import { ENERGY, energyPrice } from "#alpha/magic/rules/recharge.ts";
import type { AlphaSnapshot, AlphaCharacter } from "#alpha/character/rules/character.ts";
import { gatherAttack, attackContext, type AttackChoices } from "#alpha/attack/rules/gather-attack.ts";
import { deathTest } from "#alpha/death/rules/death-test.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { rollInitiative } from "#alpha/turns/rules/turns.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

type AlphaWorld = Memory<AlphaCharacter, RuleSettings>;

function attackMove(
  snapshot: AlphaSnapshot,
  who: string,
  foe: string,
  choices: Partial<AttackChoices>,
  look: Pick<Move, "name" | "label" | "wide">,
): Move {
  const gathered = gatherAttack(snapshot, who, { ...choices, targets: [foe] });
  const harmless = gathered.facts?.harmless === true;
  const paysFor = offersAt(VOCABULARY, attackContext(snapshot, who, gathered)).offers.length > 0;
  return {
    ...look,
    kind: harmless ? "hinder" : "harm",
    mana: gathered.cost.pm,
    // Of two that do the same, the cheaper is better.
    worth: gathered.attacks * oddsOf(ATTACK, snapshot, who, gathered).harm - gathered.cost.pm / 100,
    play(world, user, targets) {
      const now = world.snapshot as AlphaSnapshot;
      const picks = paysFor ? standingPicks(VOCABULARY, attackContext(now, user, gathered)) : {};
      playAction(world as AlphaWorld, ATTACK, user, { ...choices, picks, targets: [...targets] });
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
    } else if (held.holder.type === "alpha-spell")
      found.push(...[powerMove(game, snapshot, who, power, foe) ?? []].flat());
  }
  if (self.numbers.profile.extraEnergy)
    found.push({
      label: "Alpha.Power.Title.energy",
      kind: "mend",
      mana: energyPrice(snapshot, who, {}).mana,
      worth: self.numbers.max.health,
      play: (world, user) => void playAction(world as AlphaWorld, ENERGY, user, {}),
    });
  return found;
}

export const SIMULATION: Simulation<AlphaCharacter, RuleSettings> = {
  initiative: rollInitiative,
  moves,
  isQuick: () => false,
  afterFall(world, who) {
    while (world.character(who).system.death.owed.length) world.run(deathTest(world.snapshot, who), null);
  },
  isDying: ({ system: { death } }) => death.state === "dying" || death.state === "dead",
};
