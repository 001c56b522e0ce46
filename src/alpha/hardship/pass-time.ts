/** V4–V6 on the world clock. It runs on the active GM, in the executor's queue. */
import { cardsOf, type Card } from "../../core/cards/card.ts";
import { createCard } from "../../core/cards/create.ts";
import { editCard, type EditableCard } from "../../core/table/editable-card.ts";
import { applyUnrecorded } from "../../core/table/apply.ts";
import type { Change } from "../../core/engine/change.ts";
import { quickD6 } from "../../core/foundry/dice.ts";
import { combatOf } from "../../core/foundry/scene.ts";
import { knownActors } from "../../core/party.ts";
import { subjectOf } from "../../core/subject.ts";
import { restCard } from "../rest/card.ts";
import { timeCard, type TimeState } from "./card.ts";
import { alphaData } from "../data/actor.ts";
import {
  hardshipSteps,
  joinLines,
  summariseHardship,
  type HardshipLine,
  type PartyOutcome,
} from "../rules/hardship.ts";
import type { Vitals } from "../rules/privation.ts";
import { RULE_SETTINGS, ruleSettings } from "../settings.ts";
import { inParty } from "../character/members.ts";
import { vitalsChanges } from "./vitals.ts";

interface Fate {
  actor: Actor;
  changes: Change[];
  lines: HardshipLine[];
}

function isAffected(actor: Actor): boolean {
  const { isDeprived, vitals } = alphaData(actor);
  return (isDeprived || vitals.asleep > 0) && vitals.death?.state !== "dead";
}

function rollThrough(actors: Actor[], from: number, to: number): PartyOutcome {
  const party = actors.map(alphaData).map(({ vitals, conditions }) => ({ state: vitals, conditions }));
  const steps = hardshipSteps(party, from, to, ruleSettings());
  let step = steps.next();
  while (!step.done) step = steps.next(quickD6());
  return step.value;
}

/** The card that already gathers this combat's rounds. A death always gets a new one, to be seen. */
function openCard(combat: string, fates: Fate[]): Card<TimeState> | undefined {
  if (!combat || fates.some(({ lines }) => lines.some(({ last }) => last.kind === "died"))) return undefined;
  const card = cardsOf(timeCard).at(-1);
  const fits = card?.state.combat === combat && !card.voided && card.message.author?.isGM;
  return fits && card.audience.whisper.length > 0 === isPrivate(fates) ? card : undefined;
}

/** Nothing befell a player's character. */
const isPrivate = (fates: Fate[]): boolean => !fates.some(({ actor, lines }) => lines.length && inParty(actor));

async function record(card: EditableCard<TimeState>, fates: Fate[], to: number): Promise<void> {
  const { members, combat } = card.state;
  card.state.to = to;
  for (const { actor, changes, lines } of fates) {
    // A jump is undone whole; in a round, only what happened is worth a receipt.
    if (!lines.length && (combat || !alphaData(actor).isHero)) {
      await applyUnrecorded(actor, changes);
      continue;
    }
    let member = members.find(({ subject }) => subject.uuid === actor.uuid);
    if (!member) members.push((member = { subject: subjectOf(actor), lines: [] }));
    member.lines = joinLines(member.lines, lines);
    await card.apply({ key: foundry.utils.randomID(), subject: member.subject, changes });
  }
}

export async function passTime(from: number, to: number): Promise<void> {
  const actors = to > from ? knownActors("alpha").filter(isAffected) : [];
  if (!actors.length) return;
  const outcome = rollThrough(actors, from, to);
  // The countdown of the dying has a card of its own.
  const events = outcome.events.filter(({ kind }) => kind !== "timeUp");
  const fates = actors.map((actor, index) => ({
    actor,
    changes: vitalsChanges(actor, outcome.states[index] as Vitals),
    lines: summariseHardship(events, index),
  }));
  if (!events.length) {
    for (const { actor, changes } of fates) await applyUnrecorded(actor, changes);
    return;
  }
  const isRound = to - from <= RULE_SETTINGS.turnSeconds.get();
  const combat = (isRound && actors.map(combatOf).find(Boolean)?.id) || "";
  const cause = cardsOf(restCard).findLast(({ state, voided }) => !voided && state.ends === to)?.id;
  const state: TimeState = { from, to, combat, members: [] };
  const mode = isPrivate(fates) ? "gm" : "public";
  const card = openCard(combat, fates) ?? (await createCard(timeCard, { state, cause, mode }));
  await editCard(card, (draft) => record(draft, fates, to));
}
