import { DIALECT as AGE } from "./statblocks/age/text/grammar.ts";
import { readAgePage, scoreAge, type ParsedAge } from "./statblocks/age/text/parse.ts";
import { DIALECT as ALPHA } from "./statblocks/alpha/text/grammar.ts";
import { readAlphaPage, scoreAlpha, type ParsedAlpha } from "./statblocks/alpha/text/parse.ts";
import { readEach } from "./statblocks/text/bestiary.ts";
import { detectIn, detectWith, type Detection } from "./statblocks/text/detect.ts";
import { openPage } from "./statblocks/text/page.ts";
import { refuse, type Corrections, type Refusal } from "./statblocks/text/result.ts";

export { parseAge, type AgeBlock, type AgeDetails } from "./statblocks/age/text/parse.ts";
export { parseAlpha, type AlphaBlock, type AlphaDetails } from "./statblocks/alpha/text/parse.ts";
export type { Corrections, Finding, Parsed, Problem } from "./statblocks/text/result.ts";

export type Bestiary =
  { ok: true; ruleset: "age"; creatures: ParsedAge[] } | { ok: true; ruleset: "alpha"; creatures: ParsedAlpha[] };

/** Which game a pasted text belongs to, and its language. */
export function detect(text: unknown): Detection<"age" | "alpha"> {
  return detectWith(text, { age: scoreAge, alpha: scoreAlpha });
}

/** Reads every creature of a text, each as `parseAge` or `parseAlpha` would. Of `corrections`, `ranges` and `seed` count. */
export function parseBestiary(text: unknown, corrections?: Corrections): Bestiary | Refusal {
  const page = openPage(text);
  if ("ok" in page) return page;
  const { ruleset } = detectIn(page, { age: scoreAge, alpha: scoreAlpha });
  if (!ruleset) return refuse({ code: "unrecognised" });
  if (ruleset === "age") {
    const creatures = readEach(page, AGE, readAgePage, corrections);
    return "ok" in creatures ? creatures : { ok: true, ruleset, creatures };
  }
  const creatures = readEach(page, ALPHA, readAlphaPage, corrections);
  return "ok" in creatures ? creatures : { ok: true, ruleset, creatures };
}
