import { total, type Term } from "#engine/terms.ts";
import type { GroupChild } from "#engine/text.ts";
import { CHARACTERISTICS, isCharacteristic, type Characteristic } from "./characteristics.ts";
import type { Traits } from "./traits.ts";

/** A number with the terms that make it, so that a card or a sheet can show its working. */
export interface Sum {
  total: number;
  terms: Term[];
}

type TermId = Characteristic | GroupChild<"Alpha.Term">;

export const DIE = "Alpha.Term.die";

/** A characteristic that is multiplied says so in its label, as in "R × 5". */
function keyOf(id: TermId, times: number): TextKey {
  if (!isCharacteristic(id)) return `Alpha.Term.${id}`;
  // The cast: the rules multiply by five or more only where there is a text for it.
  return times >= 5 ? (`Alpha.Times.${id}${times}` as TextKey) : `Alpha.Characteristic.${id}`;
}

export const term = (id: TermId, value: number, times = 1): Term =>
  times === 1 ? { key: keyOf(id, times), value } : { key: keyOf(id, times), value, times };

const CHARACTERISTIC_AT = new Map(CHARACTERISTICS.map((id): [unknown, Characteristic] => [keyOf(id, 1), id]));

/** Adds terms up. Those of value 0 are dropped, unless they are characteristics. */
export function sum(...all: Term[]): Sum {
  const terms = all.filter(({ key, value }) => value !== 0 || !key?.startsWith("Alpha.Term."));
  return { total: total(terms), terms };
}

/** K1, K5, V1: +2 for Teleporte or +1 for Aceleração, never both. */
export function swiftness(profile: Traits, times = 1): Term {
  return profile.teleport ? term("teleport", 2, times) : term("acceleration", profile.acceleration ? 1 : 0, times);
}

/** Terms as players write them: `F4×2 + H2 + 6`. `abbreviate` names the characteristics. */
export function printTerms(terms: readonly Term[], abbreviate: (id: Characteristic) => string = String): string {
  const parts = terms.map(({ key, value, times = 1 }, index) => {
    const id = CHARACTERISTIC_AT.get(key);
    const part = `${id ? abbreviate(id) : ""}${Math.abs(value)}${times === 1 ? "" : `×${times}`}`;
    if (!index) return value < 0 ? `−${part}` : part;
    return ` ${value < 0 ? "−" : "+"} ${part}`;
  });
  return parts.join("") || "0";
}
