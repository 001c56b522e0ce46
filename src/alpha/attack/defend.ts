/** A target's side of an attack: its numbers, its dodges and its dice. */
import { cardOf } from "../../core/cards/card.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import { combatOf } from "../../core/foundry/scene.ts";
import { total } from "../../core/engine/terms.ts";
import { ATTACK_CARD, type AttackState, type Defence } from "./state.ts";
import { alphaData } from "../data/actor.ts";
import type { Defender } from "../rules/attack.ts";
import { guardSteps, type Guard, type Stand } from "../rules/defence.ts";
import { planDodge } from "../rules/options.ts";
import { isDefenceless } from "../character/fighter.ts";
import { inParty } from "../character/members.ts";
import { gather, type Choices } from "../test/roll.ts";

function roundOf(actor: Actor): string {
  const combat = combatOf(actor);
  return combat ? `${combat.id}.${combat.round}` : "";
}

/** K5: the dodges tried this round. They are read from the cards, so an attack on a crowd writes to none of it. */
function dodgesUsed(actor: Actor, round: string): number {
  if (!round) return 0;
  const { uuid } = actor;
  let used = 0;
  for (const message of game.messages) {
    const card = (message.type as string) === ATTACK_CARD ? cardOf<Partial<AttackState>>(message) : undefined;
    if (!card || card.voided) continue;
    for (const { subject, defence } of card.state.targets ?? []) {
      if (defence?.round === round && subject.uuid === uuid) used += defence.guard.blows.filter((b) => b.dodge).length;
    }
  }
  return used;
}

/** K5: the standing order. An NPC that no player owns is never asked, so that an attack on it is settled at once. */
export function orderOf(actor: Actor): "ask" | "always" | "never" {
  const { order } = alphaData(actor).dodge;
  return order === "ask" && !inParty(actor) ? "always" : order;
}

/** What a test made within a defence must not exceed, with all that bears on any other test. It is of H if plain. */
function testValue(actor: Actor, situation: Choices["situation"], modifier = 0): number {
  const rest = { degree: null, skill: "", difficulty: "average", hidden: false, mode: "public" } as const;
  return total(gather(actor, {}, { ...rest, situation, characteristic: "H", modifier }).setup.terms);
}

export interface Stance {
  defender: Defender;
  stand: Required<Stand>;
  round: string;
}

/** How a character stands against so many blows of an attack, as things are now. */
export function stanceOf(
  actor: Actor,
  { attacker, approach }: Pick<AttackState, "attacker" | "approach">,
  blows: number,
  dodging: boolean,
): Stance {
  const data = alphaData(actor);
  const { stats, profile, scale } = data;
  const { extraArmour, vulnerability, invulnerability } = profile;
  const defenceless = approach === "surprise" || isDefenceless(actor);
  const modifier = total(data.bonusTerms("dodge"));
  const round = roundOf(actor);
  const dodge = planDodge({ H: stats.H, attackerH: attacker.H, profile, modifier, used: dodgesUsed(actor, round) });
  const behind = approach === "behind" ? testValue(actor, "fromBehind") : null;
  const bonus = total(data.bonusTerms("defence"));
  return {
    defender: {
      H: stats.H,
      A: stats.A,
      defenceless,
      bonus,
      scale,
      profile: { extraArmour, vulnerability, invulnerability },
    },
    stand: {
      blows,
      defenceless,
      behind,
      dodge: testValue(actor, "", dodge.target.total - stats.H),
      dodges: dodging ? dodge.left : 0,
    },
    round,
  };
}

/** How a character stands against one plain blow from the front. */
export const usualStance = (actor: Actor): Stance =>
  stanceOf(actor, { attacker: { H: 0, power: 0 }, approach: "open" }, 1, true);

/** Rolls a defence, one die at a time so that none is rolled to spare. */
export async function rollGuard(stand: Stand, allowInteractive: boolean): Promise<{ guard: Guard; rolls: Roll[] }> {
  const rolls: Roll[] = [];
  const steps = guardSteps(stand);
  let step = steps.next();
  while (!step.done) {
    const roll = await new foundry.dice.Roll("1d6").evaluate({ allowInteractive });
    rolls.push(roll);
    step = steps.next(facesOf(roll)[0] ?? 0);
  }
  return { guard: step.value, rolls };
}

/** The defence that needs nobody's choice, or null if the card must wait. `rolls` are those that all may see. */
export async function defendByOrder(
  actor: Actor,
  attack: Pick<AttackState, "attacker" | "approach">,
  blows: number,
): Promise<{ defence: Defence; rolls: Roll[] } | null> {
  const order = orderOf(actor);
  const { defender, stand, round } = stanceOf(actor, attack, blows, order === "always");
  if (order === "ask" && !stand.defenceless) return null;
  const { guard, rolls } = await rollGuard(stand, false);
  return { defence: { defender, guard, round }, rolls: actor.hasPlayerOwner ? rolls : [] };
}
