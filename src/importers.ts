import { POWER_DIALECT as AGE_POWERS } from "./statblocks/age/text/power-dialect.ts";
import { POWER_DIALECT as ALPHA_POWERS } from "./statblocks/alpha/text/power-dialect.ts";
import { DIALECT as AGE } from "./statblocks/age/text/grammar.ts";
import { readAgePage, scoreAge, type ParsedAge } from "./statblocks/age/text/parse.ts";
import { DIALECT as ALPHA } from "./statblocks/alpha/text/grammar.ts";
import { readAlphaPage, scoreAlpha, type ParsedAlpha } from "./statblocks/alpha/text/parse.ts";
import { readEach } from "./statblocks/text/bestiary.ts";
import { detectIn, detectWith, type Detection } from "./statblocks/text/detect.ts";
import { openPage } from "./statblocks/text/page.ts";
import { parseMany, parseOne, type ParsedPowers } from "./statblocks/text/power/parse.ts";
import type { ParsedPower } from "./statblocks/text/power/read.ts";
import { refuse, type Corrections, type Refusal } from "./statblocks/text/result.ts";

export { parseAge, type AgeBlock, type AgeDetails } from "./statblocks/age/text/parse.ts";
export { parseAlpha, type AlphaBlock, type AlphaDetails } from "./statblocks/alpha/text/parse.ts";
export type { PowerDetails, PowerValue } from "./statblocks/text/power/model.ts";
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

const POWERS = { age: AGE_POWERS, alpha: ALPHA_POWERS };

interface PowerOptions {
  /** Without it, the text decides. */
  ruleset?: keyof typeof POWERS;
}

/** Reads one spell, advantage, kit, talent, stunt or creature's ability. */
export function parsePower(text: unknown, options?: PowerOptions | null): ParsedPower {
  return parseOne(text, options?.ruleset, POWERS);
}

/** Reads every power of a chapter, each as `parsePower` would. */
export function parsePowers(text: unknown, options?: PowerOptions | null): ParsedPowers<keyof typeof POWERS> | Refusal {
  return parseMany(text, options?.ruleset, POWERS);
}
