import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { MODES } from "#host/foundry/visibility.ts";
import { announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { requireActor, subjectOf } from "#host/subject.ts";
import { advanceClockTo } from "#host/executor/clock.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { rewindFor, undoEntries } from "#host/executor/undo.ts";
import { controls, seesRoll } from "#host/viewer.ts";
import type { AdvancedProgress } from "./rules/progress.ts";
import { judgeAttempt } from "./rules/attempt.ts";
import { spend } from "#age/test/spend-stunts.ts";
import { replayHeld } from "#age/test/held.ts";
import {
  attemptBehind,
  attemptIn,
  conditionsInReach,
  consequenceClicks,
  consequenceCommands,
  effectUuid,
} from "./consequences.ts";
import { lazy } from "#host/lazy.ts";
import type { Plan } from "./plan.ts";
import {
  attemptsOf,
  nextAttempt,
  standing,
  upgradeState,
  type AdvancedCardState,
  type StoredAttempt,
} from "./state.ts";
import { advancedReport, advancedView, titleOf } from "./view.ts";

const rollAttempt = lazy(() => import("./attempt.ts"), "rollAttempt");
const rollForAnyone = lazy(() => import("./attempt.ts"), "rollForAnyone");

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "age.advanced": { message: ChatMessage } & Pick<AdvancedProgress, "ending" | "result" | "count" | "goal">;
  }
}

type AdvancedCommand = Command<AdvancedCardState>;

/**
 * When an attempt starts and ends in the world, if it moves the clock. It starts when it was rolled (`at`), or as the
 * last one ends, and not by the clock as it is now: a command that runs again must come to the same time.
 */
function spanOf({ state, message, began }: EditableCard<AdvancedCardState>, at: unknown): StoredAttempt["clock"] {
  const { plan } = state;
  if (plan.limit.type !== "time" || !plan.clock || !message.author?.isGM) return null;
  const ends = attemptsOf(state).flatMap(({ clock }) => clock?.to ?? []);
  const from = Math.min(began, Math.max(Number(at) || 0, ...ends));
  return { from, to: from + plan.limit.perAttempt };
}

const attempt: AdvancedCommand = {
  may: (_card, sender, { actor }) => controls(String(actor), sender),
  async run(card, args) {
    const { plan, rulings, attemptsById } = card.state;
    const { id } = args;
    const actor = actorAt(args.actor);
    const mode = MODES.find((one) => one === args.mode);
    if (!actor || !mode || typeof id !== "string" || !/^\w{16}$/.test(id)) throw new Refusal("Notice.BadRequest");
    if (Object.hasOwn(attemptsById, id)) return;
    const record = judgeAttempt(plan, replayHeld(card, actor, nextAttempt(card), args.record).outcome, rulings);
    const inReach = record.outcome.consequence === "lift" ? conditionsInReach(card, actor.uuid) : [];
    const clock = spanOf(card, args.at);
    attemptsById[id] = {
      id,
      order: Object.keys(attemptsById).length,
      who: actor.uuid,
      subject: subjectOf(actor),
      record,
      by: card.sender.id ?? "",
      mode,
      liftable: inReach.filter((one) => !attemptBehind(card, one)).map(effectUuid),
      hazard: null,
      clock,
    };
    if (!clock) return;
    card.expectWrites();
    await advanceClockTo(clock.to, `${card.id}.${id}`);
  },
};

/** Takes an attempt back with its consequence, the cards that followed from that, and its time if no more has passed. */
const retract: AdvancedCommand = {
  may: narratorOnly,
  async run(card, args) {
    const { id, clock } = attemptIn(card, args);
    const entry = card.applied(id);
    if (entry) await undoEntries(card, [entry]);
    card.state.attemptsById[id] = null;
    if (clock && card.message.author?.isGM) await rewindFor(card, clock, `${card.id}.${id}`);
  },
};

const commands: Record<string, AdvancedCommand> = {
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
    may: (card, sender, args) => seesRoll(attemptIn(card, args), sender),
    run: (card, args) => void (attemptIn(card, args).mode = "public"),
  },
  adjust: { may: narratorOnly, run: ({ state }, { plan }) => void (state.plan = plan as Plan) },
};

/** Fires `facanha.age.advanced` when a command brings the test to its end. */
const announcing = (command: AdvancedCommand): AdvancedCommand => ({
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
  outlivesChat: true,
  isOpen: ({ state }) => !standing(state).ending,
  shows: ({ state }, { key }) => attemptsOf(state).some((one) => one.id === key && seesRoll(one)),
  report: advancedReport,
  upgrade: upgradeState,
  // What a decisive success can lift, and whether PF have lapsed, depend on how the participants are now.
  watches: ({ state }) => state.plan.participants.map(({ uuid }) => uuid),
  clicks: {
    ...consequenceClicks,
    roll(card, { actor }, event) {
      const subject = card.state.plan.participants.find(({ uuid }) => uuid === actor);
      return subject && rollAttempt(card, requireActor(subject), { event });
    },
    anyone: rollForAnyone,
    spend,
    adjust: lazy(() => import("./start.ts"), "adjustPlan"),
  },
  commands: Object.fromEntries(Object.entries(commands).map(([name, command]) => [name, announcing(command)])),
  onUndo({ state }, keys) {
    for (const one of attemptsOf(state)) if (keys.includes(one.id)) one.hazard = null;
  },
};
