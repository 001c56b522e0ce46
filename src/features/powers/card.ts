/** The card of a power: it is paid for as it is posted, and lands on each target as soon as that one has resisted. */
import { beginAndPay, rowsOf, type Rolled, type Step } from "#engine/action/action.ts";
import { actionCard } from "#ui/actions/card.ts";

import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { tag, type Change } from "#engine/change.ts";
import type { Game } from "#engine/game.ts";
import { sameJson } from "#engine/json.ts";
import { powerAction, resistanceStep, type PowerRecord } from "#engine/action/power.ts";
import type { PowerChoice } from "#engine/powers/power.ts";
import { keptKey } from "#engine/powers/landing.ts";
import { fitsUse, type Use } from "#engine/powers/use.ts";
import type { Application } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { canRead } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { knowsOf, subjectOf, type Subject } from "#host/subject.ts";
import { apply, commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { replay, type Answers } from "#host/executor/host.ts";
import { findReceipt } from "#host/executor/receipts.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { gameOf } from "./held.ts";
import { useReport } from "./use-view.ts";

interface UseState extends PowerRecord {
  /** The id of its game, which outlives whoever used it. */
  game: string;
  subjects: Subject[];
  /** What the executor needs to play the use again, and so to check it. */
  asked: { choice: PowerChoice; answers: Answers };
  paid: boolean;
}

type UseCard = Card<UseState>;

function gameIn({ state }: Pick<UseCard, "state">): Game {
  const rules = rulesets.find(({ id }) => id === state.game)?.game;
  if (!rules) throw new Refusal("Notice.BadRequest");
  return rules;
}

/**
 * A player can rewrite their own card at any time. So what the executor has checked is also put in a receipt: the use
 * on its user, and each test on its target. The narrator's cards need none.
 */
const isTrusted = ({ message }: UseCard): boolean => message.author?.isGM ?? true;

const seal = (card: UseCard, value: unknown): Change[] =>
  isTrusted(card) ? [] : [tag(`seal:${JSON.stringify(value)}`)];

function sealed(card: UseCard, who: string | undefined, key: string): unknown {
  const actor = actorAt(who);
  const receipt = actor && findReceipt(actor, `${card.id}.${key}.0`);
  const text = receipt && !receipt.undone ? receipt.tags.find((one) => one.startsWith("seal:")) : undefined;
  return text && JSON.parse(text.slice("seal:".length));
}

const untested = (use: Use): Use => ({ ...use, targets: use.targets.map(({ who }) => ({ who, resistance: null })) });

/** The card's use, or a refusal if it is not what was paid for and rolled. */
function checked(card: UseCard): Use {
  const { use, paid } = card.state;
  const original = isTrusted(card) ? paid : sealed(card, card.subject?.uuid, "cost");
  if (!original) throw new Refusal("Power.Unpaid");
  if (isTrusted(card)) return use;
  const isAsRolled = ({ who, resistance }: Use["targets"][number], index: number): boolean =>
    !resistance || !actorAt(who) || sameJson(resistance, sealed(card, who, `test${index}`));
  if (!sameJson(original, untested(use)) || !use.targets.every(isAsRolled)) throw new Refusal("Power.Altered");
  return use;
}

/** The power's action with the card's guards: nothing happens until it is paid for, and each test is sealed. */
function guarded(card: UseCard): Rolled<PowerRecord> {
  const game = gameIn(card);
  const [action, step, { paid }] = [powerAction(game), resistanceStep(game.vocabulary), card.state];
  const resist: Step<PowerRecord> = {
    ...step,
    waits: (record) => (paid ? step.waits(record) : []),
    *take(snapshot, origin, record, at, answer) {
      checked(card);
      const result = yield* step.take(snapshot, origin, record, at, answer);
      const { who = "", resistance } = result.outcome.use.targets[at] ?? {};
      const [key, proof] = [`test${at}`, seal(card, resistance)];
      if (!sameJson(sealed(card, who, key) ?? resistance, resistance)) throw new Refusal("Power.Altered");
      if (proof.length) result.changes.unshift({ who, key, changes: proof, cost: true });
      return result;
    },
  };
  return { ...action, steps: { resist }, lands: paid ? action.lands : () => [] };
}

/** Plays the use again with the dice that were sent, pays for it, and lands it on those who need not resist. */
async function open(card: EditableCard<UseState>): Promise<void> {
  const { state, sender } = card;
  const { actor } = card.about(sender);
  if (card.applied("cost") || (isTrusted(card) && state.paid)) return;
  const rules = gameOf(actor);
  const [action, origin] = [powerAction(rules), { who: actor.uuid, key: card.id }];
  const cost: Application = { who: actor.uuid, key: "cost", changes: seal(card, state.use), cost: true };
  // A command that was cut off has paid already, and might now find too little left.
  if (findReceipt(actor, `${card.id}.cost.0`)) await apply(card, [cost]);
  else {
    const choice = { ...state.asked.choice, facts: undefined };
    const snapshot = snapshotOf(rules, [actor, ...(choice.targets ?? []), ...(choice.near ?? [])]);
    const played = replay(card, beginAndPay(action, snapshot, origin, choice), state.asked.answers);
    if (!sameJson(played.outcome.use, state.use) || rules !== gameIn(card)) throw new Refusal("Power.Altered");
    cost.changes.unshift(...played.changes.flatMap((one) => one.changes));
    await commit(card, { changes: cost.changes.length ? [cost] : [], tallies: played.tallies });
  }
  state.paid = true;
  checked(card);
  const due = action.lands(snapshotOf(rules, [actor, ...action.targets(state)]), origin, state, rowsOf(action, state));
  const isReached = ({ who }: Application): boolean =>
    Boolean(actorAt(who)?.isOwner) && (controls(who, sender) || canRead(card.message, game.user));
  await apply(card, due.filter(isReached), state.subjects);
}

const derived = actionCard<UseState>({
  plays: (card) => ({ game: gameIn(card), rules: guarded(card) }),
  subjects: ({ subjects }) => subjects,
  verify: (card) => void checked(card),
  report: (telling) => useReport(gameIn(telling).vocabulary, telling.state.use, telling),
  button: () => ({ text: t("Power.Resist") }),
  appliesAlone: () => t("Power.Apply"),
});

export const useCard: CardKind<UseState> = {
  ...derived,
  type: "core-power",
  template: "core/power-card",
  title: ({ state }) => state.use.name,
  report: (card) =>
    card.state.paid || card.unopened ? derived.report(card) : { result: t("Power.Unpaid"), warning: t("Power.Unpaid") },
  view(card) {
    const view = derived.view(card);
    return { ...view, ruleset: card.state.game, appliesAll: view.rows.filter(({ alone }) => alone).length > 1 };
  },
  shows: (_card, { subject }) => knowsOf(subject),
  forOthers(card, others) {
    const { use } = card.state;
    if (use.fizzled) return undefined;
    const { vocabulary } = gameIn(card);
    const snapshot = snapshotOf(gameIn(card), [use.user, ...others]);
    const reached = others.filter(({ uuid }) => fitsUse(vocabulary, snapshot, use, uuid));
    const targets = reached.map(({ uuid }) => ({ who: uuid, resistance: null }));
    const own = { ...use, targets, failures: [], keptBy: keptKey(use) };
    return { ...card.state, use: own, subjects: reached.map((one) => subjectOf(one)), paid: true };
  },
  // It lands by itself, so what is left was undone or out of reach.
  applying: undefined,
  commands: { ...derived.commands, open: { may: subjectOwner, run: open } },
};
