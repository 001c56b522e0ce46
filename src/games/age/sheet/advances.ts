/** C10: the narrator's award of Evoluções, on one card for the whole party. */
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Change } from "#engine/change.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { namesOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { plural, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { reportCardView } from "#age/test/report-card.ts";
import { EVOLUTIONS_MAX } from "#age/data/actor.ts";

interface AdvancesState {
  members: Subject[];
  amount: number;
}

export const RANGE = [1, 99] as const;

export const advanceChanges = (amount: number): Change[] => [
  { op: "add", path: "system.evolutions", amount, max: EVOLUTIONS_MAX },
];

export const advancesCard: CardKind<AdvancesState> = {
  type: "age-advances",
  template: "age/report-card",
  title: ({ state }) => `+${plural("Age.Advances.Count", state.amount)}`,
  report: ({ state: { members } }) => ({
    result: members.length > 1 ? namesOf(members).join(", ") : "",
  }),
  view(card) {
    const due = card.state.members.some(({ uuid }, index) => actorAt(uuid) && !card.applied(String(index)));
    return reportCardView(card, [due && isNarrator() && { click: "open", text: t("Age.Advances.Apply"), plain: true }]);
  },
  commands: {
    open: {
      may: narratorOnly,
      run(card) {
        const { members } = card.state;
        const amount = readNumber(card.state.amount, t("Age.Advances.Name"), ...RANGE);
        const changes = advanceChanges(amount);
        return apply(
          card,
          members.map(({ uuid: who }, index) => ({ who, key: String(index), changes })),
          members,
        );
      },
    },
  },
};
