import { postCard } from "../../core/cards/send.ts";
import type { InitiativeResult } from "../../core/feature.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { total } from "../../core/engine/terms.ts";
import { defenceCard, initiativeCard, type SumCard } from "./sum-card.ts";
import { alphaData } from "../data/actor.ts";
import { defenceForce, rollsDefence } from "../rules/attack.ts";
import { initiative } from "../rules/initiative.ts";
import type { Sum } from "../rules/sums.ts";
import { readMode } from "../test/choice.ts";
import { usualStance } from "./defend.ts";
import { ownData } from "../character/fighter.ts";

const rollDie = (mode: Mode): Promise<Roll> =>
  new foundry.dice.Roll("1d6").evaluate({ allowInteractive: mode !== "blind" });

const faceOf = (roll: Roll | null): number => (roll && facesOf(roll)[0]) ?? 0;

async function post(kind: SumCard, actor: Actor, mode: Mode, sum: Sum, roll: Roll | null): Promise<ChatMessage> {
  const state = { ...sum, die: faceOf(roll) || null };
  return (await postCard(kind, { actor, mode, state, rolls: roll && actor.hasPlayerOwner ? [roll] : [] })).message;
}

/** K1: a character's initiative on a face of the die. */
export function initiativeOn(actor: Actor, die: number): Sum {
  const data = alphaData(actor);
  return initiative({ H: data.stats.H, die, profile: data.profile, bonus: total(data.bonusTerms("initiative")) });
}

export async function postInitiative(actor: Actor, mode: Mode): Promise<InitiativeResult> {
  const roll = await rollDie(mode);
  const sum = initiativeOn(actor, faceOf(roll));
  await post(initiativeCard, actor, mode, sum, roll);
  return { total: sum.total, ties: [alphaData(actor).stats.H] };
}

/** K2, K4: an FD by itself, against an attack that has no card. */
export async function postDefence(actor: Actor, options: { mode?: Mode } = {}): Promise<ChatMessage> {
  ownData(actor);
  const mode = readMode(options.mode);
  const { defender } = usualStance(actor);
  const roll = rollsDefence(defender) ? await rollDie(mode) : null;
  return post(defenceCard, actor, mode, defenceForce({ ...defender, die: faceOf(roll) }), roll);
}
