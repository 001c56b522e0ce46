/** What a hazard's card shows and does. It loads when the first one is posted or drawn. */
import { holdsShift } from "#ui/forms/ask.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import type { Data } from "#engine/system.ts";
import { waitsOf } from "#engine/action/action.ts";
import { hazardAction } from "#engine/hazard/action.ts";
import { attemptAt, dialectOf, isExposed, stageOf, testsOf, type Victim } from "#engine/hazard/hazard.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator } from "#host/viewer.ts";
import { actionCard, type ActionCard } from "#ui/actions/card.ts";
import { stepDialog } from "#ui/actions/form.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { oddsAhead } from "./odds.ts";
import { hazardReport, knowsHazard, labelledTests, tellsOf, type HazardCard, type HazardState } from "./report.ts";
import { tableOf } from "./table.ts";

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

export function hazardView(card: HazardCard): object {
  const { state, voided } = card;
  const view = derived.view(card);
  const { extra } = tableOf(state.game);
  const waits = voided ? [] : waitsOf(plays(card).rules, state).filter(({ who }) => tellsOf(state, who));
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
}

/** A click on one victim's button. */
export const rollRow = (card: HazardCard, data: DOMStringMap, event: Event): unknown =>
  derived.clicks.answer?.(card, data, event, {});

export const takeAnswer = (card: EditableCard<HazardState>, args: Data): void | Promise<void> =>
  derived.commands.answer.run(card, args);

export const applyAgain = (card: EditableCard<HazardState>, args: Data): void | Promise<void> =>
  derived.commands.apply.run(card, args);

/** The narrator springs it on whoever has not noticed it, or has everyone keep clear. */
export function takeRuling({ state }: HazardCard, { ruling }: Data): void {
  if (ruling !== "sprung" && ruling !== "avoided") throw new Refusal("Notice.BadRequest");
  if (["noticing", "found"].includes(stageOf(state.hazard, state))) state.ruling = ruling;
}

export function leaveOut({ state }: HazardCard, { at }: Data): void {
  const victim = state.victims[Number(at)];
  if (victim && !isCommitted(victim)) victim.out = true;
}
