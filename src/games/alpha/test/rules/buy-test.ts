import { total, type Term } from "#engine/terms.ts";
import { PE_BONUS } from "#alpha/character/rules/pe.ts";
import { highestSuccess } from "#alpha/rules/test-table.ts";
import type { TestSetup } from "./one-test.ts";

const isImpossible = (terms: readonly Term[]): boolean => !highestSuccess({ value: total(terms) });

/**
 * C8: a test with at most so many PE spent on it. One buys its success. If no face would succeed, the first gives +3
 * and only a second buys it. None is spent that would change nothing.
 */
export function buyTest(setup: TestSetup, offered: number): TestSetup {
  if (!offered || setup.automatic) return setup;
  const bought = { automatic: true, sure: { key: "Alpha.Pe.Short" } } as const;
  if (!isImpossible(setup.terms)) return { ...setup, ...bought, pe: 1 };
  const terms: Term[] = [...setup.terms, { key: "Alpha.Pe.Short", value: PE_BONUS }];
  if (isImpossible(terms)) return setup;
  return offered > 1 ? { ...setup, ...bought, terms, pe: 2 } : { ...setup, terms, pe: 1 };
}
