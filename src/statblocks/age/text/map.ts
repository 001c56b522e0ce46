import { fold } from "../../text/page.ts";
import type { Ability } from "./grammar.ts";
import type { AgeAttack, AgeBlock, AgeDetails } from "./parse.ts";

const ATTRIBUTES = [
  "communication",
  "constitution",
  "dexterity",
  "intelligence",
  "magic",
  "perception",
  "strength",
  "willpower",
] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** One way in which the creature differs from the block. */
export interface Change {
  code: "renamed" | "dropped" | "added" | "raised" | "lowered" | "focus-kept";
  /** The printed ability for `renamed` and `dropped`, `focuses` for `focus-kept`, and otherwise our attribute. */
  field: string;
  from: number | string | null;
  to: number | string | null;
}

export interface MappedAge {
  name: string;
  attributes: Record<Attribute, number>;
  /** Our focuses serve any attribute, so they are one list. */
  focuses: string[];
  /** Printed totals, to be typed over the derived ones. Null where the block gave none. */
  totals: Record<"speed" | "health" | "defense" | "armor" | "mana" | "spellpower", number | null>;
  /** `bonus` and `damage` are totals: no attribute or focus is to be added to them. */
  attacks: (AgeAttack & { range: string | null; penetrating: boolean })[];
}

/** Maps a printed block to the house variant, and lists each change. */
export function mapAge(block: AgeBlock, details?: AgeDetails): { value: MappedAge; changes: Change[] } {
  const changes: Change[] = [];
  const printed = { ...block.abilities };
  if (printed.cunning !== undefined && printed.intelligence === undefined) {
    changes.push({ code: "renamed", field: "cunning", from: "cunning", to: "intelligence" });
    printed.intelligence = printed.cunning;
    delete printed.cunning;
  }
  for (const field of ["accuracy", "fighting", "cunning"] satisfies Ability[]) {
    const from = printed[field];
    if (from === undefined) continue;
    changes.push({ code: "dropped", field, from, to: null });
    for (const focus of block.focuses[field] ?? [])
      changes.push({ code: "focus-kept", field: "focuses", from: field, to: focus });
  }

  const entries = ATTRIBUTES.map((field) => {
    const from = printed[field] ?? null;
    const to = Math.min(10, Math.max(0, from ?? 0));
    if (from !== to)
      changes.push({ code: from === null ? "added" : from < to ? "raised" : "lowered", field, from, to });
    return [field, to];
  });

  const focuses = new Map<string, string>();
  for (const name of [...Object.values(block.focuses).flat(), ...(details?.focuses.map((focus) => focus.name) ?? [])])
    if (!focuses.has(fold(name))) focuses.set(fold(name), name);

  const { name, speed, health, defense, armor } = block;
  const value: MappedAge = {
    name,
    attributes: Object.fromEntries(entries) as Record<Attribute, number>,
    focuses: [...focuses.values()],
    totals: { speed, health, defense, armor, mana: details?.mana ?? null, spellpower: details?.spellpower ?? null },
    attacks: block.attacks.map((attack, i) => ({
      ...attack,
      range: details?.attacks[i]?.range ?? null,
      penetrating: details?.attacks[i]?.penetrating ?? false,
    })),
  };
  return { value, changes };
}
