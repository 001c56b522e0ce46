import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { readFaces } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { slotsOf } from "#host/phrases.ts";
import { dieView } from "#ui/rolls/views.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { rewindClock } from "#host/executor/clock.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { formatDuration, t } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { REST_SECONDS, type RestKind } from "./rules/recovery.ts";
import { restObjection, restResult, type RestRoll } from "./rules/take-rest.ts";
import { acceptRecord, demandsOf } from "#age/test/record.ts";
import { passView } from "#age/test/view.ts";
import { restForum } from "./forum.ts";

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
    if (kind === "short") return { who, record: acceptRecord(record, demandsOf("shortRest")) };
    return kind === "long" ? { who, die: readFaces([die], 1)[0] } : { who };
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
  const result = restResult(snapshot, { kind, healer, advance }, acceptRolls(card, snapshot), card.id);
  await commit(card, result, { known });
  if (!advance) state.clock = "off";
  else if (card.clock) state.clock = "moved";
  else if (Number(result.clock) > game.time.worldTime) state.clock = "noNarrator";
  else state.clock = repeated ? "past" : "joined";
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
        dice: die && [dieView(die)],
      })),
    clock: clock && t(`Age.Rest.Clock.${clock}`, { time: formatDuration(REST_SECONDS[kind]) }),
    warning: clock === "noNarrator",
    pending: !clock && isMine,
  }),
  summary: ({ state }) => state.resters.map(({ subject }) => nameOf(subject)).join(", "),
  forum: restForum,
  upgrade: (state) => ({ ...state, advance: state.from !== null }) as RestState,
  commands: { open: { may: subjectOwner, run: open } },
  async onUndo({ id, state, voided, clock }) {
    const { from, kind } = state;
    if (!voided || clock || state.clock !== "moved") return;
    if (typeof from !== "number" || (await rewindClock(from, from + REST_SECONDS[kind], id))) state.clock = "back";
  },
};
