import type { Term } from "../core/terms.ts";
import { t } from "../core/text.ts";
import { isCharacteristic, type Characteristic } from "./rules/characteristics.ts";
import type { Term as RuleTerm } from "./rules/sums.ts";

export const characteristicName = (id: Characteristic): string => t(`Alpha.Characteristic.${id}`);

/** F, H, R, A or PdF in the viewer's language; for `printTerms`. */
export const shortName = (id: string): string => t(`Alpha.Short.${id}`);

/** A characteristic that is multiplied says so in its label, as in "R × 5". */
const keyOf = ({ id, times }: RuleTerm): string =>
  !isCharacteristic(id) ? `Term.${id}` : times >= 5 ? `Times.${id}${times}` : `Characteristic.${id}`;

/** The rules' terms, labelled by characteristic or by the text `Alpha.Term.<id>`. */
export const labelled = (terms: readonly RuleTerm[]): Term[] =>
  terms.map((term) => ({ key: `Alpha.${keyOf(term)}`, value: term.value * term.times }));
