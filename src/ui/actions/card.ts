/** An action's card: its commands, its buttons and what it waits for all follow from the action's steps. */
import { isUndone, reportOf, reportView, type ReportView } from "#ui/cards/report.ts";
import { rowsOf, usualAmong, waitsOf, type Origin, type Rolled, type StepOption } from "#engine/action/action.ts";
import { POOL_PATHS } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Data } from "#engine/system.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import type { Report } from "#host/cards/report.ts";
import { autoApply } from "#host/cards/settings.ts";
import type { Command } from "#host/executor/command.ts";
import { apply, commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { requireActor, type Subject } from "#host/subject.ts";
import { controls, isNarrator, viewer, type Viewer } from "#host/viewer.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { cardStep, requireExecutor, type StepRules } from "#ui/rolls/step.ts";
import type { Prompting, StepDialog } from "./form.ts";

/** A rolled action as its report is written from it: a card's own, or one row of a group's. */
export interface Telling<State> {
  state: State;
  /** Whoever acted. */
  subject: Subject | null;
  /** Someone as the card names them. */
  named(who: string | null): Subject | null;
  applied(key: string): boolean;
  /** The Saúde or PV that an applied row really took. */
  lost?(key: string): number | undefined;
  /** Whether a row was undone. Its row says so by itself; this is for what the rest of a report claims. */
  undone?(key: string): boolean;
}

/** How an action's result is told, alone or in a group. */
export interface Teller<State> {
  /** Its rows are the action's, in order. */
  report(telling: Telling<State>): Report;
  /** The button for an answer to one of its steps. */
  button?(option: StepOption, step: string, state?: State): { text: string; hint?: string };
}

export interface ActionCard<State, S extends Snapshot = Snapshot> extends Teller<State> {
  /** The game and the action that a card plays. The state holds the action's own, and may add to it. A forged card is refused here. */
  plays(card: Card<State>): { game: Game; rules: Rolled<unknown, S> };
  /** Those whom it names, besides its subject. */
  subjects(state: State): (Subject | null)[];
  /** The dialog of a step that has choices of its own: see `stepDialog`. */
  dialog?(
    card: Card<State>,
    wait: { step: string; at: number; actor: Actor; option: string },
  ): StepDialog<State> | undefined;
  /** Whether a user may apply a row; by default whoever speaks for its maker or for its target. */
  mayApply?(card: Card<State>, who: string | null, user: Viewer): boolean;
  /** On the executor, before the price is paid or a row lands: checks what a player could have written, and takes what the narrator typed. */
  verify?(card: EditableCard<State>, args: Data): void | Promise<void>;
  afterApply?(card: EditableCard<State>): void | Promise<void>;
  /** A row that was undone waits for its own button, so that applying the rest does not bring it back. */
  keepsUndone?: boolean;
  /** The label of the button that applies one row by itself, if it should have one. */
  appliesAlone?(card: Card<State>, at: number): string | undefined;
}

/** What `actionCard` derives. A kind adds its `type`, `template` and `title`, and any command of its own. */
export type ActionKind<State> = Required<
  Pick<CardKind<State>, "report" | "clicks" | "watches" | "isOpen" | "isDue" | "applying">
> & { view(card: Card<State>): ReportView; commands: Record<"open" | "answer" | "apply", Command<State>> };

/** A card with its action, and the present. */
class Acting<State, S extends Snapshot> {
  readonly rules: Rolled<unknown, S>;
  readonly origin: Origin;
  private readonly game: Game;
  private present?: S;

  constructor(
    private readonly spec: ActionCard<State, S>,
    private readonly card: Card<State>,
  ) {
    ({ rules: this.rules, game: this.game } = spec.plays(card));
    this.origin = { who: card.subject?.uuid ?? "", key: card.id };
  }

  get subjects(): Subject[] {
    return [this.card.subject, ...this.spec.subjects(this.card.state)].filter((one) => one !== null);
  }

  get snapshot(): S {
    const everyone = (): (string | null)[] => [...this.subjects.map(({ uuid }) => uuid), ...this.targets];
    // The cast: an action takes the snapshots of its own game.
    return (this.present ??= snapshotOf(this.game, everyone()) as S);
  }

  get targets(): (string | null)[] {
    return this.rules.targets(this.card.state);
  }

  /** Nobody waits for a character that is gone. */
  get waits(): ReturnType<typeof waitsOf> {
    return waitsOf(this.rules, this.card.state).filter(({ who }) => actorAt(who));
  }

  mayApply(who: string | null, user: Viewer): boolean {
    const { spec, card } = this;
    return spec.mayApply?.(card, who, user) ?? (controls(card.subject?.uuid, user) || controls(who ?? undefined, user));
  }

  /** What is ready to land and has not, of one row or of all that `allowed` picks. */
  due(allowed: (who: string | null) => boolean, only?: number): Application[] {
    const { card, rules, targets } = this;
    const isDone = (key: string): boolean =>
      Boolean(card.applied(key)) || (only === undefined && Boolean(this.spec.keepsUndone) && isUndone(card, key));
    const rows = rowsOf(rules, card.state).filter(
      (at) => (only ?? at) === at && !isDone(rules.keyOf(at)) && allowed(targets[at] ?? null),
    );
    if (!rows.length) return [];
    return rules
      .lands(this.snapshot, this.origin, card.state, rows, only !== undefined)
      .filter(({ key }) => !isDone(key));
  }

  options({ step, at }: { step: string; at: number }): StepOption[] {
    const all = this.rules.steps?.[step]?.options(this.snapshot, this.origin, this.card.state, at) ?? [];
    return all.filter(({ breaksRule }) => !breaksRule || isNarrator());
  }
}

/** A number that a button's data may hold. */
const numberIn = (value: unknown): number | undefined => ((value ?? "") === "" ? undefined : Number(value));

const placeIn = ({ at }: Data): number | undefined => numberIn(at);

/** The one command for every step: whoever is waited for rolls, and the executor takes the step again with those dice. */
function answering<State, S extends Snapshot>(
  spec: ActionCard<State, S>,
): { command: Command<State>; take(card: Card<State>, args: Data, prompting: Prompting): Promise<boolean> } {
  const waitIn = (card: Card<State>, args: Data): ReturnType<typeof waitsOf>[number] | undefined =>
    waitsOf(spec.plays(card).rules, card.state).find(({ step, at }) => step === args.step && at === placeIn(args));
  const steps: StepRules<State, unknown> = {
    name: "answer",
    may: (card, sender, args) => controls(waitIn(card, args)?.who, sender) || !waitIn(card, args),
    isDone: (card, args) => !waitIn(card, args),
    key: (args) => `${String(args.step)}${placeIn(args)}`,
    procedure(card, args) {
      const { rules, snapshot, origin, subjects } = new Acting(spec, card);
      const wait = waitIn(card, args);
      const step = wait && rules.steps?.[wait.step];
      const subject = subjects.find(({ uuid }) => uuid === wait?.who);
      if (!wait || !step || !subject) throw new Refusal("Notice.BadRequest");
      requireActor(subject, (card as Partial<EditableCard>).sender);
      return step.take(snapshot, origin, card.state, wait.at, {
        ...args,
        option: String(args.option),
        spent: numberIn(args.spent),
      });
    },
    keep: (card, state) => void Object.assign(card.state as object, state),
    known: (card) => spec.subjects(card.state),
  };
  const { command, send } = cardStep(steps);
  return {
    command,
    /** False if the user or a listener cancels. */
    async take(card, given, prompting) {
      const wait = waitIn(card, given);
      if (!wait) return true;
      requireExecutor(card);
      const actor = actorAt(wait.who);
      const asked = actor
        ? await spec.dialog?.(card, { ...wait, actor, option: String(given.option) })?.(prompting)
        : undefined;
      if (asked === null) return false;
      // The card may have moved on while the dialog was open, or given the turn to someone else.
      const now = cardOf<State>(card.message) ?? card;
      if (waitIn(now, given)?.who !== wait.who) return true;
      const [args, hosting] = [asked ? { ...given, choices: asked.choices } : given, { mode: asked?.mode }];
      const played = await playOut(steps.procedure(now, args), hosting);
      if (!played) return false;
      await send(now, args, played, hosting);
      // The cast: a step's outcome is the card's next state.
      await asked?.afterRoll(played.value.outcome as State);
      return true;
    },
  };
}

function viewOf<State, S extends Snapshot>(spec: ActionCard<State, S>, card: Card<State>): ReportView {
  const acting = new Acting(spec, card);
  const view = reportView(reportOf(card) ?? { result: "" });
  const mine = card.voided ? [] : acting.waits.filter(({ who }) => controls(who));
  const buttonsAt = (at: number): object[] => {
    const wait = mine.find((one) => one.at === at);
    if (!wait) return [];
    const { step } = wait;
    return acting
      .options(wait)
      .map((one) => ({ step, at, option: one.id, spent: one.spent, ...spec.button?.(one, step, card.state) }));
  };
  const allowed = (who: string | null): boolean => !card.voided && acting.mayApply(who, viewer());
  const aloneAt = (at: number): string | false => {
    const label = spec.appliesAlone?.(card, at) ?? "";
    return label !== "" && acting.due(allowed, at).some(({ who }) => actorAt(who)) && label;
  };
  const rows = view.rows.map((row) => ({ ...row, buttons: buttonsAt(row.at), alone: aloneAt(row.at) }));
  return {
    ...view,
    rows,
    answersAll: mine.filter(({ voluntary }) => !voluntary).length > 1,
    // Working out every row's changes is dear, and a kind with a button of its own never asks.
    get applies() {
      return acting.due(allowed).some(({ who }) => actorAt(who));
    },
  };
}

/** A card as its report reads it. `others` are those whom it names besides its subject. */
export function tellingOf<State>(card: Card<State>, others: readonly (Subject | null)[]): Telling<State> {
  const { state, subject } = card;
  const subjects = [...others, subject];
  const named = (who: string | null): Subject | null => subjects.find((one) => one?.uuid === who) ?? null;
  const applied = (key: string): boolean => Boolean(card.applied(key));
  const lost = (key: string): number | undefined =>
    card
      .applied(key)
      ?.lines.reduce(
        (sum, line) => ("path" in line && line.path === POOL_PATHS.health ? sum + line.from - line.to : sum),
        0,
      );
  return { state, subject, named, applied, lost, undone: (key) => isUndone(card, key) };
}

export function actionCard<State, S extends Snapshot = Snapshot>(spec: ActionCard<State, S>): ActionKind<State> {
  const answer = answering(spec);
  return {
    report: (card) => spec.report(tellingOf(card, spec.subjects(card.state))),
    view: (card) => viewOf(spec, card),
    watches: (card) => waitsOf(spec.plays(card).rules, card.state).map(({ who }) => who),
    isOpen: (card) => new Acting(spec, card).waits.length > 0,
    isDue: (card) =>
      new Acting(spec, card).due(() => true).some(({ who, key }) => actorAt(who) && !isUndone(card, key)),
    applying(card) {
      const acting = new Acting(spec, card);
      if (acting.waits.length || !(spec.keepsUndone || card.ledger.every(({ cost }) => cost))) return undefined;
      return acting.due(() => true).some(({ who }) => actorAt(who)) ? "apply" : undefined;
    },
    clicks: {
      answer: (card, data, event) => answer.take(card, { ...data }, { event }),
      /** Gives the usual answer for each character that this user speaks for. */
      async answerAll({ message }) {
        const tried = new Set<string>();
        for (let card; (card = cardOf<State>(message));) {
          const acting = new Acting(spec, card);
          const wait = acting.waits.find(
            ({ who, step, at, voluntary }) => !voluntary && controls(who) && !tried.has(`${step}${at}`),
          );
          if (!wait) return;
          const { step, at } = wait;
          tried.add(`${step}${at}`);
          const args = { step, at, ...usualAmong(acting.options(wait)) };
          if (!(await answer.take(card, args, { configure: false }))) return;
        }
      },
    },
    commands: {
      open: {
        may: subjectOwner,
        async run(card) {
          await spec.verify?.(card, {});
          const { rules, snapshot, origin, subjects } = new Acting(spec, card);
          if (card.subject) card.about(card.sender);
          const price = rules.price?.(snapshot, origin, card.state);
          if (price?.changes.length || price?.tallies?.length) await commit(card, price, { known: subjects });
        },
      },
      answer: answer.command,
      apply: {
        may(card, sender) {
          const acting = new Acting(spec, card);
          return acting.targets.some((who) => acting.mayApply(who, sender));
        },
        async run(card, args) {
          await spec.verify?.(card, args);
          const acting = new Acting(spec, card);
          const due = acting.due((who) => autoApply.get() || acting.mayApply(who, card.sender), placeIn(args));
          await apply(card, due, acting.subjects);
          await spec.afterApply?.(card);
        },
      },
    },
  };
}
