/** Passing a journey's days. Each is a command of its own, so one that is cut off is finished, and the rest wait. */
import { dayOf, needsOn, objectionsToDay, type JourneyGame } from "#engine/journey/journey.ts";
import type { Phrase } from "#engine/text.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Data } from "#engine/system.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { advanceClockTo } from "#host/executor/clock.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { replay, runUnasked } from "#host/executor/host.ts";
import { everyone, snapshotOf } from "#host/executor/snapshot.ts";
import { Refusal } from "#host/notices.ts";
import { slotsOf } from "#host/phrases.ts";
import { send } from "#ui/cards/send.ts";
import { overrule } from "#ui/forms/ask.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { journeyRules } from "./model.ts";
import { hasArrived, type JourneyState } from "./state.ts";

const uuidsOf = ({ members }: JourneyState): string[] => members.map(({ uuid }) => uuid);

const presentOf = (rules: JourneyGame, state: JourneyState): Snapshot =>
  snapshotOf(rules.game, [...uuidsOf(state), ...everyone()]);

export const objectionsNow = (rules: JourneyGame, state: JourneyState): Phrase[] =>
  objectionsToDay(rules, snapshotOf(rules.game, uuidsOf(state)), uuidsOf(state));

/** On the executor: the day's marks, then its time, and then its night. Only a new click `resumes` one that was given up. */
export async function passDay(card: EditableCard<JourneyState>, { day, answers, resumes }: Data): Promise<void> {
  const { state } = card;
  const { route, pace, members, done } = state;
  if (!card.message.author?.isGM) throw new Refusal("Notice.BadRequest");
  if (day !== done || hasArrived(state) || (state.stopped && !resumes)) return;
  const [rules, needs, uuids] = [await journeyRules(state.game), needsOn(route), uuidsOf(state)];
  const { seconds, hasNight } = dayOf(route, pace.kmh, done);
  const before = presentOf(rules, state);
  const rolled = hasNight ? replay(card, rules.rollNight(before, uuids, needs), answers) : undefined;
  // Not by the clock as it is now: a command that runs again must come to the same time.
  const [from, to] = [card.began, card.began + seconds];
  card.expectWrites({ clock: true });

  const settingOut = uuids.flatMap((who, at) => {
    const character = before.characters.get(who);
    const changes = character ? rules.setOut(character, needs) : [];
    return changes.length ? { who, key: `day${done}out${at}`, changes } : [];
  });
  await apply(card, settingOut, members);
  await advanceClockTo(to, card.id);
  if (hasNight) {
    const night = runUnasked(rules.night(presentOf(rules, state), uuids, needs, `${card.id}.${done}`, rolled));
    const note: Phrase = { key: "Journey.Night", slots: { night: done + 1 } };
    await apply(
      card,
      night.map((one) => ({ ...one, key: `day${done}-${one.key}`, note })),
      members,
    );
  }
  // Time that something else took between two days is not the journey's to give back.
  card.markClock({ from: card.clock?.to === from ? card.clock.from : from, to });
  state.done = done + 1;
  state.stopped = false;
}

/** Passes so many days at most. It stops as soon as someone falls, and the narrator is asked before it goes on. */
export async function travel({ message, state: { game } }: Card<JourneyState>, days: number): Promise<void> {
  const rules = await journeyRules(game);
  const overruled = new Set<string>();
  for (let passed = 0; passed < days; passed++) {
    const card = cardOf<JourneyState>(message);
    if (!card || card.voided || hasArrived(card.state)) return;
    const { state } = card;
    if (passed > 0 && state.stopped) return;
    for (const objection of objectionsNow(rules, state)) {
      const id = `${objection.key} ${objection.about}`;
      if (overruled.has(id)) continue;
      if (passed > 0 || !(await overrule(objection.key, slotsOf(objection)))) return;
      overruled.add(id);
    }
    const night = rules.rollNight(presentOf(rules, state), uuidsOf(state), needsOn(state.route));
    const played = dayOf(state.route, state.pace.kmh, state.done).hasNight ? await playOut(night) : undefined;
    await send(card, "passDay", { day: state.done, answers: played?.answers, resumes: passed === 0 });
  }
}
