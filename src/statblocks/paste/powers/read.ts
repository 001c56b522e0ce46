/** Finds the powers of a paste. */
import type { Slots } from "#engine/text.ts";
import { offeredRulesets } from "#host/offered.ts";
import { rulesets, type Ruleset } from "#host/ruleset.ts";
import { formatNumber } from "#host/text.ts";
import { drafterOf } from "../../drafters.ts";
import { MAX_POWERS } from "../../text/power/chapter.ts";
import { parseMany } from "../../text/power/parse.ts";
import { MAX_POWER_LENGTH } from "../../text/power/read.ts";
import { MAX_LENGTH, type ProblemCode } from "../../text/result.ts";
import { PastedPower, type PowerChoices } from "./power.ts";

export interface PowerPaste {
  ruleset?: Ruleset;
  powers: PastedPower[];
  /** The start of each stretch of text that becomes no power. */
  skipped: string[];
  /** Why there is no power. */
  reason?: [key: TextKey, slots: Slots];
}

const REASONS: Partial<Record<ProblemCode, TextKey>> = {
  "not-text": "Paste.Refused.not-text",
  "too-long": "PastePowers.Refused.tooLong",
  "too-many": "PastePowers.Refused.tooLong",
  ambiguous: "PastePowers.Refused.game",
};

function refused(code: ProblemCode): PowerPaste {
  const slots = {
    max: formatNumber(MAX_LENGTH),
    powers: formatNumber(MAX_POWERS),
    each: formatNumber(MAX_POWER_LENGTH),
  };
  return { powers: [], skipped: [], reason: [REASONS[code] ?? "PastePowers.Refused.none", slots] };
}

/** `wanted` is a ruleset's id. Without it the text decides, unless the world offers only one. */
export function readPowers(text: unknown, wanted: string | undefined, choices: PowerChoices): PowerPaste {
  const [only, second] = offeredRulesets();
  const dialects = Object.fromEntries(rulesets.map((one) => [one.id, drafterOf(one).dialect]));
  const parsed = parseMany(text, wanted || (second ? undefined : only?.id), dialects);
  if (!parsed.ok) return refused(parsed.problem.code);
  const ruleset = rulesets.find(({ id }) => id === parsed.ruleset);
  const powers: PastedPower[] = [];
  for (const one of parsed.powers) {
    // An entry that long holds others whose names were not found, and leaving it out would lose them unseen.
    if (!one.ok && one.problem.code === "too-long") return refused("too-long");
    if (one.ok && ruleset) powers.push(new PastedPower(ruleset, one, one.value.name, choices));
    else parsed.skipped.push(one.details?.text ?? "");
  }
  return powers.length ? { ruleset, powers, skipped: parsed.skipped } : refused("unrecognised");
}
