/** 3D&T in a forecast. */
import { powerAction } from "#engine/action/power.ts";
import { hasStatus } from "#engine/character.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { extraActions, takenBy } from "#alpha/character/rules/actions.ts";
import { turnsOfWindup, turnsPrepared } from "#alpha/character/rules/windup.ts";
import { PREPARE } from "#alpha/turns/rules/take-turn.ts";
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

const isFree = ({ rule }: HeldRule): boolean => takenBy(rule) === "free";

/** Such a power is made as a move here, and not by core. */
const playsItself = (held: HeldRule): boolean => isAttack(held) || isFree(held) || turnsOfWindup(held.rule) > 0;

/** K14, K15: what a power takes of a turn, and of those before it. */
function timingOf(held: HeldRule): Pick<Move, "quick" | "free" | "preparation"> {
  const { key, rule } = held;
  const turns = turnsOfWindup(rule);
  if (!turns) return { quick: takenBy(rule) !== "major", free: isFree(held) ? key : undefined };
  const move: Move = { label: "Alpha.Windup.Button", on: "self", ...playing(PREPARE, () => ({ power: key })) };
  return { preparation: { move, turnsLeft: (self) => turns - turnsPrepared(self, key) } };
}

/**
 * An item that strikes for free both near and far, as Membros Extras does, offers its free powers in place of one
 * another. Only the blow of the fighter's better reach is made.
 */
function isPassedOver(self: AlphaCharacter, held: HeldRule): boolean {
  const reachOf = ({ rule }: HeldRule): unknown => rule.do.find(({ type }) => type === "attack")?.reach;
  const reaches = rulesOf(VOCABULARY, self)
    .filter((one) => one.holder.id === held.holder.id && isFree(one))
    .map(reachOf);
  const { F, PdF } = self.numbers.stats;
  const offersBoth = reaches.includes("melee") && reaches.includes("ranged");
  return isFree(held) && offersBoth && reachOf(held) !== (PdF > F ? "ranged" : "melee");
}

function extraMoves(self: AlphaCharacter): string[] {
  const kinds: string[] = [];
  for (let left = extraActions(VOCABULARY, self, "any"); left > 0; left--) kinds.push("");
  for (let left = extraActions(VOCABULARY, self, "special"); left > 0; left--) kinds.push("special");
  return kinds;
}

function moves(game: Game, snapshot: AlphaSnapshot, who: string, foes: readonly string[]): Move[] {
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
      addAttack(
        { ranged, special: level, move: id },
        { name, extra: "special", reach: options.includes("wide") ? IN_AN_AREA : 1 },
      );
  }
  for (const { key: power, held, range } of powersOf(VOCABULARY, snapshot, self)) {
    if (!playsItself(held) || isPassedOver(self, held)) continue;
    const look = { ...shapeOf(VOCABULARY, held), ...timingOf(held) };
    for (const spent of amountsTried(self, range)) {
      if (isAttack(held)) addAttack({ power, cost: spent }, look);
      else found.push({ ...look, ...playing(powerAction(game), (targets) => ({ power, spent, targets })) });
    }
  }
  if (self.numbers.profile.extraEnergy)
    found.push({ label: "Alpha.Power.Title.energy", on: "self", ...playing(ENERGY, () => ({})) });
  return found;
}

export const SIMULATION: Simulation<AlphaCharacter, RuleSettings> = {
  initiative: rollInitiative,
  moves,
  playsItself,
  isQuick: (rule) => takenBy(rule) !== "major",
  powerTypes: ["alpha-advantage", "alpha-unique", "alpha-kit", "alpha-spell", "alpha-magic-item"],
  openTurn: (world, who) => getUp(world, who) || hasStatus(world.character(who), "slowed"),
  extraMoves,
  afterFall(world, who) {
    while (world.character(who).system.death.owed.length) world.run(deathTest(world.snapshot, who), null);
  },
  unread: ["actions"],
  isDying: ({ system: { death } }) => death.state === "dying" || death.state === "dead",
};
