/** A hazard as an action that is nobody's doing: its victims notice it, one may disarm it, and those whom it reaches resist. */
import { begin, type Action, type Step, type Wait } from "#engine/action/action.ts";
import type { Rule, Word } from "#engine/powers/rule.ts";
import { landing } from "#engine/powers/landing.ts";
import { Impossible, present, type Application, type Asking } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { exemptionsOf, rollConsequence } from "./consequence.ts";
import {
  awaitedIn,
  outcomeKey,
  nextRule,
  resistStep,
  type Attempt,
  type Hazard,
  type HazardGame,
  type HazardRun,
  type Outcome,
  type Victim,
} from "./hazard.ts";

function* rollTest(rules: HazardGame, snapshot: Snapshot, who: string, word: Word, choices: unknown): Asking<Attempt> {
  const test = rules.test(word);
  const record = yield* begin(test, snapshot, who, choices);
  return { record, success: test.succeeds(record, 0) };
}

function victimAt({ victims }: HazardRun, at: number): Victim {
  const victim = victims[at];
  if (!victim) throw new Impossible("Notice.BadRequest");
  return victim;
}

/** The run with one victim changed. One who no longer exists holds up nobody. */
function withVictim({ characters }: Snapshot, run: HazardRun, at: number, victim: Victim): HazardRun {
  const isAwaitedInVain = ({ who, notice, outcomes }: Victim): boolean =>
    !characters.has(who) && !notice && !outcomes.length;
  const victims = run.victims.with(at, victim).map((one) => (isAwaitedInVain(one) ? { ...one, out: true } : one));
  return { ruling: run.ruling, victims };
}

const waitsAt =
  (hazard: Hazard, name: string) =>
  (run: HazardRun): Wait[] =>
    awaitedIn(hazard, run).flatMap(({ step, ...wait }) => (step === name ? wait : []));

/** Only the narrator can undo it, since the dice went against the victim. */
function landingsOf(
  rules: HazardGame,
  snapshot: Snapshot,
  who: string,
  at: number,
  outcomes: Outcome[],
): Application[] {
  return outcomes.flatMap((outcome) => {
    const changes = outcome.use ? landing(rules.game.vocabulary, snapshot, outcome.use, 0) : [];
    return changes.length ? { who, key: outcomeKey(at, outcome), changes, locked: true } : [];
  });
}

const noticeStep = (rules: HazardGame, hazard: Hazard, word: Word): Step<HazardRun> => ({
  waits: waitsAt(hazard, "notice"),
  options: () => [{ id: "notice" }],
  *take(snapshot, _origin, run, at, { choices }) {
    const victim = victimAt(run, at);
    const notice = yield* rollTest(rules, snapshot, victim.who, word, choices);
    return { outcome: withVictim(snapshot, run, at, { ...victim, notice }), changes: [] };
  },
});

/** Any who knows of it may try, and the first try settles it. */
function disarmStep(rules: HazardGame, hazard: Hazard, word: Word): Step<HazardRun> {
  const isUnable = (snapshot: Snapshot, who: string): boolean =>
    rules.verdictWithoutRoll(present(snapshot, who), word, "disarm") === false;
  return {
    waits: waitsAt(hazard, "disarm"),
    options: (snapshot, _origin, run, at) => (isUnable(snapshot, victimAt(run, at).who) ? [] : [{ id: "disarm" }]),
    *take(snapshot, _origin, run, at, { choices }) {
      const victim = victimAt(run, at);
      if (isUnable(snapshot, victim.who)) throw new Impossible("Hazard.CannotDisarm", {}, victim.who);
      const disarm = yield* rollTest(rules, snapshot, victim.who, word, choices);
      return { outcome: withVictim(snapshot, run, at, { ...victim, disarm }), changes: [] };
    },
  };
}

