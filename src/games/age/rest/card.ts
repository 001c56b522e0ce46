import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import type { Card } from "#host/cards/card.ts";
import type { Report, ReportRow } from "#host/cards/report.ts";
import { readFaces } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { slotsOf } from "#host/phrases.ts";
import { diceView } from "#ui/rolls/views.ts";
import { namesOf, type Subject } from "#host/subject.ts";
import { rewindClock } from "#host/executor/clock.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { formatDuration, signed, t } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { REST_SECONDS, restKey, restObjection, restResult, type RestKind, type RestRoll } from "./rules/take-rest.ts";
import { total } from "#engine/terms.ts";
import { oneLine } from "#ui/cards/lines.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { reportCardView } from "#age/test/report-card.ts";
import { diceOf, sumLines } from "#age/test/view.ts";

interface RestState {
  kind: RestKind;
  resters: (Omit<RestRoll, "who"> & { subject: Subject })[];
  /** Whether it is to move the clock. */
  advance: boolean;
  /** What became of the clock. Set once the rest is applied. */
  clock?: "moved" | "joined" | "past" | "noNarrator" | "off" | "back";
  /** On a card of format 1, which keeps no other record of it: when the rest began. */
  from?: number | null;
}

export const REST_KINDS = Object.keys(REST_SECONDS) as RestKind[];

/** A user rests their own characters, and their healer may tend any hero. */
export const mayRest = (actor: Actor, kind: RestKind, user: User = game.user): boolean =>
  controls(actor.uuid, user) || (kind === "short" && ageData(actor).isHero);

/** Checks what the card's author stored. The narrator was asked about any objection before the dice were rolled. */
function acceptRolls({ id, sender, state }: EditableCard<RestState>, snapshot: AgeSnapshot): RestRoll[] {
  const { kind } = state;
  return state.resters.map(({ subject: { uuid: who }, record, die }) => {
    const [actor, character] = [actorAt(who), snapshot.characters.get(who)];
    if (actor && !mayRest(actor, kind, sender)) throw new Refusal("Notice.NotYours");
    // A rest that was cut off has already marked those whom it reached.
    const objection = character && character.system.rested.by !== id && restObjection(snapshot, who, kind);
    if (objection && !sender.isGM) throw new Refusal(objection.key, slotsOf(objection, sender));
    if (kind !== "short") return kind === "long" ? { who, die: readFaces([die], 1)[0] } : { who };
    readFaces(record?.dice, 3);
    return { who, record };
  });
}

async function open(card: EditableCard<RestState>): Promise<void> {
  const { state } = card;
  const { kind, advance, resters } = state;
  if (state.clock) return;
  if (!REST_KINDS.includes(kind)) throw new Refusal("Notice.BadRequest");
  const known = resters.map(({ subject }) => subject);
  const healer = card.subject?.uuid;
  const snapshot = ageSnapshot(healer, ...known.map(({ uuid }) => uuid), ...everyone());
  const repeated = known.some(({ uuid }) => snapshot.characters.get(uuid)?.system.rested.by === card.id);
  const rolls = acceptRolls(card, snapshot);
  const result = restResult(snapshot, { who: healer ?? "", key: card.id }, { kind, advance, rolls });
  await commit(card, result, { known });
  if (!advance) state.clock = "off";
  else if (card.clock) state.clock = "moved";
  else if (Number(result.clock) > game.time.worldTime) state.clock = "noNarrator";
  else state.clock = repeated ? "past" : "joined";
}

function tending(record: TestRecord): Pick<ReportRow, "tone" | "verdict" | "lines"> {
  const { outcome, target, terms } = record;
  const tone = outcome.success ? "success" : "failure";
  const text = oneLine(`${signed(total(terms))} → ${outcome.total}`, t("Age.Test.Against", { target: target ?? 0 }));
  return {
    tone,
    verdict: t(`Verdict.${tone}`),
    lines: [{ dice: diceOf(record), text }, ...sumLines(record).map((sum) => ({ text: "", detail: sum.text }))],
  };
}

function report({ state: { kind, resters, clock } }: Card<RestState>): Report {
  const rows = resters.flatMap(({ subject, record, die }, at): ReportRow[] => {
    const row = { subject, key: restKey(at), verdict: "" };
    if (record) return [{ ...row, ...tending(record) }];
    // The die of an NPC's night would tell of its numbers.
    if (!die || !seesNumbers(subject.uuid)) return [];
    return [{ ...row, lines: [{ dice: diceView([die]), text: t("Age.Rest.Night") }] }];
  });
  const others = resters.filter(({ subject }) => !rows.some((row) => row.subject === subject));
  const result = namesOf(others.map(({ subject }) => subject)).join(", ");
  const time = clock && t(`Age.Rest.Clock.${clock}`, { time: formatDuration(REST_SECONDS[kind]) });
  return clock === "noNarrator" ? { result, rows, warning: time } : { result, rows, notes: time ? [time] : [] };
}

/** H9–H11: one rest, for one character or several. A short rest's card is about its healer. */
export const restCard: CardKind<RestState> = {
  type: "age-rest",
  template: "age/report-card",
  title: ({ state }) => t(`Age.Rest.${state.kind}`),
  report,
  view: (card) => reportCardView(card, [card.isMine && !card.state.clock && { click: "open", text: t("Age.Rest.Go") }]),
  upgrade: (state) => ({ ...state, advance: state.from !== null }) as RestState,
  commands: { open: { may: subjectOwner, run: open } },
  async onUndo({ id, state, voided, clock }) {
    const { from, kind } = state;
    if (!voided || clock || state.clock !== "moved") return;
    if (typeof from !== "number" || (await rewindClock(from, from + REST_SECONDS[kind], id))) state.clock = "back";
  },
};
