/** 3D&T in a forecast. */
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import type { Move, Simulation } from "#engine/battle/fighting.ts";
import { IN_AN_AREA, amountsTried, getUp, picksTried, playing, shapeOf } from "#engine/battle/moves.ts";
import type { Game } from "#engine/game.ts";
import { powersOf } from "#engine/powers/offers.ts";
import type { HeldRule } from "#engine/powers/rule.ts";
import { present } from "#engine/procedure.ts";
import { ENERGY } from "#alpha/magic/rules/recharge.ts";
import type { AlphaSnapshot, AlphaCharacter } from "#alpha/character/rules/character.ts";
import { gatherAttack, attackContext, type AttackChoices } from "#alpha/attack/rules/gather-attack.ts";
import { deathTest } from "#alpha/death/rules/death-test.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { rollInitiative } from "#alpha/turns/rules/turns.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

const isAttack = ({ rule }: HeldRule): boolean => rule.do.some(({ type }) => type === "attack");

function moves(_game: Game, snapshot: AlphaSnapshot, who: string, foes: readonly string[]): Move[] {
  const self = present(snapshot, who);
  const found: Move[] = [];
  function addAttack(choices: Partial<AttackChoices>, look: Partial<Move>): void {
    const gathered = gatherAttack(snapshot, who, choices);
    const context = attackContext(snapshot, who, gathered);
    const contexts = foes.map((foe) => ({ ...context, other: present(snapshot, foe) }));
    for (const picks of picksTried(VOCABULARY, contexts))
      found.push({
        ...look,
        ...playing(ATTACK, (targets) => ({ ...choices, picks, targets: [...targets] })),
        on: "foes",
        blows: gathered.attacks,
        ...(gathered.radius && { reach: IN_AN_AREA }),
      });
  }

  const { F, PdF } = self.numbers.stats;
  for (const ranged of [false, true]) {
    const { limits, specials } = gatherAttack(snapshot, who, { ranged });
    const label = ranged ? "Alpha.Attack.Ranged" : "Alpha.Attack.Melee";
    // With no PdF, a shot is only of use to someone who has nothing else.
    const most = ranged && F && !PdF ? 0 : limits.maxAttacks;
    for (let attacks = 1; attacks <= most; attacks++) addAttack({ ranged, attacks }, { label });
    for (const { id, name, level, options } of specials)
      addAttack({ ranged, special: level, move: id }, { name, reach: options.includes("wide") ? IN_AN_AREA : 1 });
  }
  for (const { key: power, held, range } of powersOf(VOCABULARY, snapshot, self))
    for (const cost of isAttack(held) ? amountsTried(self, range) : [])
      addAttack({ power, cost }, shapeOf(VOCABULARY, held));
  if (self.numbers.profile.extraEnergy)
    found.push({ label: "Alpha.Power.Title.energy", on: "self", ...playing(ENERGY, () => ({})) });
  return found;
}

export const SIMULATION: Simulation<AlphaCharacter, RuleSettings> = {
  initiative: rollInitiative,
  moves,
  playsItself: isAttack,
  isQuick: () => false,
  powerTypes: ["alpha-advantage", "alpha-unique", "alpha-kit", "alpha-spell", "alpha-magic-item"],
  openTurn: getUp,
  afterFall(world, who) {
    while (world.character(who).system.death.owed.length) world.run(deathTest(world.snapshot, who), null);
  },
  unread: ["actions"],
  isDying: ({ system: { death } }) => death.state === "dying" || death.state === "dead",
};
