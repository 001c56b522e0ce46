/** A group's attack: a row for each member, told as its own card would tell it. Only the narrator posts one. */
import type { Data } from "#engine/system.ts";
import type { PlainAttack } from "#engine/battle/fighting.ts";
import { volleyOf, type Volley } from "#engine/battle/volley.ts";
import type { Game } from "#engine/game.ts";
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { ReportRow } from "#host/cards/report.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { undoEntries } from "#host/executor/undo.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets, type Ruleset } from "#host/ruleset.ts";
import { knowsOf, nameOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { actionCard, type Telling } from "#ui/actions/card.ts";
import { isUndone } from "#ui/cards/report.ts";
import { battlePartOf } from "./part.ts";
import { groupName, isUp } from "./sides.ts";

export interface VolleyState extends Volley<Subject> {
  game: string;
  attack: PlainAttack;
}

const rulesetIn = ({ game: id }: VolleyState): Ruleset | undefined => rulesets.find((one) => one.id === id);

/** Its state is trusted, so a card that a player wrote is refused. */
function gameOf({ state, message }: Card<VolleyState>): Game {
  const rules = rulesetIn(state)?.game;
  if (!rules || message.author?.isGM === false) throw new Refusal("Notice.Forged");
  return rules;
}

function rowsOf({ state, named, applied, lost }: Telling<VolleyState>): ReportRow[] {
  const part = battlePartOf(rulesetIn(state));
  return state.rows.flatMap(({ attacker, target, record, spared }, at): ReportRow[] => {
    if (!part || !knowsOf(target)) return [];
    const inRow = (key: string): string => `row${at}-${key}`;
    const own = part.report({
      state: record,
      subject: attacker,
      named,
      applied: (key) => applied(inRow(key)),
      lost: (key) => lost?.(inRow(key)),
    });
    const [first, ...others] = own.rows ?? [];
    if (!first) return [];
    const key = first.key && inRow(first.key);
    const row: ReportRow = {
      ...first,
      at,
      key,
      by: attacker,
      subject: target,
      lines: [own, first, ...others].flatMap(({ lines = [] }) => lines),
      tags: [
        ...(own.highlights ?? []),
        ...(first.tags ?? []),
        ...others.map(({ subject, verdict }) => `${subject ? nameOf(subject) : ""}: ${verdict}`),
      ],
    };
    const passedOver = spared && !applied(key ?? "");
    return [passedOver ? { ...row, verdict: t("Battle.AlreadyDown"), change: undefined, tone: undefined } : row];
  });
}

const hitsIn = (rows: readonly ReportRow[]): string =>
  t("Battle.Hits", { hits: rows.filter(({ tone }) => tone === "success").length, count: rows.length });

const keyOf = (card: Card<VolleyState>, at: number): string => volleyOf(gameOf(card)).keyOf(at);

/** K13: a blow that was passed over stays so, even if its target stands up again, and a reaction to it is given back. */
async function spareTheFallen(card: EditableCard<VolleyState>): Promise<void> {
  const { attack } = gameOf(card).fighting;
  const lastBlows = new Map<string, number>();
  for (const [at, { target }] of card.state.rows.entries())
    if (card.applied(keyOf(card, at))) lastBlows.set(target.uuid, at);
  const refunded: string[] = [];
  for (const [at, row] of card.state.rows.entries()) {
    const [target, key] = [actorAt(row.target.uuid), keyOf(card, at)];
    if (!target || isUp(target) || card.ledger.some((entry) => entry.key === key)) continue;
    if (at < (lastBlows.get(row.target.uuid) ?? Infinity) && !attack.succeeds(row.record, 0)) continue;
    row.spared = true;
    refunded.push(...(row.paid ?? []).map((one) => one.key));
  }
  const entries = card.entries.filter(({ key }) => refunded.includes(key));
  if (entries.length) await undoEntries(card, entries, { follow: false });
}

const derived = actionCard<VolleyState>({
  plays: (card) => ({ game: gameOf(card), rules: volleyOf(gameOf(card)) }),
  subjects: ({ rows }) => rows.flatMap(({ attacker, target }) => [attacker, target]),
  report: (telling) => ({ result: "", rows: rowsOf(telling) }),
  button: (option, step, state) =>
    battlePartOf(state && rulesetIn(state))?.button?.(option, step) ?? { text: option.id },
  mayApply: (_card, _who, user) => isNarrator(user),
  keepsUndone: true,
  appliesAlone(card, at) {
    if (isUndone(card, keyOf(card, at))) return t("Battle.ApplyAgain");
    return card.state.rows[at]?.spared ? t("Battle.ApplyAnyway") : undefined;
  },
  afterApply: spareTheFallen,
});

/** The title names the group, so a row shows only its member's number. */
function shortened(name: string): { group: string; number: string } {
  const group = /^.* (?=\d+$|[A-Z]{1,2}$)/.exec(name)?.[0] ?? "";
  return { group, number: name.slice(group.length) };
}

/** It counts only the rows that this viewer is shown. */
function titleOf({ state: { rows, attack } }: Card<VolleyState>): string {
  const count = rows.filter(({ target }) => knowsOf(target)).length;
  const group = `${rows[0] ? groupName(rows[0].attacker) : ""}${count ? ` ×${count}` : ""}`;
  return `${group}: ${attack.name ?? (attack.label && t(attack.label))}`;
}

export const volleyCard: CardKind<VolleyState> = {
  ...derived,
  type: "core-volley",
  template: "core/volley-card",
  title: titleOf,
  sumUp: hitsIn,
  upgradeTo3(stored: Data | VolleyState) {
    const state = stored as VolleyState;
    const { upgradeTo3 = (record: unknown): unknown => record } = battlePartOf(rulesetIn(state)) ?? {};
    return { ...state, rows: state.rows.map((row) => ({ ...row, record: upgradeTo3(row.record) })) };
  },
  view(card) {
    const view = derived.view(card);
    const rows = view.rows.map((row) => ({ ...row, ...shortened(String(row.by)) }));
    return { ...view, rows, ruleset: card.state.game };
  },
  shows: (_card, { subject }) => knowsOf(subject),
};
