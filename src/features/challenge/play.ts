/** A challenge's buttons and rolls. They load with its first card. */
import { PASS, challengeAction } from "#engine/challenge/action.ts";
import { percent, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { actionCard } from "#ui/actions/card.ts";
import { stepDialog } from "#ui/actions/form.ts";
import { holdsShift } from "#ui/forms/ask.ts";
import { tableOf } from "#features/hazard/table.ts";
import { challengeRules } from "./model.ts";
import { challengeReport, type ChallengeState } from "./report.ts";
import type { Card } from "#host/cards/card.ts";
import { challengeView } from "./view.ts";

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

export const view = (card: Card<ChallengeState>): object => challengeView(card, derived.view(card));

export const { answer, answerAll } = derived.clicks;

export const takeAnswer = derived.commands.answer.run;
