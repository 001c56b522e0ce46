import { worthOf, type Term } from "#engine/terms.ts";
import { signed, t } from "./text.ts";

export const termLabel = (term: Term): string => term.name ?? t(term.key ?? "Term.base");

/** Rows for the `core/partials/terms` partial. */
export const termRows = (terms: readonly Term[]): { label: string; value: string }[] =>
  terms.map((term) => ({ label: termLabel(term), value: signed(worthOf(term)) }));

/** A sum on one line, such as "Base 10, Destreza +2". */
export const describeTerms = (terms: readonly Term[]): string =>
  terms.map((term, index) => `${termLabel(term)} ${index ? signed(worthOf(term)) : worthOf(term)}`).join(", ");
