import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import type { Procedure } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { nameOf, requireActor, subjectOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import {
  HOLD_TERMS,
  TEST_OF,
  isHeldIn,
  releaseChanges,
  testHold,
  type Hold,
  type HoldTurn,
  type Side,
} from "./rules/hold.ts";
import type { TestRecord } from "#alpha/test/rules/roll-test.ts";
import { readModifier } from "#alpha/test/question.ts";
import { acceptRecord } from "#alpha/test/record.ts";
import { performTestIn, type PlayedTest, type TestOptions } from "#alpha/test/roll.ts";
import { recordSummary, recordView } from "#alpha/test/view.ts";
import { holdLines } from "./forum.ts";

/** With neither test, the card only lets go. */
export interface HoldState extends HoldTurn, Record<Side, Subject>, Pick<Hold, "inherits"> {
  /** Who posted the card, and tested first. */
  first: Side;
}

const secondOf = ({ first }: HoldState): Side => (first === "holder" ? "held" : "holder");

const awaitsTest = (state: HoldState): boolean => Boolean(state.grip) !== Boolean(state.escape);

const bothExist = ({ holder, held }: HoldState): boolean => Boolean(actorAt(holder.uuid) && actorAt(held.uuid));

const holdOf = ({ holder, held, inherits }: HoldState): Hold => ({ holder: holder.uuid, held: held.uuid, inherits });

/** The hold that a card is about, if both still exist and its first side is the card's own subject. */
function checkedHold(card: Card<HoldState>): Hold {
  const { state, subject } = card;
  if (state[state.first].uuid !== subject?.uuid) throw new Refusal("Notice.BadRequest");
  for (const one of [state.holder, state.held]) requireActor(one, (card as Partial<EditableCard>).sender);
  return holdOf(state);
}

/** Asks for one side's test, and plays the procedure that holds it. */
function askTest(
  actor: Actor,
  side: Side,
  options: TestOptions,
  procedure: (modifier: number) => Procedure<HoldTurn>,
): Promise<PlayedTest<{ outcome: HoldTurn }> | null> {
  const test: TestOptions = {
    characteristic: "F",
    title: t(side === "holder" ? "Alpha.Hold.Title" : "Alpha.Hold.Resist"),
    terms: HOLD_TERMS[side],
    fixed: ["hidden", "mode"],
    mode: "public",
  };
  return performTestIn(
    actor,
    { ...test, ...options },
    ({ modifier }) => procedure(modifier),
    ({ outcome }) => outcome[TEST_OF[side]] as TestRecord,
  );
}

/** Rolls the first test of a turn, and posts the card. `other` is read once any dialog has closed. */
export async function postHold(
  actor: Actor,
  side: Side,
  other: () => Subject,
  { inherits = false, ...options }: TestOptions & Pick<Hold, "inherits">,
): Promise<ChatMessage | null> {
  const sides = (): Record<Side, Subject> =>
    side === "holder" ? { holder: subjectOf(actor), held: other() } : { holder: other(), held: subjectOf(actor) };
  const played = await askTest(actor, side, options, (modifier) => {
    const { holder, held } = sides();
    const snapshot = alphaSnapshot(actor, requireActor(other()));
    return testHold(snapshot, { holder: holder.uuid, held: held.uuid }, side, { modifier });
  });
  if (!played) return null;
  const state: HoldState = { ...played.value.outcome, ...sides(), first: side, inherits };
  return (await postCard(holdCard, { actor, state, mode: played.mode, rolls: [played.roll] })).message;
}

function secondTest(card: Card<HoldState>, modifier: unknown): Procedure<HoldTurn> {
  const { state } = card;
  const hold = checkedHold(card);
  const first = TEST_OF[state.first];
  const turn = { ...state, [first]: acceptRecord(state[first]) };
  const snapshot = alphaSnapshot(hold.holder, hold.held);
  return testHold(snapshot, hold, secondOf(state), { turn, modifier: readModifier(modifier) });
}

const answer = cardStep<HoldState, HoldTurn>({
  name: "answer",
  may: ({ state }, sender) => controls(state[secondOf(state)].uuid, sender),
  isDone: ({ state }) => !awaitsTest(state),
  procedure: (card, { modifier }) => secondTest(card, modifier),
  keep: ({ state }, outcome) => void Object.assign(state, outcome),
  known: ({ state }) => [state.holder, state.held],
  showsDice: () => true,
});

function resultOf(card: Card<HoldState>): string {
  const { held, grip, escape, result, holding } = card.state;
  const name = nameOf(held);
  if (!grip && !escape) return t("Alpha.Hold.Released", { name });
  if (result === "unchanged") return t(`Alpha.Hold.unchanged.${holding ? "held" : "free"}`, { name });
  return result ? t(`Alpha.Hold.${result}`, { name }) : "";
}

/** T3: one turn of holding an enemy. */
export const holdCard: CardKind<HoldState> = {
  type: "alpha-hold",
  template: "alpha/hold-card",
  title: ({ state: { first, holder, held } }) =>
    first === "holder" ? t("Alpha.Hold.Who", { name: nameOf(held) }) : t("Alpha.Hold.From", { name: nameOf(holder) }),
  summary(card) {
    const first = card.state[TEST_OF[card.state.first]];
    return resultOf(card) || (first ? recordSummary(first) : "");
  },
  // The cast: format 1 stored the rest as it is.
  upgrade: (state, { subject }) =>
    ({ ...state, holder: subject, first: "holder", overruled: false, inherits: true }) as HoldState,
  watches: ({ state }) => (state.holding || awaitsTest(state) ? [state.holder.uuid, state.held.uuid] : []),
  view(card) {
    const { state } = card;
    const side = secondOf(state);
    const [first, second] = [state[TEST_OF[state.first]], state[TEST_OF[side]]];
    const name = nameOf(state[side]);
    const exist = bothExist(state);
    const holds = exist && state.holding && isHeldIn(alphaCharacter(actorAt(state.held.uuid)), holdOf(state));
    return {
      first: first && recordView(first),
      second: second && recordView(second),
      heading: t(side === "held" ? "Alpha.Hold.Resists" : "Alpha.Hold.Grips", { name }),
      result: resultOf(card),
      waiting: exist && awaitsTest(state) && t("Alpha.Hold.Waiting", { name }),
      answer: controls(state[side].uuid) && t(side === "held" ? "Alpha.Hold.Resist" : "Alpha.Hold.Keep"),
      holds: holds && controls(state.holder.uuid),
    };
  },
  forum: (card) => holdLines(card.state, resultOf(card)),
  isOpen: ({ state }) => awaitsTest(state) && bothExist(state),
  clicks: {
    async answer(card, _data, event) {
      const side = secondOf(card.state);
      const actor = requireActor(card.state[side]);
      // Said before the die is rolled, so that no roll is lost.
      if (!game.users.activeGM && !card.message.isAuthor) throw new Refusal("Notice.NoNarrator");
      const played = await askTest(actor, side, { event }, (modifier) => secondTest(card, modifier));
      if (played) await answer.send(card, { modifier: played.choices.modifier }, played);
    },
    nextTurn: ({ state: { holder, held, inherits } }, _data, event) =>
      postHold(requireActor(holder), "holder", () => held, { event, inherits }),
  },
  commands: {
    answer: answer.command,
    release: {
      may: ({ state }, sender) => controls(state.holder.uuid, sender),
      async run(card) {
        const hold = checkedHold(card);
        const held = requireActor(card.state.held, card.sender);
        if (isHeldIn(alphaCharacter(held), hold))
          await apply(card, releaseChanges(alphaSnapshot(held), hold), [card.state.held]);
      },
    },
  },
  onUndo({ state, voided }, keys) {
    if (!voided && keys.includes("hold"))
      Object.assign(state, { [TEST_OF[secondOf(state)]]: null, result: null, holding: false });
  },
};
