/** A saved advanced test or social interaction is started as any other is. */
import type { Data } from "#engine/system.ts";
import { opponentInPlay } from "#features/challenge/opponent.ts";
import { startChallenge } from "#features/challenge/start.ts";
import { holdsShift } from "#ui/forms/ask.ts";
import { heroesAtHand } from "#ui/party.ts";
import { chooseHeroes } from "#features/prepared/heroes.ts";
import { numbersOf, type AdvancedOptions } from "#age/advanced/set-up.ts";
import { startAdvanced } from "#age/advanced/start.ts";
import { ageChallenge } from "./model.ts";

/** A10: where there is someone to win over, the NA and the level are theirs. */
export function advancedOptions(item: Item, social: Actor | undefined): AdvancedOptions {
  const data = ageChallenge(item);
  const { attribute, focus, limit, attempts, clock, damage, dangerous, penetrating } = data;
  return {
    ...{ attribute, focus, limit, attempts, clock, damage, dangerous, penetrating },
    ...numbersOf(social ? { social } : { target: data.target, level: data.level ?? undefined }),
    title: item.name,
    time: 60 * data.minutes,
    perAttempt: 60 * data.minutesEach,
    hidden: data.hidden || data.kind === "social",
  };
}

/** With Shift, or `configure`, an advanced test opens its whole set-up. */
export async function startAgeChallenge(item: Item, options: Data): Promise<ChatMessage | null> {
  const { kind } = ageChallenge(item);
  if (kind === "race") return startChallenge(item, options);
  const heroes = (await chooseHeroes(item, heroesAtHand("age"), { ...options, configure: false })) ?? [];
  const social = kind === "social" ? await opponentInPlay(item, options) : undefined;
  const configure = Boolean(options.configure ?? holdsShift(options.event));
  return startAdvanced({ ...advancedOptions(item, social), participants: heroes, social, configure });
}
