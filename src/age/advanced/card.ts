import { askPlan } from "./dialog.ts";
import type { EditableCard } from "../../core/table/editable-card.ts";
import { narratorOnly, type CardKind, type Command } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import { undoEntries } from "../../core/table/undo.ts";
import { advanceClockTo, rewindClock } from "../../core/table/clock.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { announce } from "../../core/hooks.ts";
import { MODES } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { controls, nameOf, requireActor, subjectOf } from "../../core/subject.ts";
import { rollAttempt, rollForAnyone } from "./attempt.ts";
import { optionsFrom, type Plan } from "./plan.ts";
import { spend } from "../stunts/spend.ts";
import { acceptRecord } from "../test/record.ts";
import { attemptIn, conditionsInReach, consequenceClicks, consequenceCommands } from "./consequences.ts";
import { canSee, refusalOf, standing, type AdvancedCardState, type StoredAttempt } from "./state.ts";
import { advancedView, titleOf } from "./view.ts";

type Step = Command<AdvancedCardState>;

/**
 * When an attempt starts and ends in the world, if it moves the clock. It starts when it was rolled (`at`), or as the
 * last one ends, and not by the clock as it is now: a command that runs again must come to the same time.
 */
function spanOf(
  { state: { plan, attempts }, message }: EditableCard<AdvancedCardState>,
  at: unknown,
): StoredAttempt["clock"] {
  if (plan.limit.type !== "time" || !plan.clock || !message.author?.isGM) return null;
  const ends = attempts.flatMap(({ clock }) => clock?.to ?? []);
  const from = Math.min(game.time.worldTime, Math.max(Number(at) || 0, ...ends));
  return { from, to: from + plan.limit.perAttempt };
}

const attempt: Step = {
  may: (_card, sender, { actor }) => controls(String(actor), sender),
  async run(card, args) {
    const { plan, attempts } = card.state;
    const { id } = args;
    const actor = actorAt(args.actor);
    const mode = MODES.find((one) => one === args.mode);
    if (!actor || !mode || typeof id !== "string" || !/^\w{16}$/.test(id)) throw new Refusal("Notice.BadRequest");
    if (attempts.some((other) => other.id === id)) return;
    const subject = subjectOf(actor);
    const refusal = refusalOf(card, actor.uuid);
    // The narrator who overruled this before rolling is not asked again.
    if (refusal && !(card.sender.isGM && args.overruled === refusal))
      card.refuse(refusal, { name: nameOf(subject, card.sender) });
    const record = acceptRecord(args.record, { attribute: plan.attribute, target: plan.target });
    const liftable = conditionsInReach(card, actor.uuid).map(({ effect }) => effect.uuid);
    const clock = spanOf(card, args.at);
    attempts.push({ id, subject, record, by: card.sender.id ?? "", mode, liftable, hazard: null, clock });
    if (clock) await advanceClockTo(clock.to);
  },
};

/** Takes an attempt back with its consequence, the cards that followed from that, and its time if no more has passed. */
const retract: Step = {
  may: narratorOnly,
  async run(card, args) {
    const { id, clock } = attemptIn(card, args);
    const entry = card.applied(id);
    if (entry) await undoEntries(card, [entry]);
    card.state.attempts = card.state.attempts.filter((other) => other.id !== id);
    if (clock && card.message.author?.isGM) await rewindClock(clock.from, clock.to);
  },
};

const commands: Record<string, Step> = {
  attempt,
  retract,
  ...consequenceCommands,
  end: {
    may: (card, sender) => card.message.author?.id === sender.id,
    run: ({ state }) => void (state.stopped = true),
  },
  resume: { may: narratorOnly, run: ({ state }) => void (state.stopped = false) },
  reveal: { may: narratorOnly, run: ({ state }) => void (state.plan.hidden = false) },
  publish: {
    may: (card, sender, args) => canSee(attemptIn(card, args), sender),
    run: (card, args) => void (attemptIn(card, args).mode = "public"),
  },
  adjust: { may: narratorOnly, run: ({ state }, { plan }) => void (state.plan = plan as Plan) },
};

/** Fires `facanha.age.advanced` when a command brings the test to its end. */
const announcing = (command: Step): Step => ({
  ...command,
  async run(card, args) {
    const wasOpen = !standing(card.state).ending;
    await command.run(card, args);
    const { ending, result, count, goal } = standing(card.state);
    if (wasOpen && ending) announce("age.advanced", { message: card.message, ending, result, count, goal });
  },
});

/** A1–A10: an advanced test, alone or in a group. */
export const advancedCard: CardKind<AdvancedCardState> = {
  type: "age-advanced",
  template: "age/advanced-card",
  title: ({ state }) => titleOf(state.plan),
  view: advancedView,
  isOpen: ({ state }) => !standing(state).ending,
  shows: ({ state }, { key }) => state.attempts.some((one) => one.id === key && canSee(one)),
  clicks: {
    ...consequenceClicks,
    roll(card, { actor }, event) {
      const subject = card.state.plan.participants.find(({ uuid }) => uuid === actor);
      return subject && rollAttempt(card, requireActor(subject), { event });
    },
    anyone: rollForAnyone,
    spend,
    async adjust(card) {
      const plan = await askPlan(optionsFrom(card.state.plan), "Age.Advanced.Apply");
      if (plan) await send(card, "adjust", { plan });
    },
  },
  commands: Object.fromEntries(Object.entries(commands).map(([name, command]) => [name, announcing(command)])),
  onUndo({ state }, keys) {
    for (const one of state.attempts) if (keys.includes(one.id)) one.hazard = null;
  },
};
