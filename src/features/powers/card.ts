/** The card of a power: it is paid for as it is posted, and lands on each target as soon as that one has resisted. */
import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { tag, type Change } from "#engine/change.ts";
import type { Game } from "#engine/game.ts";
import { sameJson } from "#engine/json.ts";
import { usePower, type PowerChoice } from "#engine/powers/power.ts";
import { landings, mustResist, resist, type Use } from "#engine/powers/use.ts";
import type { Application, Procedure } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { canRead } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { rulesets } from "#host/ruleset.ts";
import type { Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { apply, commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { replay, type Answers } from "#host/executor/host.ts";
import { findReceipt } from "#host/executor/receipts.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { controls, viewer, type Viewer } from "#host/viewer.ts";
import { useLines } from "./forum.ts";
import { gameOf } from "./held.ts";
import { capitalized } from "./sentence.ts";
import { isInSight, useText, useView } from "./use-view.ts";

interface UseState {
  /** The id of its game, which outlives whoever used it. */
  game: string;
  use: Use;
  subjects: Subject[];
  /** What the executor needs to play the use again, and so to check it. */
  asked: { choice: PowerChoice; answers: Answers };
  paid: boolean;
}

type UseCard = Card<UseState>;

function gameIn({ state }: UseCard): Game {
  const rules = rulesets.find(({ id }) => id === state.game)?.game;
  if (!rules) throw new Refusal("Notice.BadRequest");
  return rules;
}

const snapshotFor = (card: UseCard): Snapshot =>
  snapshotOf(gameIn(card), [card.actor, ...card.state.use.targets.map(({ who }) => who)]);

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

/** What the use does to the targets that are ready, and that this executor can change for this sender. */
function landingNow(card: UseCard, use: Use, sender: User): Application[] {
  const isReached = ({ who }: Application): boolean =>
    Boolean(actorAt(who)?.isOwner) && (controls(who, sender) || canRead(card.message, game.user));
  return landings(gameIn(card).vocabulary, snapshotFor(card), use).filter(isReached);
}

async function open(card: EditableCard<UseState>): Promise<void> {
  const { state } = card;
  const { actor } = card.about(card.sender);
  if (card.applied("cost") || (isTrusted(card) && state.paid)) return;
  const cost: Application = { who: actor.uuid, key: "cost", changes: seal(card, state.use), cost: true };
  // A command that was cut off has paid already, and might now find too little left.
  if (findReceipt(actor, `${card.id}.cost.0`)) await apply(card, [cost]);
  else {
    const rules = gameOf(actor);
    const choice = { ...state.asked.choice, who: actor.uuid, facts: undefined };
    const snapshot = snapshotOf(rules, [actor, ...(choice.targets ?? []), ...(choice.near ?? [])]);
    const { outcome, changes, tallies } = replay(card, usePower(rules, snapshot, choice), state.asked.answers);
    if (!sameJson(outcome, state.use) || rules !== gameIn(card)) throw new Refusal("Power.Altered");
    cost.changes.unshift(...changes.flatMap((one) => one.changes));
    await commit(card, { changes: cost.changes.length ? [cost] : [], tallies });
  }
  state.paid = true;
  await apply(card, landingNow(card, checked(card), card.sender), state.subjects);
}

const indexIn = ({ index }: Data): number => Number(index);

const targetIn = (card: UseCard, args: Data): Use["targets"][number] | undefined =>
  card.state.use.targets[indexIn(args)];

const isAbout = ({ key }: Application, index: number): boolean => key === `target${index}` || key === `back${index}`;

const resisting = cardStep<UseState, Use>({
  name: "resist",
  may: (card, sender, args) => controls(targetIn(card, args)?.who, sender),
  isDone(card, args) {
    const target = targetIn(card, args);
    return !target || !mustResist(card.state.use, target);
  },
  *procedure(card, args): Procedure<Use> {
    const [{ vocabulary }, snapshot, index] = [gameIn(card), snapshotFor(card), indexIn(args)];
    const use = yield* resist(vocabulary, snapshot, checked(card), index);
    const { who = "", resistance } = use.targets[index] ?? {};
    const [key, proof] = [`test${index}`, seal(card, resistance)];
    if (!sameJson(sealed(card, who, key) ?? resistance, resistance)) throw new Refusal("Power.Altered");
    const lands = landings(vocabulary, snapshot, use).filter((one) => isAbout(one, index));
    return { outcome: use, changes: [...(proof.length ? [{ who, key, changes: proof, cost: true }] : []), ...lands] };
  },
  keep(card, use) {
    card.state.use = use;
  },
  known: ({ state }) => state.subjects,
});

const mayApply = (card: UseCard, who: string | undefined, user: Viewer): boolean =>
  controls(card.subject?.uuid, user) || controls(who, user);

const waiting = ({ state: { use } }: UseCard): number[] =>
  use.targets.flatMap((target, index) => (mustResist(use, target) && actorAt(target.who) ? index : []));

export const useCard: CardKind<UseState> = {
  type: "core-power",
  template: "core/power-card",
  title: ({ state }) => state.use.name,
  forum: (card) => useLines(gameIn(card).vocabulary, card.state.use, card.state.subjects),
  summary: (card) => capitalized(useText(gameIn(card).vocabulary, card.state.use)),
  view(card) {
    const { use, subjects, paid } = card.state;
    const { vocabulary } = gameIn(card);
    const settled = card.voided || use.targets.every((_target, index) => card.applied(`target${index}`));
    const due = settled ? [] : landings(vocabulary, snapshotFor(card), use).filter(({ key }) => !card.applied(key));
    const applies = (index: number): boolean =>
      due.some(({ key, who }) => key === `target${index}` && mayApply(card, who, viewer()));
    return {
      ruleset: card.state.game,
      use: useView(vocabulary, use, { subjects, closed: card.voided || !paid, mayApply: applies }),
      unpaid: !paid && !card.unopened && t("Power.Unpaid"),
    };
  },
  shows: (_card, { subject }) => isInSight(subject.uuid),
  isOpen: (card) => card.state.paid && waiting(card).length > 0,
  watches: (card) => (waiting(card).length ? card.state.subjects.map(({ uuid }) => uuid) : []),
  clicks: {
    async resist(card, data) {
      for (const index of data.index ? [Number(data.index)] : waiting(card)) await resisting.take(card, { index });
    },
  },
  commands: {
    open: { may: subjectOwner, run: open },
    resist: resisting.command,
    land: {
      may: (card, sender) => card.state.use.targets.some(({ who }) => mayApply(card, who, sender)),
      run(card, args) {
        const due = landings(gameIn(card).vocabulary, snapshotFor(card), checked(card)).filter(
          (one) => (args.index === undefined || isAbout(one, indexIn(args))) && mayApply(card, one.who, card.sender),
        );
        return apply(card, due, card.state.subjects);
      },
    },
  },
};
