/** The card of a race or a task. Whoever's turn it is picks a test and rolls it, and the narrator may roll for all. */
import { PASS, challengeAction } from "#engine/challenge/action.ts";
import { endingOf } from "#engine/challenge/challenge.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { lazy } from "#host/lazy.ts";
import { percent, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { actionCard } from "#ui/actions/card.ts";
import { stepDialog } from "#ui/actions/form.ts";
import { holdsShift } from "#ui/forms/ask.ts";
import { tableOf } from "#features/hazard/table.ts";
import { challengeRules } from "./model.ts";
import { challengeReport, type ChallengeState } from "./report.ts";

const challengeView = lazy(() => import("./view.ts"), "challengeView");

const derived = actionCard<ChallengeState>({
  plays({ state }) {
    const rules = challengeRules(state.game);
    return { game: rules.game, rules: challengeAction(rules, state.challenge) };
  },
  subjects: ({ subjects }) => subjects,
  report: challengeReport,
  button({ id, chance }, _step, state) {
    const word = id === PASS ? undefined : state?.challenge.tests[Number(id)];
    if (!state || !word) return { text: t("Challenge.Pass") };
    const title = challengeRules(state.game).brief?.own(word) ?? tableOf(state.game).title(word);
    const isSecret = word.hidden && !isNarrator();
    return { text: isSecret || chance === undefined ? title : `${title} · ${percent(chance)}` };
  },
  dialog({ state, audience }, { actor, option }) {
    const [table, word] = [tableOf(state.game), state.challenge.tests[Number(option)]];
    if (!word) return undefined;
    const form = table.form(actor, word, { title: table.title(word), mode: audience.whisper.length ? "gm" : "public" });
    const ask = stepDialog(form, ({ attempts }: ChallengeState) => attempts.at(-1)?.record);
    // The narrator has the odds on the button and many rolls to make, so gets the dialog only with Shift.
    return (prompting) => ask(isNarrator() ? { configure: holdsShift(prompting.event), ...prompting } : prompting);
  },
});

export const challengeCard: CardKind<ChallengeState> = {
  type: "core-challenge",
  template: "core/challenge-card",
  title: ({ state }) => state.name,
  report: derived.report,
  sumUp: (_rows, result) => result,
  view: (card) => challengeView(card, derived.view(card)),
  outlivesChat: true,
  isOpen: ({ state }) => !endingOf(state.challenge, state),
  watches: ({ state }) => (endingOf(state.challenge, state) ? [] : state.sides.flat()),
  clicks: { ...derived.clicks, ruleset: (card, data) => tableOf(card.state.game).extra?.click?.(card, data) },
  commands: {
    answer: derived.commands.answer,
    /** Takes the last attempt back. `count` is how many there were, so that a repeat takes no other. */
    retract: {
      may: narratorOnly,
      run({ state }, { count }) {
        if (state.attempts.length === Number(count)) state.attempts.pop();
      },
    },
    leaveOut: {
      may: narratorOnly,
      run({ state }, { who }) {
        state.out = state.sides.flat().filter((one) => one === who || state.out.includes(one));
      },
    },
    bringBack: {
      may: narratorOnly,
      run({ state }, { who }) {
        state.out = state.out.filter((one) => one !== who);
      },
    },
  },
};
