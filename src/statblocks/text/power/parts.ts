/** A kit's powers and a talent's degrees are paragraphs within it, and each has a rule of its own. */
import type { Rule } from "#engine/powers/rule.ts";
import { fold, lineEnd, slicePage } from "../page.ts";
import { DEGREES } from "./chapter.ts";
import { draftOf } from "./draft.ts";
import type { Draft, Drafter, PowerReading } from "./drafter.ts";
import { isTitleCase, titleAt } from "./header.ts";
import { readPower } from "./read.ts";

/** As `draftOf`, for a power that may have parts. */
export function draftWithParts(reading: PowerReading, drafter: Drafter, type: string): Draft {
  const { text, bodyStart } = reading.details;
  const page = { text, folded: fold(text) };
  const parts: { start: number; name: string; isDegree: boolean }[] = [];
  for (let start = bodyStart; start < text.length; start = lineEnd(text, start) + 1) {
    const title = titleAt(page, start);
    if (!title || title.alone) continue;
    const name = text.slice(title.name.start, title.name.end);
    const isDegree = DEGREES.test(fold(name));
    if (isDegree || (type.endsWith("-kit") && isTitleCase(name))) parts.push({ start, name, isDegree });
  }
  if (!parts.length) return draftOf(reading, drafter, type);

  const whole: Draft = { rules: [], sources: [] };
  parts.forEach(({ start, name, isDegree }, index) => {
    const part = readPower(slicePage(page, start, parts[index + 1]?.start), drafter.dialect);
    if (!part.ok) return;
    const { rules, sources } = draftOf(part, drafter, type);
    // A later degree is switched on when it is learned.
    const named = (rule: Rule): Rule => ({ ...rule, name: isDegree && !index ? "" : name, off: isDegree && index > 0 });
    whole.rules.push(...rules.map(named));
    whole.sources.push(...sources.map((span) => ({ start: start + span.start, end: start + span.end })));
  });
  return whole;
}
