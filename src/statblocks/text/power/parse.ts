/** The published ways to read one power, or a chapter of them. */
import { openPage, type Page } from "../page.ts";
import { refuse, type Refusal } from "../result.ts";
import { chapterOf, gameOfPowers } from "./chapter.ts";
import type { PowerDialect } from "./model.ts";
import { MAX_POWER_LENGTH, readPower, type ParsedPower } from "./read.ts";

export interface ParsedPowers<Id> {
  ok: true;
  ruleset: Id;
  powers: ParsedPower[];
  /** The lines that belong to no power. */
  skipped: string[];
}

function opened<Id extends string>(
  text: unknown,
  wanted: unknown,
  dialects: Record<Id, PowerDialect>,
): { page: Page; ruleset: Id } | Refusal {
  const page = openPage(text);
  if ("ok" in page) return page;
  const options = Object.keys(dialects) as Id[];
  const ruleset = wanted ? options.find((id) => id === wanted) : gameOfPowers(page, dialects);
  return ruleset ? { page, ruleset } : refuse({ code: wanted ? "invalid" : "ambiguous", field: "ruleset", options });
}

export function parseOne<Id extends string>(
  text: unknown,
  wanted: unknown,
  dialects: Record<Id, PowerDialect>,
): ParsedPower {
  const open = opened(text, wanted, dialects);
  if ("ok" in open) return open;
  const { page, ruleset } = open;
  if (page.text.length > MAX_POWER_LENGTH) return refuse({ code: "too-long" });
  const chapter = chapterOf(page);
  if ("ok" in chapter) return chapter;
  const [first, ...others] = chapter.entries;
  if (others.some(({ marked }) => marked)) return refuse({ code: "several-blocks" });
  return readPower(first && !others.length ? first.page : page, dialects[ruleset], first?.heading);
}

export function parseMany<Id extends string>(
  text: unknown,
  wanted: unknown,
  dialects: Record<Id, PowerDialect>,
): ParsedPowers<Id> | Refusal {
  const open = opened(text, wanted, dialects);
  if ("ok" in open) return open;
  const { page, ruleset } = open;
  const chapter = chapterOf(page);
  if ("ok" in chapter) return chapter;
  if (!chapter.entries.length) return refuse({ code: "unrecognised" });
  const powers = chapter.entries.map((entry) => readPower(entry.page, dialects[ruleset], entry.heading));
  return { ok: true, ruleset, powers, skipped: chapter.skipped };
}
