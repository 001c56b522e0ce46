import { isTold } from "./report.ts";
import { effectName } from "#host/conditions.ts";
import { POOLS } from "#engine/character.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { nameOf } from "#host/subject.ts";
import { say } from "#host/phrases.ts";
import { isNarrator, isViewer, seesNumbers, viewer } from "#host/viewer.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { mayUndo } from "#host/executor/undo.ts";
import { isTextKey, t } from "#host/text.ts";
import type { Card } from "#host/cards/card.ts";
import type { Entry, Line } from "#host/cards/model.ts";

/** A number is shown if it has a label: a pool, or a text at `Step.<ruleset>.<path within system>`. */
function describeLine(line: Line, uuid: string): string[] {
  if (!("path" in line)) {
    if (!line.statuses.length && !seesNumbers(uuid)) return [];
    return [
      `${line.gained ? "+" : "−"} ${effectName({ ...line, name: line.name || (line.label ? t(line.label) : ""), flags: { [SYSTEM_ID]: { named: line.named } } })}`,
    ];
  }
  const ruleset = rulesetOf(actorAt(uuid));
  const pool = POOLS.find((name) => line.path === `system.${name}.value`);
  const key = pool ? ruleset?.poolLabels[pool] : `Step.${ruleset?.id}.${line.path.replace("system.", "")}`;
  if (!key || !isTextKey(key) || !seesNumbers(uuid)) return [];
  return line.from === line.to ? [] : [`${t(key)} ${line.from} → ${line.to}`];
}

/** A power's effect is told once, and one that takes the place of its like is told as renewed. */
function describeLines(lines: readonly Line[], uuid: string): string[] {
  return lines.flatMap((line) => {
    const text = describeLine(line, uuid);
    if ("path" in line || !line.power) return text;
    const same = lines.filter((other) => "power" in other && other.name === line.name);
    if (line !== same.at(-1)) return [];
    return text.length && line.gained && same.length > 1 ? t("Power.Lasting.Renewed", { name: line.name }) : text;
  });
}

function rowsOf(entry: Entry): object[] {
  const { id, subject, cost, idle, note, undone, lapsed } = entry;
  const open = seesNumbers(subject.uuid);
  const parts = [...(note ? [say(note)] : []), ...describeLines(entry.lines, subject.uuid)];
  if (cost && !parts.length && !undone) return [];
  if (!parts.length) parts.push(t(!open ? "Card.Applied" : idle ? "Card.Unchanged" : "Card.Noted"));
  const remark = undone ? t("Card.Erased") : lapsed && open && t("Card.Lapsed");
  const undoable = !cost && !undone && mayUndo(entry, viewer());
  return [{ id, name: nameOf(subject), parts: lapsed && open && !note ? [] : parts, remark, struck: undone, undoable }];
}

const FEW_ENTRIES = 4;

/** What a card has done, for the `core/partials/ledger` partial, as this viewer may see it. An erased roll stays. */
export function ledgerView(card: Card): { ledger: object[]; folded: string | false; voidable: boolean } {
  const shown = card.ledger.filter(
    (entry) =>
      (!entry.undone || entry.locked) && isTold(card, entry.subject) && (card.kind.shows?.(card, entry) ?? true),
  );
  const { entries, message } = card;
  const own = isViewer(message.author?.id) && !entries.some(({ locked }) => locked);
  const ledger = shown.flatMap(rowsOf);
  return {
    ledger,
    // The narrator's stay in view, one click from their undo.
    folded: !isNarrator() && ledger.length > FEW_ENTRIES && t("Card.Changes", { count: ledger.length }),
    voidable: (isNarrator() || own) && !card.voided && (entries.length > 0 || card.tallied),
  };
}
