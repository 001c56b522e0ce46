import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { postCard, send } from "#ui/cards/send.ts";
import { overrule } from "#ui/forms/ask.ts";
import { showDice } from "#host/foundry/dice.ts";
import { harmMode } from "#ui/party.ts";
import type { Data } from "#engine/system.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import {
  earlyObjection,
  findTrauma,
  nextWeek,
  traumaAwaiting,
  weekId,
  weekResult,
  type Week,
  type WeekOutcome,
} from "./rules/weekly-tests.ts";
import { acceptRecord, demandsOf } from "#age/test/record.ts";
import { performTest } from "#age/test/roll.ts";
import { passView, recordSummary } from "#age/test/view.ts";
import { weekForum } from "./forum.ts";
import { characterOn, lossStep, lossView, onCard, rollOnCard, undoLater, type LossState } from "./steps.ts";

type WeekState = Week & Partial<WeekOutcome> & LossState;

export const weekTitle = ({ kind, week }: Week): string => t("Age.Week.Title", { name: t(`Age.Trauma.${kind}`), week });

const rolledOn = (card: Card<WeekState>): Partial<WeekOutcome> => (card.applied("test") ? card.state : {});

/** From the sheet: rolls a trauma's next weekly test, which the narrator may do before it is due. */
export async function rollWeek(actor: Actor, item: Item | null | undefined, event: Event): Promise<void> {
  const trauma = findTrauma(ageCharacter(actor), item?.id);
  const state = trauma && nextWeek(trauma);
  if (!state) return;
  const early = earlyObjection(trauma);
  if (early && !(await overrule(early.key))) return;
  const rolled = await performTest(actor, onCard(RULE_TESTS[state.kind], weekTitle(state), event));
  if (!rolled) return;
  const card = await postCard(traumaCard, { actor, state, mode: harmMode(actor) });
  await showDice(rolled.roll, card.message);
  await send(card, "test", { record: rolled.record });
}

async function takeTest(card: EditableCard<WeekState>, args: Data): Promise<void> {
  if (card.applied("test")) return;
  const record = acceptRecord(args.record, demandsOf(card.state.kind));
  const result = weekResult(ageCharacter(card.about().actor), card.state, record);
  Object.assign(card.state, result.outcome);
  await commit(card, result);
}

const loss = lossStep<WeekState>(weekId);

/** H6, H7: one weekly test of a coma or an amnesia. */
export const traumaCard: CardKind<WeekState> = {
  type: "age-trauma",
  template: "age/trauma-card",
  title: ({ state }) => weekTitle(state),
  view(card) {
    const { state } = card;
    const { record, result } = rolledOn(card);
    if (!result || !record) {
      const character = characterOn(card);
      const open = Boolean(character && traumaAwaiting(character, state));
      return { text: t(open ? `Age.TraumaText.${state.kind}` : "Age.Week.Stale"), test: open && card.isMine };
    }
    const { successes, failures } = result;
    const news = result.ending ?? (state.kind === "amnesia" && record.outcome.success && "memories");
    return {
      roll: passView(record),
      text: t(`Age.Week.${state.kind}`, { successes, failures }),
      news: news && t(`Age.Week.News.${news}`),
      loss: lossView(card, weekId(state)),
    };
  },
  summary(card) {
    const { record } = rolledOn(card);
    return record ? recordSummary(record) : "";
  },
  forum: weekForum,
  watches: ({ subject }) => [subject?.uuid],
  clicks: {
    test: (card, _data, event) => rollOnCard(card, onCard(RULE_TESTS[card.state.kind], weekTitle(card.state), event)),
    loss: (card) => loss.take(card),
  },
  commands: { test: { may: subjectOwner, run: takeTest }, loss: loss.command },
  onUndo: undoLater(["test", "loss"]),
};
