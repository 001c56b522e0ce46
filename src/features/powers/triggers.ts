/** The card of rules that a change has set off. It makes no sound, and can be undone. */
import { say } from "#host/phrases.ts";
import type { Report, ReportRow } from "#host/cards/report.ts";
import { oneLine, partsGiven } from "#ui/cards/lines.ts";
import { isUndone, lineText, reportView } from "#ui/cards/report.ts";
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { takeUp, type Triggered } from "#engine/powers/triggers.ts";
import type { KeptUp } from "#engine/powers/upkeep.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Procedure } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { rulesets } from "#host/ruleset.ts";
import { knowsOf, nameOf, type Subject } from "#host/subject.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { gameOf } from "./held.ts";
import { amountsIn } from "#engine/powers/reactions.ts";
import { capitalized } from "./sentence.ts";
import { remindersOf, resistanceRow, rolledLines, useText } from "./use-view.ts";

export interface TriggerState extends Triggered {
  game: string;
  /** The round whose turn set it off, "time" if the clock did, or null. */
  when: number | "time" | null;
  subjects: Subject[];
  /** Who put on the character each effect that acts here, by the effect's name. */
  origins: { name: string; who: string }[];
  /** What each offer came to, by its index. */
  taken: Record<string, Use | null>;
}

/** Those whom a use concerns. A viewer who sees the numbers of none of them is not told of it. */
export const partiesTo = ({ user, name, targets }: Use, { origins }: TriggerState): string[] => [
  user,
  ...targets.map(({ who }) => who),
  ...origins.flatMap((origin) => (origin.name === name ? origin.who : [])),
];

const isToldOf = (use: Use, state: TriggerState): boolean => partiesTo(use, state).some((who) => seesNumbers(who));

const taking = cardStep<TriggerState, Use>({
  name: "take",
  // A player's own card could offer anything, so it counts only while there is no narrator to act for them.
  may: ({ state, message }, sender, { index }) =>
    controls(state.offered[Number(index)]?.who, sender) && (Boolean(message.author?.isGM) || !game.users.activeGM),
  isDone: ({ state }, { index }) => Boolean(state.taken[Number(index)]),
  key: ({ index }) => `take${Number(index)}`,
  *procedure({ state }, { index, spent }): Procedure<Use> {
    const offered = state.offered[Number(index)];
    if (!offered) throw new Refusal("Notice.BadRequest");
    const rules = gameOf(actorAt(offered.who));
    const snapshot = snapshotOf(rules, [offered.who, offered.other]);
    const result = yield* takeUp(rules, snapshot, offered, Number.isInteger(spent) ? Number(spent) : undefined);
    return { ...result, changes: result.changes.map((one) => ({ ...one, key: `take${Number(index)}${one.key}` })) };
  },
  keep({ state }, use, { index }) {
    state.taken[Number(index)] = use;
  },
  known: ({ state }) => state.subjects,
});

const upkeepText = ({ name, paid, ended }: KeptUp): string =>
  `${name} ${t(`Power.Trigger.${paid ? "Kept" : (ended ?? "Dropped")}`)}.`;

/** A rule that was set off has one target. Its row starts with the rule's name, even once it is undone. */
function useRow(card: Card<TriggerState>, use: Use, key: string): ReportRow {
  const { state, subject: own } = card;
  const vocabulary = rulesets.find(({ id }) => id === state.game)?.game.vocabulary;
  if (!vocabulary) throw new Refusal("Notice.BadRequest");
  const named = (who: string | undefined): Subject | null =>
    [...state.subjects, own].find((one) => one?.uuid === who) ?? null;
  const other = (who: string | undefined): Subject | null =>
    who !== own?.uuid && knowsOf(named(who)) ? named(who) : null;
  const [target] = use.targets;
  const row = { subject: other(target?.who), verdict: use.name };
  if (card.voided || isUndone(card, key)) return { ...row, verdict: oneLine(use.name, t("Undo.Row")) };
  if (use.fizzled) return { ...row, lines: [{ text: "", detail: say(use.fizzled) }] };
  const test = target && knowsOf(named(target.who)) ? resistanceRow(vocabulary, use, target) : undefined;
  const said = partsGiven(capitalized(useText(vocabulary, use)), remindersOf(vocabulary, use, named));
  const owner = other(use.user);
  return {
    ...row,
    lines: [...rolledLines(use), ...said.map((detail) => ({ text: "", detail })), ...(test?.lines ?? [])],
    tags: partsGiven(
      owner && owner !== row.subject && t("Power.Lasting.From", { name: nameOf(owner) }),
      use.times && t("Power.Trigger.Times", { count: use.times }),
      test?.verdict,
      test?.change,
    ),
  };
}

function triggerReport(card: Card<TriggerState>): Report {
  const { state, subject, voided } = card;
  const played = [
    ...state.uses.map((use, index) => ({ use, key: `use${index}` })),
    ...Object.entries(state.taken).flatMap(([index, use]) => (use ? { use, key: `take${index}use0` } : [])),
  ];
  const upkeep = seesNumbers(subject?.uuid) && !voided ? state.upkeep.map(upkeepText) : [];
  return {
    result: upkeep.join(" "),
    rows: played.filter(({ use }) => isToldOf(use, state)).map(({ use, key }) => useRow(card, use, key)),
    notes: upkeep,
    warning: state.stopped ? t("Power.Trigger.Stopped") : undefined,
  };
}

function titleOf({ state: { when } }: Card<TriggerState>): string {
  if (when === "time") return t("Power.Trigger.Time");
  return when ? t("Power.Trigger.Round", { round: when }) : t("Power.Trigger.Title");
}

export const triggerCard: CardKind<TriggerState> = {
  type: "core-trigger",
  template: "core/trigger-card",
  title: titleOf,
  // In a post, as on the card, a rule's name comes before what it did.
  report(card) {
    const { rows = [], ...report } = triggerReport(card);
    const told = rows.map(({ lines = [], tags, ...row }) => ({ ...row, change: oneLine(lines.map(lineText), tags) }));
    return { ...report, rows: told };
  },
  view(card) {
    const { game: ruleset, subjects, offered, taken } = card.state;
    const offers = offered.flatMap(({ who, name, range }, index) => {
      const owner = subjects.find(({ uuid }) => uuid === who);
      if (card.voided || taken[index] || !owner || !actorAt(who) || !seesNumbers(who)) return [];
      const text = t("Power.Trigger.Offered", { name: nameOf(owner), power: name });
      return { index, name, text, mine: controls(who), amounts: range && amountsIn(range) };
    });
    return { ...reportView(triggerReport(card)), ruleset, offers };
  },
  shows({ state }, { key, subject }) {
    const [, offer, index] = /^(?:take(\d+))?(?:use|cost|back)(\d+)$/.exec(key) ?? [];
    const use = offer ? state.taken[offer] : state.uses[Number(index)];
    return use ? isToldOf(use, state) && knowsOf(subject) : seesNumbers(subject.uuid);
  },
  clicks: { take: (card, { index, spent }) => taking.take(card, { index, ...(spent && { spent: Number(spent) }) }) },
  commands: { take: taking.command },
};
