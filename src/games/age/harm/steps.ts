/** Steps that the dying card and the weekly card share. */
import type { ReportLine } from "#host/cards/report.ts";
import { harmMode } from "#ui/party.ts";
import { rollHeld } from "#age/test/held.ts";
import type { Offered } from "#age/test/report-card.ts";
import type { HeldTest } from "#age/test/rules/held-test.ts";
import type { Card } from "#host/cards/card.ts";
import { subjectOwner } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import { hasStatus } from "#engine/character.ts";
import { showDice } from "#host/foundry/dice.ts";
import { cardStep, type CardStep } from "#ui/rolls/step.ts";
import { diceView } from "#ui/rolls/views.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { undoEntries } from "#host/executor/undo.ts";
import { t } from "#host/text.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import type { AgeCharacter, OwedRoll } from "#age/character/rules/character.ts";
import { rollLoss } from "./rules/dying-test.ts";
import { permanentDamage } from "#age/rules/harm.ts";
import { attributeName } from "#age/data/terms.ts";

/** Whom a card is about, as they are now, unless they are gone. */
export const characterOn = ({ actor }: Card): AgeCharacter | undefined => (actor ? ageCharacter(actor) : undefined);

/** The roll that a card's character owes under an id. The dead owe none. */
export function owedOn(card: Card, id: string): OwedRoll | undefined {
  const character = characterOn(card);
  return (character && !hasStatus(character, "dead") && character.system.owed[id]) || undefined;
}

/**
 * Rolls a test for a card's `test` command. `cardFor` is called once the dice have fallen, so it may post the card.
 * What is paid for the test is as private as the harm.
 */
export async function rollOnCard(
  actor: Actor,
  test: HeldTest,
  asked: { title: string; event: Event },
  cardFor: () => Card | Promise<Card>,
): Promise<void> {
  const fixed = ["attribute", "target", "helpers", "mode"] as const;
  const rolled = await rollHeld(actor, test, { ...asked, fixed, mode: harmMode(actor) });
  if (!rolled) return;
  const card = await cardFor();
  await showDice(rolled.roll, card.message);
  await send(card, "test", rolled.record);
  await rolled.afterSending();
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

export function lossLines(card: Card<LossState>): ReportLine[] {
  const dice = card.stands("loss") && card.state.loss;
  if (!dice) return [];
  const lost = permanentDamage(dice).attributes.map((name) => `${attributeName(name)} −1`);
  // Later sixes and repeats were rolled again, and count for nothing.
  const line = { dice: diceView([...new Set(dice)]), text: lost.join(", "), small: true };
  return [dice[0] === 6 ? { ...line, detail: t("Age.Harm.OtherInjury") } : line];
}

export const lossButton = (card: Card, id: string): Offered =>
  card.isMine && owedOn(card, id) === "loss" && { click: "loss", text: t("Age.Harm.RollLoss") };
