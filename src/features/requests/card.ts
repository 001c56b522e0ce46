import type { CardKind } from "#host/cards/kind.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { answering, awaitsAnswers, closingView, entrantView, seenRecord, type Answers } from "./answers.ts";
import { requestForum } from "./forum.ts";
import { providerOf } from "./provider.ts";

export interface RequestState extends Answers {
  ruleset: string;
  question: unknown;
}

const answers = answering<RequestState>({
  roll: async ({ state }, _entrant, actor, event) => providerOf(state.ruleset).roll(actor, state.question, event),
  accept: async ({ state }, _entrant, _actor, record) => providerOf(state.ruleset).accept(record, state.question),
});

/** A test that the narrator asks of several actors. Its ruleset's provider words, rolls and shows it. */
export const requestCard: CardKind<RequestState> = {
  type: "core-request",
  template: "core/request-card",
  title: ({ state }) => providerOf(state.ruleset).title(state.question),
  summary: ({ state }) => `${t("Request.Title")}: ${state.entrants.map(({ subject }) => nameOf(subject)).join(", ")}`,
  watches: ({ state }) => state.entrants.map(({ subject, answer }) => (answer ? undefined : subject.uuid)),
  forum: requestForum,
  isOpen: awaitsAnswers,
  async view(card) {
    const { ruleset, entrants } = card.state;
    const provider = providerOf(ruleset);
    const shown = await Promise.all(
      entrants.map(seenRecord).map(async (record) => (record ? provider.show(record) : null)),
    );
    const verdicts = shown.flatMap((one) => one?.success ?? []);
    const passed = verdicts.filter(Boolean).length;
    return {
      ...closingView(card),
      ruleset,
      entrants: entrants.map((entrant, index) => entrantView(card, entrant, shown[index]?.html)),
      tally: verdicts.length > 1 && t("Request.Tally", { passed, count: verdicts.length }),
    };
  },
  ...answers,
  clicks: {
    ...answers.clicks,
    ruleset: async (card, data) => providerOf(card.state.ruleset).click?.(card, data),
  },
};
