import type { CardKind } from "../../core/cards/kind.ts";
import type { Change } from "../../core/engine/change.ts";
import { readNumber } from "../../core/forms/values.ts";
import { Refusal } from "../../core/notices.ts";
import { requireActor, type Subject } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { awaitsMembers, ownsMembers } from "../character/members.ts";
import { alphaData } from "../data/actor.ts";
import { buyPoint } from "../rules/points.ts";
import { ruleSettings } from "../settings.ts";

export interface ExperienceState {
  members: Subject[];
  /** PE for each member; null if they buy a point instead. */
  award: number | null;
}

export const AWARD_RANGE = [1, 999] as const;

function purchase(actor: Actor): Change[] {
  const data = alphaData(actor);
  const bought = buyPoint(data, ruleSettings());
  if (!bought) throw new Refusal("Alpha.Pe.TooFew");
  return (["pe", "earned"] as const).map((key) => ({
    op: "add",
    path: `system.${key}`,
    amount: bought[key] - data[key],
  }));
}

const awarding = (award: number): Change[] => [
  { op: "add", path: "system.pe", amount: readNumber(award, t("Alpha.Pe.Long"), ...AWARD_RANGE), max: 9999 },
];

/** C6: the narrator's award of PE, or a point bought with them. */
export const experienceCard: CardKind<ExperienceState> = {
  type: "alpha-experience",
  template: "alpha/partials/again",
  title: ({ state: { award } }) => (award === null ? t("Alpha.Pe.Bought") : t("Alpha.Pe.Awarded", { award })),
  view: (card) => ({ again: awaitsMembers(card) && (card.state.award === null || game.user.isGM) }),
  commands: {
    open: {
      may: (card, sender) => card.state.award === null && ownsMembers(card, sender),
      async run(card) {
        const { members, award } = card.state;
        for (const [index, subject] of members.entries()) {
          if (card.applied(String(index))) continue;
          const changes = award === null ? purchase(requireActor(subject, card.sender)) : awarding(award);
          await card.apply({ key: String(index), subject, changes });
        }
      },
    },
  },
};
