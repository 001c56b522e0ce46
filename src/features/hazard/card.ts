/** A hazard's one card. Each victim's owner rolls its row, and the narrator may roll them all. */
import { waitsOf } from "#engine/action/action.ts";
import { hazardAction } from "#engine/hazard/action.ts";
import { attemptAt, dialectOf, isExposed, stageOf, testsOf, type Victim } from "#engine/hazard/hazard.ts";
import type { Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator } from "#host/viewer.ts";
import { actionCard, type ActionCard } from "#ui/actions/card.ts";
import { stepDialog } from "#ui/actions/form.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { labelledTests, oddsAhead } from "./odds.ts";
import { hazardReport, hazardTitle, knowsHazard, type HazardState } from "./report.ts";
import { tableOf } from "./table.ts";

type HazardCard = Card<HazardState>;

const plays: ActionCard<HazardState>["plays"] = ({ state, message: { author } }) => {
  const { rules } = tableOf(state.game);
  const action = hazardAction(rules, state.hazard);
  // A player can rewrite their own card, so it changes nobody else's character.
  const reaches = ({ who }: { who: string }): boolean => !author || controls(who, author);
  const steps = Object.entries(action.steps ?? {}).map(([name, step]) => {
    const waits: typeof step.waits = (run) => step.waits(run).filter(reaches);
    return [name, { ...step, waits }] as const;
  });
  const lands: typeof action.lands = (...args) => action.lands(...args).filter(reaches);
  return { game: rules.game, rules: { ...action, steps: Object.fromEntries(steps), lands } };
};

export const holdsShift = (event: unknown): boolean => (event as Partial<MouseEvent> | undefined)?.shiftKey === true;

const derived = actionCard<HazardState>({
  plays,
  subjects: ({ subjects }) => subjects,
  report: hazardReport,
  keepsUndone: true,
  mayApply: (_card, who, user) => controls(who ?? undefined, user),
  appliesAlone: () => t("Power.Apply"),
  button({ id }, step, state) {
    const test = state && testsOf(state.hazard).find((one) => one.step === step);
    if (!test) return { text: t("Dialog.Roll") };
    const text = id === "notice" ? t("Dialog.Roll") : t(`Hazard.Test.${test.purpose}`);
    return { text, hint: tableOf(state.game).title(test.word) };
  },
  dialog({ state, audience }, { step, at, actor }) {
    const table = tableOf(state.game);
    const test = testsOf(state.hazard).find((one) => one.step === step);
    const character = snapshotOf(table.rules.game, [actor]).characters.get(actor.uuid);
    if (!test || !character || table.rules.verdictWithoutRoll(character, test.word, test.purpose) !== undefined)
      return undefined;
    const form = table.form(actor, test.word, {
      title: table.title(test.word),
      mode: audience.whisper.length ? "gm" : "public",
    });
    const ask = stepDialog(form, ({ victims }: HazardState) => attemptAt(victims[at], step)?.record);
    // The narrator has the odds on the card and many rows to roll, so gets the dialog only with Shift.
    return (prompting) => ask(isNarrator() ? { configure: holdsShift(prompting.event), ...prompting } : prompting);
  },
});

/** What only the narrator sees: the rules, and the ways to rule on it. */
function narratorView({ state, voided }: HazardCard): object {
  const { hazard, victims } = state;
  const table = tableOf(state.game);
  const stage = stageOf(hazard, state);
  const isUndecided = !voided && (stage === "noticing" || stage === "found");
  return {
    sentences: hazard.rules.map((rule) => sentenceOf(dialectOf(table.rules.game), rule)),
    secret: isUndecided && hazard.notice && t("Hazard.Secret"),
    springs: isUndecided && victims.some(isExposed),
    avoids: isUndecided && stage === "found",
  };
}

/** Whether taking a victim out would erase a roll that still counts. */
const isCommitted = ({ notice, disarm, outcomes }: Victim): boolean =>
  Boolean(notice?.success || disarm || outcomes.length);

/** Gives the usual answer for each victim that this user speaks for. */
export const answerForAll = (card: HazardCard): unknown => derived.clicks.answerAll?.(card, {}, new Event("click"), {});

export const hazardCard: CardKind<HazardState> = {
  ...derived,
  type: "core-hazard",
  template: "core/hazard-card",
  title: ({ state }) => hazardTitle(state),
  isOpen: (card) => stageOf(card.state.hazard, card.state) === "found" || derived.isOpen(card),
  // It lands by itself, so what is left was undone.
  applying: undefined,
  view(card) {
    const { state, voided } = card;
    const view = derived.view(card);
    const { extra } = tableOf(state.game);
    const waits = voided ? [] : waitsOf(plays(card).rules, state);
    const asked = labelledTests(state.hazard).filter(({ step }) => waits.some((wait) => wait.step === step));
    const rows = view.rows.map((row) => {
      const victim = state.victims[row.at];
      const records = testsOf(state.hazard).flatMap(({ step }) => attemptAt(victim, step)?.record ?? []);
      const isAwaited = waits.some(({ at }) => at === row.at);
      return {
        ...row,
        odds: isNarrator() && !voided && victim && oddsAhead(tableOf(state.game), state.hazard, state, victim),
        extras: voided ? [] : records.flatMap((record) => extra?.button?.(record) ?? []),
        removable: isNarrator() && isAwaited && victim && !isCommitted(victim) && view.rows.length > 1,
      };
    });
    const calls = asked.map(({ label, word }) => `${label}: ${tableOf(state.game).title(word)}`);
    return {
      ...view,
      rows,
      ruleset: state.game,
      calls: knowsHazard(state) && state.hazard.name && calls,
      narrator: isNarrator() && narratorView(card),
    };
  },
  clicks: { ...derived.clicks, ruleset: (card, data) => tableOf(card.state.game).extra?.click?.(card, data) },
  commands: {
    answer: derived.commands.answer,
    apply: derived.commands.apply,
    /** The narrator springs it on whoever has not noticed it, or has everyone keep clear. */
    rule: {
      may: narratorOnly,
      run({ state }, { ruling }) {
        if (ruling !== "sprung" && ruling !== "avoided") throw new Refusal("Notice.BadRequest");
        if (["noticing", "found"].includes(stageOf(state.hazard, state))) state.ruling = ruling;
      },
    },
    remove: {
      may: narratorOnly,
      run({ state }, { at }) {
        const victim = state.victims[Number(at)];
        if (victim && !isCommitted(victim)) victim.out = true;
      },
    },
  },
};
