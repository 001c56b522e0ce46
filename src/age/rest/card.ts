import type { Card } from "../../core/cards/card.ts";
import type { Application, EditableCard } from "../../core/table/editable-card.ts";
import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { findReceipt } from "../../core/table/apply.ts";
import type { Change } from "../../core/engine/change.ts";
import { advanceClockTo, rewindClock } from "../../core/table/clock.ts";
import { readFaces } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import { controls, nameOf, requireActor, seesNumbers, type Subject } from "../../core/subject.ts";
import { formatDuration, t } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { acceptRecord, demandsOf, type TestRecord } from "../test/record.ts";
import { diceView, passView } from "../test/view.ts";
import {
  REST_SECONDS,
  longRest,
  shortRest,
  shortRestRefusal,
  totalRest,
  type RestKind,
  type RestOutcome,
} from "../rules/rest.ts";
import { ruleSettings } from "../settings.ts";
import { ownerOf } from "../character/owner.ts";

export interface Rester {
  subject: Subject;
  /** The healer's test on a short rest. */
  record?: TestRecord;
  /** The die of a long rest. */
  die?: number;
}

interface RestState {
  kind: RestKind;
  resters: Rester[];
  /** When the rest began, or null if it leaves the clock alone. */
  from: number | null;
  /** Set once the rest is applied. */
  clock?: "moved" | "past" | "noNarrator" | "off" | "back";
}

export const REST_KINDS = Object.keys(REST_SECONDS) as RestKind[];

/** The text key of why an actor cannot take a rest, if a rule says so. */
export function restRefusal(actor: Actor, kind: RestKind): string | null {
  const { harmedAt, taken } = ageData(actor).rest;
  const sinceHarm = harmedAt === null ? null : game.time.worldTime - harmedAt;
  const reason =
    ["dead", "dying"].find((id) => actor.statuses.has(id)) ??
    (kind === "short" && shortRestRefusal({ rested: taken, sinceHarm }));
  return reason ? `Age.Rest.Refused.${reason}` : null;
}

/** A user rests their own characters, and their healer may tend any hero. */
export const mayRest = (actor: Actor, kind: RestKind, user: User = game.user): boolean =>
  controls(actor.uuid, user) || (kind === "short" && ageData(actor).isHero);

function outcomeOf(card: Card<RestState>, actor: Actor, { record, die }: Rester): RestOutcome {
  const { health, mana, fatigue, attributes } = ageData(actor);
  const rester = { health, mana, fatigue };
  if (card.state.kind === "total") return totalRest(rester);
  if (card.state.kind === "long") {
    const [face = 0] = readFaces([die], 1);
    return longRest({ ...rester, constitution: attributes.constitution.value, die: face }, ruleSettings());
  }
  const { outcome, dice } = acceptRecord(record, demandsOf("shortRest"));
  const intelligence = ageData(ownerOf(card).actor).attributes.intelligence.value;
  return shortRest(rester, { success: outcome.success, stuntDie: dice[2], intelligence });
}

function applicationFor(card: EditableCard<RestState>, rester: Rester, index: number): Application {
  const {
    sender,
    state: { kind },
  } = card;
  const { subject } = rester;
  const key = `rest${index}`;
  const actor = requireActor(subject, sender);
  if (!mayRest(actor, kind, sender)) throw new Refusal("Notice.NotYours");
  // The narrator was asked before the roll. A rest that was cut off has already marked those whom it reached.
  const refusal = !sender.isGM && !findReceipt(actor, `${card.id}.${key}.0`) && restRefusal(actor, kind);
  if (refusal) throw new Refusal(refusal, { name: subject.name });
  const data = ageData(actor);
  const { recovered, woundsHeal } = outcomeOf(card, actor, rester);
  const changes: Change[] = [
    // Asking for more than is missing heals the wounds of someone whose Saúde was already full.
    data.adjust("health", woundsHeal ? data.health.max : recovered.health),
    data.adjust("mana", recovered.mana),
    { op: "add", path: "system.fatigue", amount: 0 - recovered.fatigue },
  ];
  if (kind === "short") changes.push({ op: "set", path: "system.rest.taken", value: true });
  return { key, subject, changes };
}

async function open(card: EditableCard<RestState>): Promise<void> {
  const { state } = card;
  const { kind, from } = state;
  if (state.clock) return;
  if (!REST_KINDS.includes(kind) || !(from === null || Number.isFinite(from))) throw new Refusal("Notice.BadRequest");
  await card.apply(...state.resters.map((rester, index) => applicationFor(card, rester, index)));
  if (from === null) state.clock = "off";
  else if (!game.user.isGM) state.clock = "noNarrator";
  else
    state.clock = from <= game.time.worldTime && (await advanceClockTo(from + REST_SECONDS[kind])) ? "moved" : "past";
}

/** H9–H11: one rest, for one character or several. A short rest's card is about its healer. */
export const restCard: CardKind<RestState> = {
  type: "age-rest",
  template: "age/rest-card",
  title: ({ state }) => t(`Age.Rest.${state.kind}`),
  view: ({ state: { kind, resters, clock }, isMine }) => ({
    rule: t(`Age.Rest.Rule.${kind}`),
    rows: resters
      .filter(({ subject, record, die }) => record ?? (die && seesNumbers(subject.uuid)))
      .map(({ subject, record, die }) => ({
        name: nameOf(subject),
        roll: record && passView(record),
        dice: die && diceView([die]),
      })),
    clock: clock && t(`Age.Rest.Clock.${clock}`, { time: formatDuration(REST_SECONDS[kind]) }),
    warning: clock === "noNarrator",
    pending: !clock && isMine,
  }),
  commands: { open: { may: subjectOwner, run: open } },
  async onUndo({ state, voided }) {
    const { from, kind, clock } = state;
    if (voided && clock === "moved" && from !== null && (await rewindClock(from, from + REST_SECONDS[kind])))
      state.clock = "back";
  },
};
