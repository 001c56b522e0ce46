import type { Term as Labelled } from "#engine/terms.ts";
import { isCharacteristic } from "./characteristics.ts";
import type { Traits } from "./traits.ts";

/** One part of a sum, worth `value × times`. `id` is a characteristic, a trait effect, "die" or another cause. */
export interface Term {
  id: string;
  value: number;
  times: number;
}

/** A number with the terms that make it, so that a card or a sheet can show its working. */
export interface Sum {
  total: number;
  terms: Term[];
}

export function term(id: string, value: number, times = 1): Term {
  return { id, value, times };
}

/** Adds terms up. Those of value 0 are dropped, unless they are characteristics. */
export function sum(...all: Term[]): Sum {
  const terms = all.filter(({ id, value }) => value !== 0 || isCharacteristic(id));
  return { total: terms.reduce((total, { value, times }) => total + value * times, 0), terms };
}

/** K1, K5, V1: +2 for Teleporte or +1 for Aceleração, never both. */
export function swiftness(profile: Traits, times = 1): Term {
  return profile.teleport ? term("teleport", 2, times) : term("acceleration", profile.acceleration ? 1 : 0, times);
}

/** Terms as players write them: `F4×2 + H2 + 6`. `abbreviate` names the characteristics. */
export function printTerms(terms: readonly Term[], abbreviate: (id: string) => string = String): string {
  const parts = terms.map(({ id, value, times }, index) => {
    const sign = value < 0 ? (index ? " − " : "−") : index ? " + " : "";
    return `${sign}${isCharacteristic(id) ? abbreviate(id) : ""}${Math.abs(value)}${times === 1 ? "" : `×${times}`}`;
  });
  return parts.join("") || "0";
}

/** A characteristic that is multiplied says so in its label, as in "R × 5". */
const keyOf = ({ id, times }: Term): string =>
  !isCharacteristic(id) ? `Term.${id}` : times >= 5 ? `Times.${id}${times}` : `Characteristic.${id}`;

/** The rules' terms, labelled by characteristic or by the text `Alpha.Term.<id>`. The cast: these ids are released as plain strings. */
export const labelled = (terms: readonly Term[]): Labelled[] =>
  terms.map((term) => ({ key: `Alpha.${keyOf(term)}` as TextKey, value: term.value * term.times }));
