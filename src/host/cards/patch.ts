/**
 * Writes to a card send only what differs. Foundry merges records, but replaces a list whole, so a long list in a
 * card's state stays as it was first stored and what changes in it lies beside the state, one edit for each value.
 */
import { isRecord, sameJson } from "#engine/json.ts";
import type { Data } from "#engine/system.ts";

/** Each value as JSON, by its path from the state. "" is a value that went, and null an edit that no longer holds. */
export type Edits = Record<string, string | null>;

/** A list of fewer characters than this is sent whole. */
const SHORT = 600;

/** The update that leads from one record to another. A key that went becomes null. */
export function patchOf(before: Data, after: Data): Data {
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !sameJson(before[key], after[key]) || !(key in before),
  );
  return Object.fromEntries(
    changed.map((key) => {
      const [old, now] = [before[key], after[key] ?? null];
      return [key, isRecord(old) && isRecord(now) ? patchOf(old, now) : now];
    }),
  );
}

/** Foundry would take a dot in a key for a path of its own. */
const under = (path: string, key: string): string => `${path}/${encodeURIComponent(key).replaceAll(".", "%2E")}`;

function noteEdits(before: unknown, after: unknown, path: string, edits: Edits): void {
  const areLists = Array.isArray(before) && Array.isArray(after);
  if (areLists || (isRecord(before) && isRecord(after))) {
    // The casts: a list is read by its keys here, as a record is.
    const [old, now] = [before as Data, after as Data];
    for (const key of Object.keys({ ...old, ...now })) noteEdits(old[key], now[key], under(path, key), edits);
  } else if (before !== after) edits[path] = JSON.stringify(after) ?? "";
}

/** How to store a state over the one that is stored now. */
export function splitState(stored: Data, state: unknown): { state: unknown; edits: Edits } {
  const edits: Edits = {};
  const keep = (old: unknown, now: unknown, path: string): unknown => {
    if (isRecord(old) && isRecord(now))
      return Object.fromEntries(Object.keys(now).map((key) => [key, keep(old[key], now[key], under(path, key))]));
    if (!Array.isArray(old) || !Array.isArray(now) || JSON.stringify(now).length < SHORT) return now;
    noteEdits(old, now, path, edits);
    return old;
  };
  return { state: keep(stored, state, ""), edits };
}

/** Works on entries and not by assignment, since a card's author may have written any path at all. */
function edited(value: unknown, edits: readonly [path: string[], text: string][]): unknown {
  const whole = edits.find(([path]) => !path.length);
  if (whole) return whole[1] ? JSON.parse(whole[1]) : undefined;
  if (typeof value !== "object" || value === null) return value;
  const byKey = new Map<string, [string[], string][]>();
  for (const [[key = "", ...rest], text] of edits) byKey.set(key, [...(byKey.get(key) ?? []), [rest, text]]);
  const entries = new Map<string, unknown>(Object.entries(value));
  for (const [key, own] of byKey) entries.set(key, edited(entries.get(key), own));
  const record = Object.fromEntries([...entries].filter(([, one]) => one !== undefined));
  // A record gives the keys that are whole numbers in their order.
  return Array.isArray(value) ? Object.values(record) : record;
}

/** A stored state with its edits made. What they do not touch is shared. */
export function joinState(state: Data, edits: Edits = {}): Data {
  const standing = Object.entries(edits).flatMap(([path, text]): [string[], string][] =>
    text === null ? [] : [[path.split("/").slice(1).map(decodeURIComponent), text]],
  );
  return standing.length ? (edited(state, standing) as Data) : state;
}
