import { cardsOf, type Card } from "../../core/cards/card.ts";
import { nameOf, type Subject } from "../../core/subject.ts";
import { formatDuration, plural, t } from "../../core/text.ts";
import { alphaData, isAlpha } from "../data/actor.ts";
import { dieView } from "../test/view.ts";
import { FACES } from "../rules/check.ts";
import { DEATH_STATES, deathState, medicineRefusal, timeLeft, type Death, type DeathState } from "../rules/death.ts";
import type { Check } from "../rules/defence.ts";
import { ruleSettings } from "../settings.ts";
import { showsNumbers } from "../character/about.ts";
import { checkLine } from "../attack/lines.ts";

export const DEATH_CARD = "alpha-death";

export interface DeathCardState {
  /** Why the card was posted: a fall to 0 PV, damage there, a countdown that ended, or to be seen again. */
  event: "drop" | "hit" | "timeUp" | "cameRound" | "care";
  /** The death test. `die` is null if the narrator chose, and `turns` are the countdown's dice. */
  result: { state: DeathState; die: number | null; turns: number[] } | null;
  attempts: { medic: Subject; check: Check }[];
}

export const opening = (event: DeathCardState["event"]): DeathCardState => ({ event, result: null, attempts: [] });

/** A character's cards of 0 PV, oldest first. The last one shows how things stand. */
export const deathCardsOf = (uuid: string | undefined): Card<DeathCardState>[] =>
  cardsOf<DeathCardState>().filter(
    ({ message, voided, subject }) => (message.type as string) === DEATH_CARD && !voided && subject?.uuid === uuid,
  );

export const stateName = (state: DeathState): string => t(`Alpha.DeathState.${state}`);

export const isTimeUp = (death: Death | null): boolean =>
  death?.state === "dying" && !timeLeft(death, game.time.worldTime)?.seconds;

/** D3, D4: what is left, in turns while that is short; blank if nothing is running. */
export function countdown(death: Death | null): string {
  if (isTimeUp(death)) return t("Alpha.Death.Event.timeUp");
  const left = timeLeft(death, game.time.worldTime, ruleSettings());
  if (!left) return "";
  const dying = death?.state === "dying";
  const time = dying && left.turns <= 12 ? plural("Alpha.Death.Turns", left.turns) : formatDuration(left.seconds);
  return t(dying ? "Alpha.Death.DiesIn" : "Alpha.Death.WakesIn", { time });
}

/** D1, D6: whether this card's test is still to be made. A later fall to 0 PV starts afresh. */
export function awaitsTest(card: Card<DeathCardState>): boolean {
  const { actor, state } = card;
  if (!isAlpha(actor) || card.applied("test") || (state.event !== "drop" && state.event !== "hit")) return false;
  const { health, down } = alphaData(actor);
  const lastDrop = deathCardsOf(actor?.uuid).findLast((one) => one.state.event === "drop" || one.id === card.id);
  return !health.value && down?.state !== "dead" && lastDrop?.id === card.id;
}

function resultView(
  { state, die, turns }: NonNullable<DeathCardState["result"]>,
  open: boolean,
  small: boolean,
): object {
  const sum = open && turns.length > 0 && `· ${t("Alpha.Death.TurnDice", { dice: turns.join(" + ") })}`;
  return { die: dieView(die), name: stateName(state), sum, tag: !die && t("Alpha.Death.Chosen"), small };
}

function presentView(death: Death, open: boolean): object {
  // Asked for no medic in particular: the waits are each one's own.
  const refusal = medicineRefusal({ death, medic: "", now: game.time.worldTime });
  return {
    name: stateName(death.state),
    countdown: open && countdown(death),
    meaning: t(death.treated ? "Alpha.Death.Treated" : `Alpha.Death.Meaning.${death.state}`),
    medicine: !refusal,
    timeUp: isTimeUp(death),
  };
}

export function deathView(card: Card<DeathCardState>): object {
  const { actor, state } = card;
  const open = showsNumbers(card);
  const death = isAlpha(actor) && deathCardsOf(actor?.uuid).at(-1)?.id === card.id ? alphaData(actor).down : null;
  return {
    narrator: game.user.isGM,
    mine: card.isMine,
    awaiting: awaitsTest(card),
    again: state.event === "hit",
    states: DEATH_STATES.map((id) => ({
      id,
      name: stateName(id),
      faces: FACES.filter((face) => deathState(face) === id).join("–"),
    })),
    result: card.applied("test") && state.result && resultView(state.result, open, death !== null),
    attempts: state.attempts.flatMap(({ medic, check }, index) =>
      card.applied(`medicine${index}`) ? [checkLine(t("Alpha.Death.MedicineBy", { name: nameOf(medic) }), check)] : [],
    ),
    present: death && presentView(death, open),
  };
}
