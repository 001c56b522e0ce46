import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { readFaces } from "../../core/foundry/dice.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { Refusal } from "../../core/notices.ts";
import { slotsOf } from "../../core/phrases.ts";
import { dieView } from "../../core/rolls/views.ts";
import { nameOf, type Subject } from "../../core/subject.ts";
import { rewindClock } from "../../core/table/clock.ts";
import { commit } from "../../core/table/commit.ts";
import type { EditableCard } from "../../core/table/editable-card.ts";
import { everyone } from "../../core/table/snapshot.ts";
import { formatDuration, t } from "../../core/text.ts";
import { controls, seesNumbers } from "../../core/viewer.ts";
import { ageData } from "../data/actor.ts";
import { ageSnapshot } from "../data/snapshot.ts";
import type { AgeSnapshot } from "../rules/character.ts";
import { REST_SECONDS, type RestKind } from "../rules/rest.ts";
import { restObjection, restResult, type RestRoll } from "../rules/resting.ts";
import { acceptRecord, demandsOf } from "../test/record.ts";
import { passView } from "../test/view.ts";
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
