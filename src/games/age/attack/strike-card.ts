/** What the cards of attacks and spells share: stunts, the narrator's numbers, and applying the result. */
import type { Card } from "#host/cards/card.ts";
import { narratorOnly, subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import type { Procedure } from "#engine/procedure.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import type { Data } from "#engine/system.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { ageSnapshot, ageCharacter } from "#age/data/snapshot.ts";
import {
  judged,
  needsAmount,
  rollAmount,
  strikeApplications,
  stuntsFitting,
  targetKey,
  react,
  mustResist,
} from "./rules/strike.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { owedToBuyer, stuntPicker, undoUnbought, pointsLeft } from "#age/stunts/picker.ts";
import { TARGET_RANGE } from "#age/test/arguments.ts";
import { strikeForum } from "./forum.ts";
import { pendingTargets, upgradeStrike, strikeSnapshot, type StrikeState } from "./state.ts";
import { strikeSummary, strikeView } from "./strike-view.ts";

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

const reactStep = cardStep<StrikeState, StrikeState>({
  name: "react",
  may: ({ state }, sender, { target }) => controls(state.targets[Number(target)]?.who ?? undefined, sender),
  isDone: ({ state }, { target }) => state.targets[Number(target)]?.reaction !== "open",
  procedure: (card, { target, reaction }) =>
    react(strikeSnapshot(card), card.state, Number(target), typeof reaction === "string" ? reaction : undefined),
  keep: ({ state }, outcome) => void Object.assign(state, outcome),
  known: ({ state }) => state.targets.map(({ subject }) => subject),
});

/** Those whose RD the card shows the effect of. */
const awaited = (card: Card<StrikeState>): string[] =>
  card.state.targets.flatMap(({ who, reaction }, index) =>
    who && (reaction === "open" || pendingTargets(card).includes(index)) ? who : [],
  );

export const strikeCard: Omit<CardKind<StrikeState>, "type"> = {
  template: "age/strike-card",
  title: ({ state }) => state.name,
  summary: strikeSummary,
  forum: strikeForum,
  upgrade: upgradeStrike,
  applying(card) {
    const { state, ledger } = card;
    const waits = state.targets.some((target) => target.reaction === "open" || mustResist(state, target));
    // PF that a standing order has left over are no choice.
    const ordered = Boolean(card.actor && ageCharacter(card.actor).system.favourites?.length);
    const due = pendingTargets(card).some((index) => actorAt(state.targets[index]?.who));
    return due && !waits && (ordered || !pointsLeft(card)) && ledger.every(({ cost }) => cost) ? "apply" : undefined;
  },
  watches: (card) => [...picker.watches(card), ...awaited(card)],
  async view(card) {
    const stunts = await picker.view(card);
    return { ...strikeView(card), stunts: stunts && { ...stunts, unfolded: true } };
  },
  clicks: {
    ...picker.clicks,
    apply: (card, { target }, _event, form) => send(card, "apply", { ...form, target }),
    rollAmount: (card) => amountStep.take(card),
    react: (card, { target, reaction }) => reactStep.take(card, { target, ...(reaction && { reaction }) }),
  },
  commands: {
    ...picker.commands,
    /** To one target, or to all that are ready. What the narrator has typed on the card counts, confirmed or not. */
    apply: {
      may: subjectOwner,
      async run(card, args) {
        const { state, subject, sender } = card;
        if (!subject) throw new Refusal("Notice.BadRequest");
        if (sender.isGM) await takeNumbers(card, args);
        const places = pendingTargets(card).filter((index) => (args.target ?? String(index)) === String(index));
        const snapshot = ageSnapshot(subject.uuid, ...places.map((index) => state.targets[index]?.who));
        // A card's author can write its state.
        for (const { amount } of state.targets) typedNumber(amount ?? "", "Age.Strike.Final", 0, 99_999);
        const blows = strikeApplications(snapshot, state, { who: subject.uuid, key: card.id }, places);
        const known = state.targets.map((target) => target.subject);
        await apply(card, [...blows, ...owedToBuyer(card)], known);
      },
    },
    adjust: { may: narratorOnly, run: takeNumbers },
    rollAmount: amountStep.command,
    react: reactStep.command,
  },
};
