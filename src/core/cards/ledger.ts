import { effectName } from "../conditions.ts";
import { POOLS } from "../data/character.ts";
import { actorAt } from "../foundry/documents.ts";
import { rulesetOf } from "../ruleset.ts";
import { nameOf, seesNumbers } from "../subject.ts";
import { SYSTEM_ID } from "../system.ts";
import { mayUndo } from "../table/undo.ts";
import { isTextKey, t } from "../text.ts";
import type { Card } from "./card.ts";
import type { Entry, Line } from "./model.ts";

/** A number is shown if it has a label: a pool, or a text at `Step.<ruleset>.<path within system>`. */
function describeLine(line: Line, uuid: string): string[] {
  if (!("path" in line)) {
    if (!line.statuses.length && !seesNumbers(uuid)) return [];
    return [`${line.gained ? "+" : "−"} ${effectName({ ...line, flags: { [SYSTEM_ID]: { named: line.named } } })}`];
  }
  const ruleset = rulesetOf(actorAt(uuid));
  const pool = POOLS.find((name) => line.path === `system.${name}.value`);
  const key = pool ? ruleset?.poolLabels[pool] : `Step.${ruleset?.id}.${line.path.replace("system.", "")}`;
  if (!key || !isTextKey(key) || !seesNumbers(uuid)) return [];
  return line.from === line.to ? [] : [`${t(key)} ${line.from} → ${line.to}`];
}

function rowsOf(entry: Entry): object[] {
  const { id, subject, cost, idle } = entry;
  const parts = entry.lines.flatMap((line) => describeLine(line, subject.uuid));
  if (cost && !parts.length) return [];
  if (!parts.length)
    parts.push(t(!seesNumbers(subject.uuid) ? "Card.Applied" : idle ? "Card.Unchanged" : "Card.Noted"));
  return [{ id, name: nameOf(subject), parts, undoable: !cost && mayUndo(entry) }];
}

/** What a card has done, for the `core/partials/ledger` partial, as this viewer may see it. */
export const ledgerView = (card: Card): { ledger: object[]; voidable: boolean } => ({
  ledger: card.entries.filter((entry) => card.kind.shows?.(card, entry) ?? true).flatMap(rowsOf),
  voidable: (game.user.isGM || card.message.isAuthor) && card.entries.length > 0,
});
