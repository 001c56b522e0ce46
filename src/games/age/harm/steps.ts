/** Steps that the dying card and the weekly card share. */
import type { Card } from "#host/cards/card.ts";
import { subjectOwner } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import { hasStatus } from "#engine/character.ts";
import { showDice } from "#host/foundry/dice.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep, type CardStep } from "#ui/rolls/step.ts";
import { dieView } from "#ui/rolls/views.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { undoEntries } from "#host/executor/undo.ts";
import { t } from "#host/text.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import type { AgeCharacter, OwedRoll } from "#age/character/rules/character.ts";
import { rollLoss } from "./rules/dying-test.ts";
import { permanentDamage } from "#age/rules/harm.ts";
import { attributeName } from "#age/data/terms.ts";
import type { TestOptions } from "#age/test/options.ts";
import { performTest } from "#age/test/roll.ts";

/** Whom a card is about, as they are now, unless they are gone. */
export const characterOn = ({ actor }: Card): AgeCharacter | undefined => (actor ? ageCharacter(actor) : undefined);

/** The roll that a card's character owes under an id. The dead owe none. */
export function owedOn(card: Card, id: string): OwedRoll | undefined {
  const character = characterOn(card);
  return (character && !hasStatus(character, "dead") && character.system.owed[id]) || undefined;
}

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
  // Said before the dice are rolled, so that no roll is lost.
  if (!game.users.activeGM && !card.message.isAuthor) throw new Refusal("Notice.NoNarrator");
  const rolled = await performTest(card.about().actor, options);
  if (!rolled) return;
  await showDice(rolled.roll, card.message);
  await send(card, "test", { record: rolled.record });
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

/** H8: the step that lowers attributes. `idOf` gives the id under which it is owed. */
export const lossStep = <S extends LossState>(idOf: (state: S) => string): CardStep<S> =>
  cardStep<S, number[]>({
    name: "loss",
    may: subjectOwner,
    procedure(card) {
      const { actor } = card.about();
      return rollLoss(ageSnapshot(actor), actor.uuid, idOf(card.state));
    },
    keep: ({ state }, dice) => void (state.loss = dice),
    isDone: (card) => Boolean(card.applied("loss")),
    showsDice: () => true,
  });

/** For the `age/partials/loss` partial. */
export function lossView(card: Card<LossState>, id: string): object {
  const dice = card.applied("loss") && card.state.loss;
  if (!dice) return { button: owedOn(card, id) === "loss" && card.isMine };
  return {
    // Later sixes and repeats were rolled again, and count for nothing.
    dice: [...new Set(dice)].map((face) => dieView(face)),
    name: permanentDamage(dice)
      .attributes.map((name) => `${attributeName(name)} −1`)
      .join(", "),
    text: dice[0] === 6 && t("Age.Harm.OtherInjury"),
  };
}
