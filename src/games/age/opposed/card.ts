import type { Card } from "#host/cards/card.ts";
import type { ReportRow } from "#host/cards/report.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { write } from "#host/foundry/documents.ts";
import { audienceOf, type Mode } from "#host/foundry/visibility.ts";
import { announce } from "#host/hooks.ts";
import {
  answering,
  awaitsAnswers,
  closingView,
  entrantStatus,
  entrantView,
  seenRecord,
} from "#features/requests/answers.ts";
import { nameOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { render } from "#host/templates.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import type { OpposedOutcome } from "./rules/winner.ts";
import { judgeOpposed } from "./rules/roll-sides.ts";
import { levelName } from "#age/rules/test.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { spend, spendView } from "#age/test/spend-stunts.ts";
import { replayHeld, rollHeld } from "#age/test/held.ts";
import { heldTest } from "#age/test/rules/held-test.ts";
import { testPreview, recordView, testLine, testName } from "#age/test/view.ts";
import { oddsView, type Sides } from "./sides.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "age.opposed": { message: ChatMessage; sides: Sides; outcome: OpposedOutcome };
  }
}

export interface OpposedState {
  entrants: Sides;
  closed: boolean;
  /** The mode that the card was posted in; public if absent. */
  mode?: Mode;
  /** K3: the winner acts first. */
  interrupt: boolean;
  outcome: OpposedOutcome | null;
}

const titleOf = ({ interrupt }: OpposedState): string => t(`Age.Opposed.${interrupt ? "Interrupt" : "Title"}`);

function verdictView({ entrants, interrupt }: OpposedState, outcome: OpposedOutcome): Data & { text: string } {
  const { winner, decidedBy, margin, level, stuntPoints } = outcome;
  if (!winner || !decidedBy) return { text: t("Age.Opposed.Draw") };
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
    rollHeld(actor, heldTest({ attribute: side.attribute, focus: side.focus }), {
      title: titleOf(state),
      event,
      preview(setup) {
        const { odds, note } = oddsView(state.entrants, { side, setup });
        return testPreview(setup, { odds, notes: [note] });
      },
    }),
  accept: (card, { attribute }, actor, sent) => replayHeld(card, actor, heldTest({ attribute }), sent).outcome,
  changed({ state, message }) {
    const [first, second] = state.entrants.map(({ answer }) => answer?.record);
    state.outcome = first && second ? judgeOpposed(first, second, ruleSettings()) : null;
    if (state.outcome) announce("age.opposed", { message, sides: state.entrants, outcome: state.outcome });
  },
});

const isHidden = ({ state, audience }: Card<OpposedState>): boolean =>
  audience.whisper.length > 0 || state.entrants.some(({ answer }) => answer && answer.mode !== "public");

/** Shows the card, and the rolls on it, to everyone. */
const reveal: Command<OpposedState> = {
  may: narratorOnly,
  async run({ state, message, audience }) {
    state.mode = "public";
    for (const { answer } of state.entrants) if (answer) answer.mode = "public";
    if (audience.whisper.length) await write(message, { ...audienceOf("public") });
  },
};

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
      revealable: isNarrator() && isHidden(card),
      chances: awaitsAnswers(card) && oddsView(entrants),
      verdict: outcome && entrants.every(seenRecord) && verdictView(card.state, outcome),
    };
  },
  report({ state }) {
    const result = state.outcome && state.entrants.every(seenRecord) ? verdictView(state, state.outcome).text : "";
    const rows = state.entrants.map((side): ReportRow => {
      const [{ subject }, record] = [side, seenRecord(side)];
      if (!record) return { subject, verdict: entrantStatus(state, side) };
      return { subject, verdict: "", lines: [{ text: testName(record) }, { ...testLine(record), badge: undefined }] };
    });
    return { result, rows, notes: result ? [result] : [] };
  },
  watches: (card) => (awaitsAnswers(card) ? card.state.entrants.map(({ subject }) => subject.uuid) : []),
  clicks: { ...answers.clicks, spend },
  commands: { ...answers.commands, reveal },
};
