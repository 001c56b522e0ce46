import type { Term } from "../core/terms.ts";
import { t } from "../core/text.ts";
import { isAttribute, type Attribute } from "./rules/attributes.ts";
import type { Term as RuleTerm } from "./rules/terms.ts";

export const attributeName = (attribute: Attribute): string => t(`Age.Attribute.${attribute}`);

/** The rules' terms, labelled by attribute or by the text `Age.Term.<id>`. */
export const labelled = (terms: readonly RuleTerm[]): Term[] =>
  terms.map(({ id, value }) => ({ key: `Age.${isAttribute(id) ? "Attribute" : "Term"}.${id}`, value }));
