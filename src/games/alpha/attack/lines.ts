/** Sums and tests as a report tells them: a die, a name and its working. */
import type { ReportLine } from "#host/cards/report.ts";
import { diceView } from "#ui/rolls/views.ts";
import { t } from "#host/text.ts";
import type { Picked } from "./rules/decoys.ts";
import type { Check } from "./rules/defence-dice.ts";
import { DIE, printTerms, type Sum } from "#alpha/rules/sums.ts";
import { shortName } from "#alpha/data/terms.ts";

/** A sum before its die is rolled: `FA = F4 + H2 + 1d`. */
export function formulaLine(name: string, { terms }: Sum): string {
  const fixed = terms.filter(({ key }) => key !== DIE);
  return `${name} = ${printTerms(fixed, shortName)}${fixed.length < terms.length ? " + 1d" : ""}`;
}

/** A fixed number has none. */
function workingOf({ terms, total }: Sum): string | undefined {
  const text = printTerms(terms, shortName);
  return text === String(total) ? undefined : `= ${text}`;
}

/** `FA 16 = F4×2 + H2 + 6`, or the total alone unless `open`. */
export const sumLine = (
  name: string,
  sum: Sum & { critical?: boolean },
  die: number | null,
  open = true,
): ReportLine => ({
  dice: diceView([die || null], sum.critical),
  text: `${name} ${sum.total}`,
  detail: open ? workingOf(sum) : undefined,
  badge: sum.critical ? t("Alpha.Attack.Critical") : undefined,
});

export const checkLine = (text: string, { die, value, success }: Check): ReportLine => ({
  dice: diceView([die]),
  text,
  detail: t(success ? "Alpha.Attack.Passed" : "Alpha.Attack.Failed", { value: String(value).replace("-", "−") }),
  small: true,
});

export const pickedLine = ({ among, decoy }: Picked): ReportLine => ({
  text: t(decoy ? "Alpha.Attack.PickedDecoy" : "Alpha.Attack.PickedReal"),
  detail: t("Alpha.Attack.DecoysLeft", { count: among - Number(decoy) }),
  small: true,
});
