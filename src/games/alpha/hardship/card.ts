import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { formatDuration, plural, signed, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { joinLines, type HardshipLine } from "./rules/hardship.ts";

export interface TimeState {
  from: number;
  to: number;
  /** The id of the combat whose rounds this card gathers, or "". */
  combat: string;
  /** On a fight's card, each comes once for each round. `round` ends the keys under which those lines were applied. */
  members: { subject: Subject; lines: HardshipLine[]; round?: string }[];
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

type Member = TimeState["members"][number];

/** Whether all that was applied for a line has been undone. Coming round is applied by itself. */
function isUndone(card: Card, { subject, round = "" }: Member, { last }: HardshipLine): boolean {
  const start = last.kind === "cameRound" ? "wake" : "time";
  const own = card.ledger.filter(
    (entry) => entry.subject.uuid === subject.uuid && entry.key.startsWith(start) && entry.key.endsWith(round),
  );
  return own.length > 0 && own.every(({ undone, lapsed }) => undone || lapsed);
}

/** What still stands, for each character that this viewer may know of. */
function seen(card: Card<TimeState>): Member[] {
  const joined = new Map<string, Member>();
  for (const member of card.state.members) {
    const { subject } = member;
    const lines = member.lines.filter((line) => !isUndone(card, member, line));
    if (lines.length && seesNumbers(subject.uuid))
      joined.set(subject.uuid, { subject, lines: joinLines(joined.get(subject.uuid)?.lines ?? [], lines) });
  }
  return [...joined.values()];
}

/** V4–V6: what a stretch of time did to each. The clock posts and applies it, so it has no commands. */
export const timeCard: CardKind<TimeState> = {
  type: "alpha-time",
  template: "alpha/time-card",
  title: ({ state }) => t("Alpha.Time.Title", { time: formatDuration(state.to - state.from) }),
  shows: (_card, { subject }) => seesNumbers(subject.uuid),
  report: (card) => ({
    result: "",
    rows: seen(card).map(({ subject, lines }) => {
      const told = lines.map(describe);
      return { subject, lines: told.slice(0, -1).map((text) => ({ text })), verdict: told.at(-1) ?? "" };
    }),
  }),
  view: (card) => ({
    members: seen(card).map(({ subject, lines }) => ({
      name: nameOf(subject),
      lines: lines.map((line, index) => ({
        text: describe(line),
        when: line.last.at !== lines[index - 1]?.last.at && formatDuration(line.last.at - card.state.from),
      })),
    })),
  }),
};
