/** A group's attack: a row for each member. Only the narrator posts one, so its state is trusted. */
import { cardOf, type Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { PlainAttack } from "#engine/battle/fighting.ts";
import { inRow, rowKey } from "#engine/battle/volley.ts";
import type { Result, Application, Procedure } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { BattlePart, RowView } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { isInSight } from "#features/powers/use-view.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { rulesets, type Ruleset } from "#host/ruleset.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { commit, apply } from "#host/executor/commit.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator } from "#host/viewer.ts";
import { groupName } from "./sides.ts";

export interface VolleyState {
  game: string;
  attack: PlainAttack;
  rows: { attacker: Subject; target: Subject; record: unknown }[];
  /** What the attacks cost as they were rolled. */
  price: Omit<Result<null>, "outcome">;
}

type VolleyCard = Card<VolleyState>;

export const battlePartOf = (ruleset: Ruleset | undefined): BattlePart | undefined =>
  ruleset?.features.find(({ battle }) => battle)?.battle;

/** Its game, or a refusal if a player wrote the card. */
function rulesetIn({ state, message }: VolleyCard): Ruleset {
  const ruleset = rulesets.find(({ id }) => id === state.game);
  if (!ruleset || message.author?.isGM === false) throw new Refusal("Notice.Forged");
  return ruleset;
}

const subjectsIn = ({ state }: VolleyCard): Subject[] =>
  state.rows.flatMap(({ attacker, target }) => [attacker, target]);

const snapshotFor = (card: VolleyCard): Snapshot =>
  snapshotOf(
    rulesetIn(card).game,
    subjectsIn(card).map(({ uuid }) => uuid),
  );

function priceOn(card: VolleyCard): VolleyState["price"] {
  rulesetIn(card);
  return card.state.price;
}

const waits = (card: VolleyCard, row: VolleyState["rows"][number]): boolean =>
  Boolean(actorAt(row.target.uuid)) && rulesetIn(card).game.fighting.waits(row.record);

/** What is ready to land and has not. */
function dueOn(card: VolleyCard): Application[] {
  const snapshot = snapshotFor(card);
  const all = card.state.rows.flatMap(({ attacker, record }, index) =>
    inRow(index, rulesetIn(card).game.fighting.landing(snapshot, attacker.uuid, record)),
  );
  return all.filter(({ key, changes }) => changes.length && !card.applied(key));
}

/** A row that was undone waits for its own button, so that applying the rest does not bring it back. */
const isFresh = (card: VolleyCard, { key }: Application): boolean => !card.ledger.some((entry) => entry.key === key);

const answering = cardStep<VolleyState, unknown>({
  name: "answer",
  may: ({ state }, sender, { row }) => controls(state.rows[Number(row)]?.target.uuid, sender),
  isDone(card, args) {
    const row = card.state.rows[Number(args.row)];
    return !row || !waits(card, row);
  },
  key: ({ row }) => `answer${Number(row)}`,
  *procedure(card, { row, choice }): Procedure {
    const result = yield* rulesetIn(card).game.fighting.answer(
      snapshotFor(card),
      card.state.rows[Number(row)]?.record,
      String(choice),
    );
    return { ...result, changes: inRow(Number(row), result.changes) };
  },
  keep: ({ state }, record, { row }) => void Object.assign(state.rows[Number(row)] ?? {}, { record }),
  known: subjectsIn,
});

function rowViews(card: VolleyCard): (RowView & { index: number; attacker: string; target: string })[] {
  return card.state.rows.flatMap(({ attacker, target, record }, index) => {
    const view = isInSight(target.uuid) && battlePartOf(rulesetIn(card))?.row(record, attacker.uuid, target.uuid);
    return view ? { ...view, index, attacker: nameOf(attacker), target: nameOf(target) } : [];
  });
}

export const volleyCard: CardKind<VolleyState> = {
  type: "core-volley",
  template: "core/volley-card",
  title: ({ state: { rows, attack } }) =>
    `${rows[0] ? groupName(rows[0].attacker) : ""} ×${rows.length}: ${attack.name ?? (attack.label && t(attack.label))}`,
  summary(card) {
    const rows = rowViews(card);
    return t("Battle.Hits", { hits: rows.filter(({ tone }) => tone === "success").length, count: rows.length });
  },
  forum: (card) =>
    rowViews(card).map(({ attacker, target, sum, verdict }) => `${attacker} → ${target}: ${sum} · ${verdict}`),
  view(card) {
    const due = isNarrator() && !card.voided ? dueOn(card) : [];
    const again = (index: number): boolean =>
      due.some((one) => one.key.startsWith(rowKey(index, "")) && !isFresh(card, one));
    const rows = rowViews(card).map((row) => ({ ...row, again: again(row.index) }));
    return {
      ruleset: card.state.game,
      rows,
      applies: due.some((one) => isFresh(card, one)),
      answersAll: isNarrator() && rows.filter(({ choices }) => choices.length).length > 1,
    };
  },
  isOpen: (card) => card.state.rows.some((row) => waits(card, row)),
  watches: (card) => card.state.rows.flatMap((row) => (waits(card, row) ? row.target.uuid : [])),
  shows: (_card, { subject }) => isInSight(subject.uuid),
  applying: (card) =>
    !card.state.rows.some((row) => waits(card, row)) && dueOn(card).some((one) => isFresh(card, one))
      ? "apply"
      : undefined,
  clicks: {
    async answer(card, { row, choice = "dodge" }) {
      for (const index of row ? [Number(row)] : card.state.rows.keys())
        await answering.take(cardOf(card.message, volleyCard) ?? card, { row: index, choice });
    },
  },
  commands: {
    open: { may: narratorOnly, run: (card) => commit(card, priceOn(card), { known: subjectsIn(card) }) },
    answer: answering.command,
    apply: {
      may: narratorOnly,
      run(card, { row }) {
        const due = dueOn(card).filter((one) =>
          row === undefined ? isFresh(card, one) : one.key.startsWith(rowKey(Number(row), "")),
        );
        return apply(card, due, subjectsIn(card));
      },
    },
  },
};

/** By each actor's UUID. */
export const suppliesFor = async (part: BattlePart | undefined, actors: readonly Actor[]): Promise<Data> =>
  Object.fromEntries(await Promise.all(actors.map(async (actor) => [actor.uuid, await part?.supplies?.(actor)])));
