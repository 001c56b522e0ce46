import { applyAgain, withButtons } from "#alpha/character/report-card.ts";
import type { Card } from "#host/cards/card.ts";
import type { Report } from "#host/cards/report.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { Change } from "#engine/change.ts";
import { readNumber } from "#ui/forms/values.ts";
import { namesOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { awaitsMembers, ownsMembers } from "#alpha/character/members.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { awardChanges, purchaseChanges } from "./rules/experience.ts";

export interface ExperienceState {
  members: Subject[];
  /** PE for each member; null if they buy a point instead. */
  award: number | null;
  /** How many points they buy; one unless given. */
  points?: number;
}

export const AWARD_RANGE = [1, 999] as const;

const changesFor = (who: string, { award, points = 1 }: ExperienceState): Change[] =>
  award === null
    ? purchaseChanges(alphaSnapshot(who), who, readNumber(points, t("Alpha.Points.Points"), ...AWARD_RANGE))
    : awardChanges(readNumber(award, t("Alpha.Pe.Long"), ...AWARD_RANGE));

function gainOf({ award, points: count = 1 }: ExperienceState): string {
  if (award !== null) return t("Alpha.Pe.Awarded", { award });
  return t(count > 1 ? "Alpha.Pe.BoughtSeveral" : "Alpha.Pe.Bought", { count });
}

/** The gain is told once, and only those who lack it get a row. */
function report(card: Card<ExperienceState>): Report {
  const { members } = card.state;
  const inHeading = Boolean(card.subject) && members.length === 1;
  const rows = members.flatMap((subject, at) => {
    const key = String(at);
    return card.stands(key) ? [] : { subject: inHeading ? null : subject, key, verdict: t("Alpha.Pe.NotApplied") };
  });
  const names = namesOf(members.filter((_subject, at) => card.stands(String(at))));
  if (!names.length) return { result: "", rows };
  const text = gainOf(card.state);
  if (inHeading) return { result: text, lines: [{ text }] };
  return { result: `${text}: ${names.join(", ")}`, lines: [{ text, detail: names.join(", ") }], rows };
}

/** C6: the narrator's award of PE, or a point bought with them. */
export const experienceCard: CardKind<ExperienceState> = {
  type: "alpha-experience",
  ...withButtons((card) => [awaitsMembers(card) && (card.state.award === null || isNarrator()) && applyAgain()]),
  title: ({ state }) => t(state.award === null ? "Alpha.Pe.Purchase" : "Alpha.Pe.Award"),
  report,
  commands: {
    open: {
      may: (card, sender) => card.state.award === null && ownsMembers(card, sender),
      run(card) {
        const { members } = card.state;
        const due = members.map(({ uuid: who }, index) => ({ who, key: String(index) }));
        const applications = due
          .filter(({ key }) => !card.applied(key))
          .map((one) => ({ ...one, changes: changesFor(one.who, card.state) }));
        return apply(card, applications, members);
      },
    },
  },
};
