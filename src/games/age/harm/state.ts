/** What an actor's statuses and countdown say, in words. */
import { hasStatus } from "#engine/character.ts";
import { formatDuration, plural, t } from "#host/text.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { isTimeUp } from "./rules/dying-test.ts";
import { ROUND_SECONDS } from "#age/rules/turns.ts";

export const conditionsOf = (actor: Actor): ActiveEffect[] =>
  actor.effects.filter(({ active, statuses }) => active && statuses.size > 0);

/** H3: the time that a dying character has left. */
export function countdownText(character: AgeCharacter): string | undefined {
  const { left, world } = character.system.countdown;
  if (!world || !hasStatus(character, "dying")) return undefined;
  if (isTimeUp(character)) return t("Age.Dying.TimeUp");
  return plural("Age.Dying.Left", Math.ceil(left / ROUND_SECONDS), { time: formatDuration(Math.ceil(left)) });
}
