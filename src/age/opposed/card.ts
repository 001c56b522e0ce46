import type { CardKind } from "../../core/cards/kind.ts";
import { announce } from "../../core/hooks.ts";
import { answering, awaitsAnswers, closingView, entrantView, seenRecord } from "../../core/requests/answers.ts";
import { nameOf } from "../../core/subject.ts";
import { render } from "../../core/templates.ts";
import { signed, t } from "../../core/text.ts";
import { spend, spendView } from "../stunts/spend.ts";
import { performTest } from "../test/roll.ts";
import { contenderOf, oddsView, type Sides } from "./sides.ts";
import { acceptRecord } from "../test/record.ts";
import { previewTest, recordView, testName } from "../test/view.ts";
import { resolveOpposed, type OpposedOutcome } from "../rules/opposed.ts";
import { levelName } from "../rules/test.ts";
import { ruleSettings } from "../settings.ts";

export interface OpposedState {
  entrants: Sides;
  closed: boolean;
  /** K3: the winner acts first. */
  interrupt: boolean;
  outcome: OpposedOutcome | null;
}

const titleOf = ({ interrupt }: OpposedState): string => t(`Age.Opposed.${interrupt ? "Interrupt" : "Title"}`);

function verdictView({ entrants, interrupt }: OpposedState, outcome: OpposedOutcome): object {
  const { winner, decidedBy, margin, level, stuntPoints } = outcome;
  if (!winner) return { text: t("Age.Opposed.Draw") };
  const { subject, answer } = entrants[winner === "first" ? 0 : 1];
  const name = nameOf(subject);
  return {
    text: t(`Age.Opposed.${interrupt ? "ActsFirst" : "Wins"}`, { name }),
    how: decidedBy === "total" ? t("Age.Test.Margin", { margin: signed(margin) }) : t(`Age.Opposed.By.${decidedBy}`),
    level: t("Age.Test.Level", { level, name: t(`Age.Level.${levelName(level)}`) }),
    stuntPoints,
    spend: answer && spendView(answer.record),
  };
}

const answers = answering<OpposedState>({
  roll: ({ state }, side, actor, event) =>
    performTest(actor, {
      attribute: side.attribute,
      focus: side.focus,
      title: titleOf(state),
      fixed: ["attribute", "target"],
      event,
      own: {
        fields: [],
        initial: undefined,
        read: () => undefined,
        preview: (setup) => previewTest(setup, oddsView(state.entrants, { side, setup })),
      },
    }),
  accept: (_card, { attribute }, _actor, record) => acceptRecord(record, { attribute }),
  changed({ state, message }) {
    const [first, second] = state.entrants.map(({ answer }) => answer && contenderOf(answer.record));
    state.outcome = first && second ? resolveOpposed(first, second, ruleSettings()) : null;
    if (state.outcome) announce("age.opposed", { message, sides: state.entrants, outcome: state.outcome });
  },
});

/** T7: two actors roll against each other, in either order. */
export const opposedCard: CardKind<OpposedState> = {
  type: "age-opposed",
  template: "age/opposed-card",
  title: ({ state }) => titleOf(state),
  isOpen: awaitsAnswers,
  async view(card) {
    const { entrants, outcome } = card.state;
    const sides = entrants.map(async (side) => {
      const record = seenRecord(side);
      // Only the winner gains PF, and the verdict says so.
      const html = record && (await render("age/partials/roll", { ...recordView(record), stuntPoints: 0 }));
      return { ...entrantView(card, side, html), test: testName(record ?? { attribute: side.attribute, focus: "" }) };
    });
    return {
      ...closingView(card),
      entrants: await Promise.all(sides),
      chances: awaitsAnswers(card) && oddsView(entrants),
      verdict: outcome && entrants.every(seenRecord) && verdictView(card.state, outcome),
    };
  },
  clicks: { ...answers.clicks, spend },
  commands: answers.commands,
};
