/** Lines for the `alpha/partials/force` partial: a die, a name and its working. */
import { dieView } from "#ui/rolls/views.ts";
import { t } from "#host/text.ts";
import type { Check } from "./rules/defence-dice.ts";
import { printTerms, type Sum } from "#alpha/rules/sums.ts";
import { shortName } from "#alpha/data/terms.ts";

/** A sum before its die is rolled: `FA = F4 + H2 + 1d`. */
export function formulaLine(name: string, { terms }: Sum): string {
  const fixed = terms.filter(({ id }) => id !== "die");
  return `${name} = ${printTerms(fixed, shortName)}${fixed.length < terms.length ? " + 1d" : ""}`;
}

/** `FA 16 = F4×2 + H2 + 6`, or the total alone unless `open`. */
export const sumLine = (name: string, sum: Sum & { critical?: boolean }, die: number | null, open = true): object => ({
  die: dieView(die, sum.critical),
  name: `${name} ${sum.total}`,
  sum: open && `= ${printTerms(sum.terms, shortName)}`,
  tag: sum.critical && t("Alpha.Attack.Critical"),
});

export const checkLine = (name: string, { die, value, success }: Check): object => ({
  die: dieView(die),
  name,
  sum: t(success ? "Alpha.Attack.Passed" : "Alpha.Attack.Failed", { value: String(value).replace("-", "−") }),
  small: true,
});
