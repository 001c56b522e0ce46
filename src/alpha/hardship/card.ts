import type { CardKind } from "../../core/cards/kind.ts";
import { nameOf, seesNumbers, type Subject } from "../../core/subject.ts";
import { formatDuration, plural, signed, t } from "../../core/text.ts";
import type { HardshipLine } from "../rules/hardship.ts";

export interface TimeState {
  from: number;
  to: number;
  /** The id of the combat whose rounds this card gathers, or "". */
  combat: string;
  members: { subject: Subject; lines: HardshipLine[] }[];
}

function describe({ count, last }: HardshipLine): string {
  const key = `Alpha.Time.${last.kind}`;
  switch (last.kind) {
    case "died":
      return t(`${key}.${last.cause}`);
    case "choked":
    case "weakened":
      return t(key, { count, R: last.R });
    case "sleepTest":
      return plural(key, count, { die: last.die, target: `${last.value} ${signed(last.modifier)}` });
    case "fellAsleep":
      return plural(key, count, { hours: last.hours });
    default:
      return t(key);
  }
}

/** V4–V6: what a stretch of time did to each. The clock posts and applies it, so it has no commands. */
export const timeCard: CardKind<TimeState> = {
  type: "alpha-time",
  template: "alpha/time-card",
  title: ({ state }) => t("Alpha.Time.Title", { time: formatDuration(state.to - state.from) }),
  shows: (_card, { subject }) => seesNumbers(subject.uuid),
  view: ({ state: { from, members } }) => ({
    members: members
      .filter(({ subject, lines }) => lines.length && seesNumbers(subject.uuid))
      .map(({ subject, lines }) => ({
        name: nameOf(subject),
        lines: lines.map((line, index) => ({
          text: describe(line),
          when: line.last.at !== lines[index - 1]?.last.at && formatDuration(line.last.at - from),
        })),
      })),
  }),
};
