import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { requireExecutor } from "#ui/rolls/step.ts";
import { harmMode } from "#ui/party.ts";
import type { Data } from "#engine/system.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import {
  weeklyTest,
  findTrauma,
  nextWeek,
  traumaAwaiting,
  weekId,
  weekResult,
  type Week,
  type WeekOutcome,
} from "./rules/weekly-tests.ts";
import { replayHeld } from "#age/test/held.ts";
import { reportCardView } from "#age/test/report-card.ts";
import { recordSummary, testLine } from "#age/test/view.ts";
import { characterOn, lossButton, lossLines, lossStep, rollOnCard, undoLater, type LossState } from "./steps.ts";

type WeekState = Week & Partial<WeekOutcome> & LossState;

export const weekTitle = ({ kind, week }: Week): string => t("Age.Week.Title", { name: t(`Age.Trauma.${kind}`), week });

const rolledOn = (card: Card<WeekState>): Partial<WeekOutcome> => (card.stands("test") ? card.state : {});

/** From the sheet: rolls a trauma's next weekly test, which the narrator may do before it is due. */
export async function rollWeek(actor: Actor, item: Item | null | undefined, event: Event): Promise<void> {
  const trauma = findTrauma(ageCharacter(actor), item?.id);
  const state = trauma && nextWeek(trauma);
  if (!state) return;
  const post = (): Promise<Card> => postCard(traumaCard, { actor, state, mode: harmMode(actor) });
  await rollOnCard(actor, weeklyTest(state), { title: weekTitle(state), event }, post);
}

function isAwaited(card: Card<WeekState>): boolean {
  const character = characterOn(card);
  return Boolean(character && !card.applied("test") && traumaAwaiting(character, card.state));
}

async function takeTest(card: EditableCard<WeekState>, args: Data): Promise<void> {
  if (card.applied("test")) return;
  const [{ actor }, { state }] = [card.about(), card];
  const result = replayHeld(card, actor, weeklyTest(state), args);
  Object.assign(state, { record: result.outcome, result: weekResult(ageCharacter(actor), state, result.outcome) });
  await commit(card, result);
}

const loss = lossStep<WeekState>(weekId);

/** H6, H7: one weekly test of a coma or an amnesia. */
export const traumaCard: CardKind<WeekState> = {
  type: "age-trauma",
  template: "age/report-card",
  title: ({ state }) => weekTitle(state),
  report(card) {
    const { kind } = card.state;
    const { record, result } = rolledOn(card);
    if (!result || !record)
      return { result: "", notes: [t(isAwaited(card) ? `Age.TraumaText.${kind}` : "Age.Week.Stale")] };
    const { successes, failures } = result;
    const news = result.ending ?? (kind === "amnesia" && record.outcome.success && "memories");
    return {
      result: recordSummary(record),
      lines: [testLine(record, false), ...lossLines(card)],
      notes: partsGiven(t(`Age.Week.${kind}`, { successes, failures }), news && t(`Age.Week.News.${news}`)),
    };
  },
  view(card) {
    const test = card.isMine && isAwaited(card) && { click: "test", text: t("Age.Week.Roll") };
    return reportCardView(card, [test, lossButton(card, weekId(card.state))], rolledOn(card).record);
  },
  watches: ({ subject }) => [subject?.uuid],
  clicks: {
    test(card, _data, event) {
      requireExecutor(card);
      const { state } = card;
      return rollOnCard(card.about().actor, weeklyTest(state), { title: weekTitle(state), event }, () => card);
    },
    loss: (card) => loss.take(card),
  },
  commands: { test: { may: subjectOwner, run: takeTest }, loss: loss.command },
  onUndo: undoLater(["test", "loss"]),
};
