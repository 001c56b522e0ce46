/** What is common to cards on which each of several actors rolls once: requests and opposed tests. */
import type { Card } from "#host/cards/card.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { narratorOnly, type Click } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { send } from "#ui/cards/send.ts";
import { showDice } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { MODES, type Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { controls, nameOf, portraitOf, requireActor, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { isNarrator, seesRoll } from "#host/viewer.ts";

export interface Entrant<R = unknown> {
  subject: Subject;
  /** `by` is the user who rolled, and `mode` who may see the roll. */
  answer: { record: R; mode: Mode; by: string } | null;
}

export interface Answers<E extends Entrant = Entrant> {
  entrants: E[];
  closed: boolean;
  /** The mode that the card was posted in; public if absent. */
  mode?: Mode;
}

/** An entrant's roll, if there is one and this viewer may see it. */
export const seenRecord = <R>({ answer }: Entrant<R>): R | undefined =>
  answer && seesRoll(answer) ? answer.record : undefined;

/** A card posted in a private mode keeps its answers at least as private. */
const answerMode = ({ mode = "public" }: Answers, rolled: Mode): Mode =>
  mode === "public" ? rolled : mode === "blind" || rolled === "blind" ? "blind" : "gm";

const isAwaited = ({ subject, answer }: Entrant): boolean => !answer && actorAt(subject.uuid) !== null;

export const awaitsAnswers = ({ state }: Card<Answers>): boolean => !state.closed && state.entrants.some(isAwaited);

/** Why a viewer sees no roll of an entrant's. */
export function entrantStatus({ closed }: Answers, entrant: Entrant): string {
  if (entrant.answer) return t("Request.Secret");
  if (!isAwaited(entrant)) return t("Request.Deleted");
  return t(closed ? "Request.Missed" : "Request.Waiting");
}

/** An entrant for the `core/partials/entrant` partial. `html` is their roll, for a viewer who may see it. */
export function entrantView({ state }: Card<Answers>, entrant: Entrant, html?: string): object {
  const { subject, answer } = entrant;
  const rollable = !state.closed && isAwaited(entrant) && controls(subject.uuid);
  return {
    index: state.entrants.indexOf(entrant),
    name: nameOf(subject),
    img: portraitOf(subject),
    html,
    rollable,
    clearable: answer !== null && isNarrator(),
    status: !html && !rollable && entrantStatus(state, entrant),
  };
}

/** For the `core/partials/closing` partial. */
export const closingView = (card: Card<Answers>): object => ({
  closed: card.state.closed,
  closable: isNarrator() && (card.state.closed || awaitsAnswers(card)),
});

function entrantAt<S extends Answers>({ state }: Card<S>, index: unknown): S["entrants"][number] {
  const entrant = state.entrants.find((_entrant, at) => String(at) === index);
  if (!entrant) throw new Refusal("Notice.BadRequest");
  return entrant;
}

/** The actor of an entrant who may still roll. */
function awaitedActor({ state }: Card<Answers>, { subject, answer }: Entrant, user?: User): Actor {
  if (answer) throw new Refusal("Request.Answered", { name: nameOf(subject, user) });
  if (state.closed) throw new Refusal("Request.Over");
  return requireActor(subject, user);
}

/** `record` is what `accept` gets on the executor. */
export interface RolledAnswer {
  record: unknown;
  roll: Roll;
  mode: Mode;
  afterSending?(): unknown;
}

/** What a kind of card adds to the common part. */
interface Rules<S extends Answers, E = S["entrants"][number]> {
  /** On the client that clicked. Null if the user cancels. */
  roll(card: Card<S>, entrant: E, actor: Actor, event: Event): Promise<RolledAnswer | null>;
  /** On the executor: the record to keep, from the one that was sent. */
  accept(card: EditableCard<S>, entrant: E, actor: Actor, record: unknown): unknown;
  /** On the executor, after an answer came or went. */
  changed?(card: EditableCard<S>): void;
}

/** A card's clicks and commands for rolling, clearing a roll, and closing or reopening. */
export function answering<S extends Answers>(
  rules: Rules<S>,
): { clicks: Record<string, Click<S>>; commands: Record<string, Command<S>> } {
  return {
    clicks: {
      async answer(card, { index }, event) {
        const entrant = entrantAt(card, index);
        // Said before the dice are rolled, so that no roll is lost.
        if (!game.users.activeGM && !card.message.isAuthor) throw new Refusal("Notice.NoNarrator");
        const actor = awaitedActor(card, entrant);
        const rolled = await rules.roll(card, entrant, actor, event);
        if (!rolled) return;
        const mode = answerMode(card.state, rolled.mode);
        await showDice(rolled.roll, card.message, mode, actor);
        await send(card, "answer", { index, record: rolled.record, mode });
        await rolled.afterSending?.();
      },
    },
    commands: {
      answer: {
        may: (card, sender, { index }) => controls(entrantAt(card, index).subject.uuid, sender),
        async run(card, args) {
          const entrant = entrantAt(card, args.index);
          const actor = awaitedActor(card, entrant, card.sender);
          const mode = MODES.find((one) => one === args.mode);
          if (!mode) throw new Refusal("Notice.BadRequest");
          const record = await rules.accept(card, entrant, actor, args.record);
          entrant.answer = { record, mode: answerMode(card.state, mode), by: card.sender.id ?? "" };
          rules.changed?.(card);
        },
      },
      clear: {
        may: narratorOnly,
        run(card, { index }) {
          entrantAt(card, index).answer = null;
          rules.changed?.(card);
        },
      },
      close: {
        may: narratorOnly,
        run({ state }, { closed }) {
          state.closed = closed === "true";
        },
      },
    },
  };
}
