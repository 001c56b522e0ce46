import { cardOf, cardsOf, type Card } from "../../core/cards/card.ts";
import { followerOf, type EditableCard } from "../../core/table/editable-card.ts";
import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { postCard, send } from "../../core/cards/send.ts";
import type { Change } from "../../core/engine/change.ts";
import { overrule } from "../../core/forms/ask.ts";
import { showDice } from "../../core/foundry/dice.ts";
import { flagOf } from "../../core/foundry/documents.ts";
import { Refusal } from "../../core/notices.ts";
import { harmMode } from "../../core/party.ts";
import type { Data, Json } from "../../core/system.ts";
import { t } from "../../core/text.ts";
import { KILL, endTraumas } from "./state.ts";
import { performTest } from "../test/roll.ts";
import { TraumaModel } from "../data/harm.ts";
import { acceptRecord, demandsOf, type TestRecord } from "../test/record.ts";
import { passView } from "../test/view.ts";
import { amnesiaWeek, comaWeek, type Tally } from "../rules/harm.ts";
import { RULE_TESTS } from "../rules/modifiers.ts";
import { applyStep, lossCommand, lossView, onCard, rollLoss, rollOnCard, undoLater, type LossState } from "./steps.ts";
import { ownerOf } from "../character/owner.ts";

interface WeekState extends LossState {
  /** The trauma's item id. */
  item: string;
  kind: "coma" | "amnesia";
  /** Which weekly test this is, from 1. */
  week: number;
  record?: TestRecord;
  result?: Tally & { ending: string | null; permanentDamage?: boolean };
}

type Week = Card<WeekState>;

/** The card's trauma, while this is the test that it is waiting for. */
function awaiting({ actor, state }: Week): TraumaModel | undefined {
  const data: unknown = actor?.items.get(state.item)?.system;
  return data instanceof TraumaModel && data.test === state.kind && data.weeks + 1 === state.week ? data : undefined;
}

const resultOf = (card: Week): WeekState["result"] => card.applied("test") && card.state.result;
const owesLoss = (card: Week): boolean => Boolean(resultOf(card)?.permanentDamage) && resultOf(card)?.ending !== "dead";
const titleOf = ({ kind, week }: WeekState): string => t("Age.Week.Title", { name: t(`Age.Trauma.${kind}`), week });

const cardsFor = (actor: Actor, { parent }: TraumaModel): Week[] =>
  cardsOf(traumaCard).filter(
    (card) => card.state.item === parent.id && card.subject?.uuid === actor.uuid && !card.voided,
  );

/** Each week follows from the last, and the first from the trauma, so that undoing one takes the later ones too. */
function causeOf(actor: Actor, trauma: TraumaModel): string {
  const last = cardsFor(actor, trauma).findLast((card) => card.applied("test"));
  const source = cardOf(game.messages.get(flagOf(trauma.parent, "source") as string));
  return (last?.applied("test") ?? source?.applied("trauma"))?.id ?? trauma.parent.id ?? "";
}

const nextWeek = ({ parent, test, weeks }: TraumaModel): WeekState | null =>
  test && { item: parent.id ?? "", kind: test, week: weeks + 1 };

/** On the executor: asks for the next weekly test if it is due, once. */
export async function promptWeek(actor: Actor, trauma: TraumaModel, cause?: string): Promise<void> {
  const state = nextWeek(trauma);
  if (!state || !trauma.due || cardsFor(actor, trauma).some(awaiting)) return;
  const follow = followerOf(cause ?? causeOf(actor, trauma));
  await follow(`${actor.uuid}.${state.item}.${state.week}`, traumaCard, { actor, mode: harmMode(actor), state });
}

/** From the sheet: rolls the next weekly test, which the narrator may do before it is due. */
export async function rollWeek(actor: Actor, trauma: TraumaModel, event: Event): Promise<void> {
  const state = nextWeek(trauma);
  if (!state || (!trauma.due && !(await overrule("Age.Week.NotDue")))) return;
  const rolled = await performTest(actor, onCard(RULE_TESTS[state.kind], titleOf(state), event));
  if (!rolled) return;
  const card = await postCard(traumaCard, { actor, state, mode: harmMode(actor), cause: causeOf(actor, trauma) });
  showDice(rolled.roll, card.message);
  await send(card, "test", { record: rolled.record });
}

async function takeTest(card: EditableCard<WeekState>, args: Data): Promise<void> {
  if (card.applied("test")) return;
  const { item, kind, week } = card.state;
  const { actor } = ownerOf(card);
  const trauma = awaiting(card);
  if (!trauma) throw new Refusal("Age.Week.Stale");
  const record = acceptRecord(args.record, demandsOf(kind));
  const roll = { success: record.outcome.success, stuntDie: record.dice[2] };
  const result = kind === "coma" ? comaWeek(trauma, roll) : amnesiaWeek(trauma, roll);
  const { successes, failures, ending } = result;
  Object.assign(card.state, { record, result });
  const values: Record<string, Json> = { weeks: week, successes, failures, permanent: ending !== null };
  const tally = Object.entries(values).map(([name, value]): Change => ({
    op: "set",
    item,
    path: `system.${name}`,
    value,
  }));
  const cured = ending === "awake" || ending === "recovered";
  await applyStep(card, "test", cured ? endTraumas(actor, [trauma]) : [...tally, ...(ending === "dead" ? KILL : [])]);
  const updated: unknown = actor.items.get(item)?.system;
  if (updated instanceof TraumaModel) await promptWeek(actor, updated, card.applied("test")?.id);
}

/** H6, H7: one weekly test of a coma or an amnesia. */
export const traumaCard: CardKind<WeekState> = {
  type: "age-trauma",
  template: "age/trauma-card",
  title: ({ state }) => titleOf(state),
  view(card) {
    const { kind, record } = card.state;
    const result = resultOf(card);
    if (!result || !record) {
      const open = Boolean(awaiting(card));
      return { text: t(open ? `Age.TraumaText.${kind}` : "Age.Week.Stale"), test: open && card.isMine };
    }
    const { successes, failures } = result;
    const news = result.ending ?? (kind === "amnesia" && record.outcome.success && "memories");
    return {
      roll: passView(record),
      text: t(`Age.Week.${kind}`, { successes, failures }),
      news: news && t(`Age.Week.News.${news}`),
      loss: lossView(card, owesLoss(card)),
    };
  },
  clicks: {
    test: (card, _data, event) => rollOnCard(card, onCard(RULE_TESTS[card.state.kind], titleOf(card.state), event)),
    loss: rollLoss,
  },
  commands: { test: { may: subjectOwner, run: takeTest }, loss: lossCommand(owesLoss) },
  onUndo: undoLater(["test", "loss"]),
};
