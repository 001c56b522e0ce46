/** Telling a slip of the keyboard from another name. */

/** The edits between two words, a swap of neighbours counting as one. */
function distance(a: string, b: string): number {
  let [older, above]: [number[], number[]] = [[], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) + 1 : Infinity;
      const changed = (above[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min((above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, changed, swapped));
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** The known key that is nearly the given one, if any. A longer name may be further off. */
export function nearestKey(key: string, known: Iterable<string>): string | undefined {
  let limit = key.length < 4 ? 0 : key.length < 8 ? 1 : key.length < 14 ? 2 : 3;
  let nearest: string | undefined;
  for (const other of known) {
    const edits = Math.abs(other.length - key.length) > limit ? Infinity : distance(key, other);
    if (edits <= limit) [nearest, limit] = [other, edits - 1];
  }
  return nearest;
}
