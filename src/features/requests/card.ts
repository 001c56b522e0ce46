import type { Card } from "#host/cards/card.ts";
import type { Report, ReportRow } from "#host/cards/report.ts";
import { oneLine, partsGiven } from "#ui/cards/lines.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { isLeftOut, nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import {
  answering,
  awaitsAnswers,
  closingView,
  entrantStatus,
  entrantView,
  seenRecord,
  type Answers,
  type Entrant,
} from "./answers.ts";
import { providerOf } from "./provider.ts";

export interface RequestState extends Answers {
  ruleset: string;
  question: unknown;
}

const answers = answering<RequestState>({
  roll: async ({ state }, _entrant, actor, event) => providerOf(state.ruleset).roll(actor, state.question, event),
  accept: async (card, _entrant, actor, record) =>
    providerOf(card.state.ruleset).accept(record, card.state.question, card, actor),
});

function rowOf(state: RequestState, entrant: Entrant): ReportRow {
  const [{ subject }, record, provider] = [entrant, seenRecord(entrant), providerOf(state.ruleset)];
  if (!record) return { subject, verdict: entrantStatus(state, entrant) };
  const { figure, success } = provider.outcome(record);
  // Its line has the verdict already.
  const row = { subject, verdict: "", brief: String(figure ?? ""), lines: [{ text: provider.line(record) }] };
  if (success === null) return row;
  const tone = success ? "success" : "failure";
  return { ...row, tone, brief: oneLine(row.brief, t(`Verdict.${tone}`)) };
}

const toldOf = ({ entrants }: RequestState): Entrant[] => entrants.filter(({ subject }) => !isLeftOut(subject));

function requestReport({ state }: Card<RequestState>): Report {
  const rows = toldOf(state).map((entrant) => rowOf(state, entrant));
  const tones = rows.flatMap(({ tone }) => tone ?? []);
  const passed = tones.filter((tone) => tone === "success").length;
  const notes = partsGiven(tones.length > 1 && t("Request.Tally", { passed, count: tones.length }));
  return { result: t("Request.Title"), rows, notes };
}

/** A test that the narrator asks of several actors. Its ruleset's provider words, rolls and shows it. */
export const requestCard: CardKind<RequestState> = {
  type: "core-request",
  template: "core/request-card",
  title: ({ state }) => providerOf(state.ruleset).title(state.question),
  watches: ({ state }) => state.entrants.map(({ subject, answer }) => (answer ? undefined : subject.uuid)),
  report: requestReport,
  sumUp: (rows) =>
    rows
      .map(({ subject, brief, verdict }) => partsGiven(subject && nameOf(subject), brief ?? verdict).join(": "))
      .join("; "),
  isOpen: awaitsAnswers,
  async view(card) {
    const { ruleset } = card.state;
    const { rows = [], notes } = requestReport(card);
    const views = toldOf(card.state).map(async (entrant, index) => {
      const record = seenRecord(entrant);
      const html = record ? await providerOf(ruleset).show(record) : undefined;
      const { brief, tone } = rows[index] ?? {};
      const button = record && providerOf(ruleset).button?.(record);
      return { ...entrantView(card, entrant, html), brief, tone, button };
    });
    return { ...closingView(card), ruleset, entrants: await Promise.all(views), notes };
  },
  ...answers,
  clicks: {
    ...answers.clicks,
    ruleset: async (card, data) => providerOf(card.state.ruleset).click?.(card, data),
  },
};
