import type { Asking } from "#engine/procedure.ts";
import { asRefusal, rollFor, type Answers, type Hosting } from "#host/executor/host.ts";
import { facesOf } from "#host/foundry/dice.ts";
import { slotsOf } from "#host/phrases.ts";
import { overrule } from "#ui/forms/ask.ts";

export interface Played<T> {
  value: T;
  answers: Answers;
  /** Each with whose dice they are, and what for. */
  rolls: { roll: Roll; who: string; purpose: string }[];
}

/** Runs a procedure with Foundry's dice. An objection refuses a player and asks the narrator; null if they decline. */
export async function playOut<T>(procedure: Asking<T>, { mode, choose }: Hosting = {}): Promise<Played<T> | null> {
  const played: Omit<Played<T>, "value"> = { answers: { given: [], overruled: [] }, rolls: [] };
  const { given, overruled } = played.answers;
  try {
    for (let step = procedure.next(); ; step = procedure.next(given.at(-1))) {
      if (step.done) return { ...played, value: step.value };
      const ask = step.value;
      if (ask.kind === "objection") {
        if (!overruled.includes(ask.key) && !(await overrule(ask.key, slotsOf(ask)))) return null;
        overruled.push(ask.key);
      } else if (ask.kind === "choice") given.push((await choose?.(ask)) ?? ask.options[0]);
      else {
        const roll = rollFor(ask);
        await roll.evaluate({ allowInteractive: mode !== "blind" && !ask.automatic });
        played.rolls.push({ roll, who: ask.who, purpose: ask.purpose });
        given.push(facesOf(roll));
      }
    }
  } catch (error) {
    throw asRefusal(error);
  }
}
