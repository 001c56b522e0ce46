/** A step of a card that takes dice: whoever clicks rolls them, and the executor runs the same procedure with them. */
import type { Card } from "#host/cards/card.ts";
import type { Command } from "#host/executor/command.ts";
import { send } from "#ui/cards/send.ts";
import type { Procedure } from "#engine/procedure.ts";
import { showDice } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import type { Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { playOut, type Played } from "./play-out.ts";
import { replay, type Hosting } from "#host/executor/host.ts";
import { hasOpenNumbers } from "#host/viewer.ts";

export interface StepRules<S, Outcome> extends Pick<Command<S>, "may"> {
  /** The command's name. */
  name: string;
  /** Runs on both clients. `args` came from the one that clicked, so check them. */
  procedure(card: Card<S>, args: Data): Procedure<Outcome>;
  /** Stores the outcome in the card's state. */
  keep(card: EditableCard<S>, outcome: Outcome, args: Data): void;
  /** Whether the step is already taken, so that a second click does nothing. */
  isDone(card: Card<S>, args: Data): boolean;
  /** The key of its tallies; the name unless given. */
  key?(args: Data): string;
  known?(card: Card<S>): (Subject | null)[];
  /** Whether those who read the card may see a character's dice; by default, if its numbers are open. */
  showsDice?(card: Card<S>, who: string): boolean;
}

export interface CardStep<S> {
  command: Command<S>;
  /** Rolls the step with no dialog, and sends it. */
  take(card: Card<S>, args?: Data, hosting?: Hosting): Promise<void>;
  /** Sends a step that `perform` has rolled. */
  send(card: Card<S>, args: Data, played: Omit<Played<unknown>, "value">, hosting?: Hosting): Promise<void>;
}

/** Refuses a step that nobody could store, before its dice are rolled, so that no roll is lost. */
export function requireExecutor(card: Card): void {
  if (!game.users.activeGM && !card.message.isAuthor) throw new Refusal("Notice.NoNarrator");
}

export function cardStep<S, Outcome>(rules: StepRules<S, Outcome>): CardStep<S> {
  const { name, may, showsDice = (_card, who) => hasOpenNumbers(who) } = rules;
  const step: CardStep<S> = {
    command: {
      may,
      async run(card, args) {
        if (rules.isDone(card, args)) return;
        const result = replay(card, rules.procedure(card, args), args.answers);
        rules.keep(card, result.outcome, args);
        await commit(card, result, { known: rules.known?.(card), key: rules.key?.(args) ?? name });
      },
    },
    async take(card, args = {}, hosting) {
      if (rules.isDone(card, args)) return;
      requireExecutor(card);
      const played = await playOut(rules.procedure(card, args), hosting);
      if (played) await step.send(card, args, played, hosting);
    },
    async send(card, args, { rolls, answers }, hosting) {
      const shown = rolls.filter(({ who }) => showsDice(card, who));
      await Promise.all(shown.map(({ roll, who }) => showDice(roll, card.message, hosting?.mode, actorAt(who))));
      await send(card, name, { ...args, answers });
    },
  };
  return step;
}
