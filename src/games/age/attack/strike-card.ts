/** What the cards of attacks and spells share: stunts, the narrator's numbers, and applying the result. */
import { actionCard, type ActionCard, type ActionKind } from "#ui/actions/card.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { narratorOnly, subjectOwner, type CardKind } from "#host/cards/kind.ts";
import type { Procedure } from "#engine/procedure.ts";
import { readNumber } from "#ui/forms/values.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import type { Data } from "#engine/system.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { judged, needsAmount, rollAmount, stuntsFitting } from "./rules/strike.ts";
import { targetKey } from "./rules/strike-landing.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { owedToBuyer, stuntPicker, undoUnbought, pointsLeft } from "#age/stunts/picker.ts";
import { TARGET_RANGE } from "#age/test/arguments.ts";
import { strikeTeller } from "./report.ts";
import { pendingTargets, upgradeStrike, type StrikeState } from "./state.ts";
import { strikeView } from "./strike-view.ts";

const picker = stuntPicker<StrikeState>(stuntsFitting);

const typedNumber = (value: unknown, label: TextKey, min: number, max: number): number | null =>
  value === undefined || value === "" ? null : readNumber(value, t(label), min, max);

/** Takes the narrator's numbers from the card's fields, for each target whose result is not applied yet. */
async function takeNumbers(card: EditableCard<StrikeState>, form: Data): Promise<void> {
  const { state } = card;
  let rejudge = false;
  for (const [index, target] of state.targets.entries()) {
    if (card.applied(targetKey(index))) continue;
    const amount = form[`amount${index}`];
    const defense = typedNumber(form[`defense${index}`], "Age.Defense", ...TARGET_RANGE) ?? target.defense;
    if (amount !== undefined) target.amount = typedNumber(amount, "Age.Strike.Final", 0, 99_999);
    rejudge ||= defense !== target.defense;
    target.defense = defense;
  }
  if (!rejudge) return;
  Object.assign(state, judged(state, ruleSettings()));
  await undoUnbought(card);
}

/** For a miss that the narrator has turned into a hit. */
const amountStep = cardStep<StrikeState, number[]>({
  name: "rollAmount",
  may: subjectOwner,
  *procedure(card): Procedure<number[]> {
    return { outcome: yield* rollAmount(card.about().actor.uuid, card.state), changes: [] };
  },
  keep: ({ state }, faces) => void (state.faces = faces),
  isDone: ({ state }) => !needsAmount(state),
  showsDice: () => true,
});

/** A card's author can write its state. What the narrator has typed on the card counts, confirmed or not. */
async function verify(card: EditableCard<StrikeState>, form: Data): Promise<void> {
  if (!card.subject) throw new Refusal("Notice.BadRequest");
  if (card.sender.isGM) await takeNumbers(card, form);
  for (const { who, subject, amount } of card.state.targets) {
    if (who !== (subject?.uuid ?? null)) throw new Refusal("Notice.BadRequest");
    typedNumber(amount ?? "", "Age.Strike.Final", 0, 99_999);
  }
}

type Own = Pick<ActionCard<StrikeState, AgeSnapshot>, "plays" | "dialog">;

type StrikeKind = Omit<CardKind<StrikeState>, "type"> & Omit<ActionKind<StrikeState>, "view">;

export function strikeCard(own: Own): StrikeKind {
  const derived = actionCard<StrikeState, AgeSnapshot>({
    ...strikeTeller,
    ...own,
    subjects: ({ targets }) => targets.map(({ subject }) => subject),
    mayApply: ({ subject }, _who, user) => controls(subject?.uuid, user),
    verify,
  });
  const { answer, apply: landing } = derived.commands;
  return {
    ...derived,
    template: "age/strike-card",
    title: ({ state }) => state.name,
    sumUp: (_rows, result) => result,
    upgrade: upgradeStrike,
    applying(card) {
      // PF that a standing order has left over are no choice.
      const ordered = Boolean(card.actor && ageCharacter(card.actor).system.favourites?.length);
      return ordered || !pointsLeft(card) ? derived.applying(card) : undefined;
    },
    watches(card) {
      // A row that is due shows what its target's RD would leave.
      const due = pendingTargets(card).map((at) => card.state.targets[at]?.who ?? undefined);
      return [...picker.watches(card), ...derived.watches(card), ...due];
    },
    async view(card) {
      const stunts = await picker.view(card);
      return { ...strikeView(card, derived.view(card)), stunts: stunts && { ...stunts, unfolded: true } };
    },
    clicks: { ...derived.clicks, ...picker.clicks, rollAmount: (card) => amountStep.take(card) },
    commands: {
      ...derived.commands,
      ...picker.commands,
      answer: {
        ...answer,
        async run(card, args) {
          await answer.run(card, args);
          // A reaction that turns the hit into a miss takes its PF away.
          await undoUnbought(card);
        },
      },
      apply: {
        may: subjectOwner,
        async run(card, args) {
          const owed = owedToBuyer(card);
          await landing.run(card, args);
          if (owed.length) await apply(card, owed);
        },
      },
      adjust: { may: narratorOnly, run: takeNumbers },
      rollAmount: amountStep.command,
    },
  };
}
