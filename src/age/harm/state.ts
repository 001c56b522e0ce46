/** What an actor's statuses, wounds and traumas say about it. */
import type { Change } from "../../core/engine/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import { itemsOf, type ItemModel } from "../../core/data/item.ts";
import { flagOf } from "../../core/foundry/documents.ts";
import { formatDuration, plural, t } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { TraumaModel, WoundModel } from "../data/harm.ts";
import { canAdventure, dyingCountdown } from "../rules/harm.ts";

export const conditionsOf = (actor: Actor): ActiveEffect[] =>
  actor.effects.filter(({ active, statuses }) => active && statuses.size > 0);

/** The effect carries the flags `since`, a moment on the world clock, and `source`, the card that set it. */
export const dyingEffect = (actor: Actor): ActiveEffect | undefined =>
  actor.statuses.has("dead") ? undefined : actor.effects.find((one) => one.active && one.statuses.has("dying"));

/** H3: the time that a dying character has left. Combat rounds move the world clock, so one count serves both. */
export function countdownOf(actor: Actor): { expired: boolean; text: string } | undefined {
  const effect = dyingEffect(actor);
  if (!effect) return undefined;
  const now = game.time.worldTime;
  const { seconds, rounds, expired } = dyingCountdown({
    constitution: ageData(actor).attributes.constitution.value,
    elapsed: now - Number(flagOf(effect, "since") ?? now),
  });
  const time = formatDuration(seconds);
  return { expired, text: expired ? t("Age.Dying.TimeUp") : plural("Age.Dying.Left", rounds, { time }) };
}

/** H4. */
export const isLaidUp = (actor: Actor): boolean =>
  !canAdventure({
    wounds: itemsOf(actor, WoundModel).length,
    constitution: ageData(actor).attributes.constitution.value,
  });

export const STABILISE = [setStatus("dying", false), setStatus("stable", true)];
export const KILL = [setStatus("dying", false), setStatus("stable", false), setStatus("dead", true)];

export const knocksOut = ({ kind }: Pick<TraumaModel, "kind">): boolean => kind === "coma" || kind === "unconscious";

export const removal = ({ parent }: ItemModel): Change => ({ op: "delete", name: "Item", id: parent.id ?? "" });

/** Ends some traumas, and wakes the character unless another keeps them out. */
export function endTraumas(actor: Actor, ended: TraumaModel[]): Change[] {
  const wakes =
    ended.some(knocksOut) && itemsOf(actor, TraumaModel).every((one) => ended.includes(one) || !knocksOut(one));
  return [...ended.map(removal), ...(wakes ? [setStatus("unconscious", false)] : [])];
}
