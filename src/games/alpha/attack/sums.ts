import { postCard } from "#ui/cards/send.ts";
import type { InitiativeResult } from "#host/feature.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { playOut, type Played } from "#ui/rolls/play-out.ts";
import { hasOpenNumbers } from "#host/viewer.ts";
import { ownActor } from "#alpha/character/own.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { defendAlone } from "./rules/defend.ts";
import { rollInitiative } from "#alpha/turns/rules/turns.ts";
import { payPe } from "#alpha/turns/pe-card.ts";
import { defenceCard, initiativeCard } from "./sum-card.ts";

const openRolls = ({ rolls }: Played<unknown>): Roll[] =>
  rolls.flatMap(({ roll, who }) => (hasOpenNumbers(who) ? [roll] : []));

/** K1. */
export async function postInitiative(actor: Actor, mode: Mode, shared = false): Promise<InitiativeResult | null> {
  const played = await playOut(rollInitiative(alphaSnapshot(actor), actor.uuid), { mode });
  if (!played) return null;
  const { ties, ...state } = played.value;
  if (!shared) await postCard(initiativeCard, { actor, mode, state, rolls: openRolls(played), initiative: true });
  return { total: state.total, ties, rolls: openRolls(played) };
}

/** K2, K4: an FD by itself, against an attack that has no card. */
export async function postDefence(
  actor: Actor,
  options: { mode?: Mode; pe?: boolean } = {},
): Promise<ChatMessage | null> {
  const { uuid } = ownActor(actor);
  const mode = readMode(options.mode);
  const played = await playOut(defendAlone(alphaSnapshot(actor), uuid, Boolean(options.pe)), { mode });
  if (options.pe && played?.value.die) await payPe(actor, 1, mode);
  return (
    played && (await postCard(defenceCard, { actor, mode, state: played.value, rolls: openRolls(played) })).message
  );
}
