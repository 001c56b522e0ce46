import type { CardKind } from "#host/cards/kind.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { formatDuration, plural, signed, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import type { HardshipLine } from "./rules/hardship.ts";

export interface TimeState {
  from: number;
  to: number;
  /** The id of the combat whose rounds this card gathers, or "". */
  combat: string;
  members: { subject: Subject; lines: HardshipLine[] }[];
}

function describe({ count, last }: HardshipLine): string {
  switch (last.kind) {
    case "died":
      return t(`Alpha.Time.died.${last.cause}`);
    case "choked":
    case "weakened":
      return t(`Alpha.Time.${last.kind}`, { count, R: last.R });
    case "sleepTest":
      return plural("Alpha.Time.sleepTest", count, { die: last.die, target: `${last.value} ${signed(last.modifier)}` });
    case "fellAsleep":
      return plural("Alpha.Time.fellAsleep", count, { hours: last.hours });
    case "timeUp":
      return t("Alpha.Death.Event.timeUp");
    default:
      return t(`Alpha.Time.${last.kind}`);
  }
}

const seen = ({ members }: TimeState): TimeState["members"] =>
  members.filter(({ subject, lines }) => lines.length && seesNumbers(subject.uuid));

/** V4–V6: what a stretch of time did to each. The clock posts and applies it, so it has no commands. */
export const timeCard: CardKind<TimeState> = {
  type: "alpha-time",
  template: "alpha/time-card",
  title: ({ state }) => t("Alpha.Time.Title", { time: formatDuration(state.to - state.from) }),
  shows: (_card, { subject }) => seesNumbers(subject.uuid),
  forum: ({ state }) => seen(state).map((one) => `${nameOf(one.subject)}: ${one.lines.map(describe).join(" ")}`),
  summary: ({ state }) =>
    seen(state)
      .slice(0, 3)
      .map(({ subject, lines }) => `${nameOf(subject)}: ${lines.slice(-1).map(describe).join("")}`)
      .join(" "),
  view: ({ state }) => ({
    members: seen(state).map(({ subject, lines }) => ({
      name: nameOf(subject),
      lines: lines.map((line, index) => ({
        text: describe(line),
        when: line.last.at !== lines[index - 1]?.last.at && formatDuration(line.last.at - state.from),
      })),
    })),
  }),
};