/** One rule's test and dice, and the dice of the rules after it that ask for no test. */
function ruleStep(rules: HazardGame, hazard: Hazard, first: Rule): Step<HazardRun> {
  function* meet(snapshot: Snapshot, who: string, rule: Rule, choices: unknown): Asking<Outcome> {
    const victim = present(snapshot, who);
    const verdict = rule.resisted ? rules.verdictWithoutRoll(victim, rule.resisted, "resist") : undefined;
    let test: Attempt | null = null;
    if (verdict !== undefined) test = { success: verdict, record: null };
    else if (rule.resisted) test = yield* rollTest(rules, snapshot, who, rule.resisted, choices);
    const use = yield* rollConsequence({ rules, hazard, snapshot, victim }, rule, test?.success ?? false);
    return { rule: hazard.rules.indexOf(rule), test, use };
  }
  const dueFor = (victim: Victim): Rule | undefined => hazard.rules[nextRule(hazard, victim) ?? -1];
  return {
    waits: waitsAt(hazard, resistStep(hazard.rules.indexOf(first))),
    options: () => [{ id: first.resisted ? "resist" : "suffer" }],
    *take(snapshot, _origin, run, at, { choices }) {
      const before = victimAt(run, at);
      const victim = { ...before, outcomes: [...before.outcomes, yield* meet(snapshot, before.who, first, choices)] };
      for (let rule = dueFor(victim); rule && !rule.resisted; rule = dueFor(victim))
        victim.outcomes.push(yield* meet(snapshot, victim.who, rule, undefined));
      const changes = landingsOf(rules, snapshot, victim.who, at, victim.outcomes.slice(before.outcomes.length));
      return { outcome: withVictim(snapshot, run, at, victim), changes };
    },
  };
}

/** How things stand before any die. Whoever cannot roll to notice it has failed already. */
export function startRun(rules: HazardGame, hazard: Hazard, snapshot: Snapshot, whom: readonly string[]): HazardRun {
  const victims = whom.map((who): Victim => {
    const victim = present(snapshot, who);
    const success = hazard.notice ? rules.verdictWithoutRoll(victim, hazard.notice, "notice") : undefined;
    const notice = success === undefined ? null : { success, record: null };
    const exempt = exemptionsOf({ rules, hazard, snapshot, victim });
    return { who, out: false, exempt, notice, disarm: null, outcomes: [] };
  });
  return { victims, ruling: null };
}

/** Its choices are its victims. */
export function hazardAction(rules: HazardGame, given: Hazard): Action<readonly string[], HazardRun, HazardRun> {
  // Rules that are alike are read as one object, and the steps tell them apart by identity.
  const hazard = { ...given, rules: given.rules.map((rule) => ({ ...rule })) };
  const steps: Record<string, Step<HazardRun>> = {};
  if (hazard.notice) steps.notice = noticeStep(rules, hazard, hazard.notice);
  if (hazard.disarm) steps.disarm = disarmStep(rules, hazard, hazard.disarm);
  hazard.rules.forEach((rule, index) => (steps[resistStep(index)] = ruleStep(rules, hazard, rule)));
  return {
    plan(snapshot, _who, victims) {
      if (!hazard.rules.length) throw new Impossible("Hazard.NoRules", { name: hazard.name });
      if (!victims.length) throw new Impossible("Request.Nobody");
      return { plan: startRun(rules, hazard, snapshot, victims), objections: [] };
    },
    // Every die is a victim's, and is rolled in a step.
    *roll(_snapshot, _who, run) {
      return run;
    },
    steps,
    targets: ({ victims }) => victims.map(({ who }) => who),
    keyOf: (at) => `hit${at}`,
    lands: (snapshot, _origin, run, rows) =>
      rows.flatMap((at) => landingsOf(rules, snapshot, victimAt(run, at).who, at, victimAt(run, at).outcomes)),
    narrow: (run, at) => ({ ...run, victims: run.victims.slice(at, at + 1) }),
    succeeds: (run, at) => victimAt(run, at).outcomes.some(({ use }) => use),
  };
}
