/** Steps that the dying card and the weekly card share. */
import type { Card } from "../../core/cards/card.ts";
import type { EditableCard } from "../../core/table/editable-card.ts";
import { subjectOwner, type Command } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import { undoEntries } from "../../core/table/undo.ts";
import type { Change } from "../../core/engine/change.ts";
import { readFaces, rollD6, showDice } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { performTest, type TestOptions } from "../test/roll.ts";
import type { TestRecord } from "../test/record.ts";
import { diceView } from "../test/view.ts";
import { permanentDamage } from "../rules/harm.ts";
import { attributeName } from "../terms.ts";
import { ownerOf } from "../character/owner.ts";

export const applyStep = (card: EditableCard, key: string, changes: Change[]): Promise<void> =>
  card.apply({ key, subject: ownerOf(card).subject, changes });

/** The options of a test that a rule calls for and that lands on a card, which decides who sees it. */
export const onCard = (test: TestOptions, title: string, event?: Event): TestOptions => ({
  ...test,
  title,
  event,
  mode: "public",
  fixed: ["attribute", "target", "helpers", "mode"],
});

/** Rolls a test for a card's `test` command. */
export async function rollOnCard(card: Card, options: TestOptions): Promise<void> {
  const rolled = await performTest(ownerOf(card).actor, options);
  if (!rolled) return;
  showDice(rolled.roll, card.message);
  await send(card, "test", { record: rolled.record satisfies TestRecord });
}

/** For `onUndo`: a step takes the card's later steps with it. `order` lists the keys, first to last. */
export const undoLater =
  (order: string[]) =>
  async (card: EditableCard, keys: string[]): Promise<void> => {
    const first = order.findIndex((key) => keys.includes(key));
    const later = card.entries.filter(({ key }) => first >= 0 && order.indexOf(key) > first);
    if (later.length) await undoEntries(card, later);
  };

export interface LossState {
  /** H8: the dice of permanent damage. */
  loss?: number[];
}

export async function rollLoss(card: Card): Promise<void> {
  const dice: number[] = [];
  while (!permanentDamage(dice).complete) dice.push(...(await rollD6(1, card.message)));
  await send(card, "loss", { dice });
}

/** H8: lowers the attributes, if the card says that permanent damage is owed. */
export const lossCommand = <S extends LossState>(isOwed: (card: Card<S>) => boolean): Command<S> => ({
  may: subjectOwner,
  async run(card, args) {
    if (card.applied("loss")) return;
    const dice = readFaces(args.dice, Math.min(Array.isArray(args.dice) ? args.dice.length : 0, 99));
    const { attributes, complete } = permanentDamage(dice);
    if (!complete || !isOwed(card)) throw new Refusal("Notice.BadRequest");
    card.state.loss = dice;
    const changes = attributes.map((name): Change => ({
      op: "add",
      path: `system.attributes.${name}.value`,
      amount: -1,
    }));
    await applyStep(card, "loss", changes);
  },
});

/** For the `age/partials/loss` partial. */
export function lossView(card: Card<LossState>, owed: boolean): object {
  const dice = card.applied("loss") && card.state.loss;
  if (!dice) return { button: owed && card.isMine };
  return {
    // Later sixes and repeats were rolled again, and count for nothing.
    dice: diceView([...new Set(dice)]),
    name: permanentDamage(dice)
      .attributes.map((name) => `${attributeName(name)} −1`)
      .join(", "),
    text: dice[0] === 6 && t("Age.Harm.OtherInjury"),
  };
}
