/** How the table answers a procedure. Whoever clicks rolls; the executor runs it again with those dice. */
import { Impossible, run, sidesOf, type Ask, type Asking, type ChoiceAsk, type DiceAsk } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { slotsOf } from "#host/phrases.ts";
import { featuresOf, rulesetOf } from "#host/ruleset.ts";
import type { EditableCard } from "./editable-card.ts";
import type { Mode } from "#host/foundry/visibility.ts";

/** What a host answered, for sending to the executor. */
export interface Answers {
  given: unknown[];
  /** The keys of the objections that the narrator overruled. */
  overruled: string[];
}

export interface Hosting {
  mode?: Mode;
  /** Answers a choice; the first option is taken if it gives nothing. */
  choose?(ask: ChoiceAsk): unknown;
}

/** The engine's own error as a refusal for a user. */
export const asRefusal = (error: unknown, user?: User): unknown =>
  error instanceof Impossible ? new Refusal(error.key, slotsOf(error, user)) : error;

export function rollFor(ask: DiceAsk): Roll {
  for (const feature of featuresOf(rulesetOf(actorAt(ask.who)))) {
    const own = feature.roll?.(ask);
    if (own) return own;
  }
  const { dice, modifier } = ask;
  const sum = dice.map(({ count, faces }) => `${count}d${faces}`).join(" + ") || "0";
  return new foundry.dice.Roll(modifier ? `${sum} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : sum);
}

function fits(ask: DiceAsk | ChoiceAsk, answer: unknown): boolean {
  if (ask.kind === "choice") return ask.options.some((option) => JSON.stringify(option) === JSON.stringify(answer));
  const sides = sidesOf(ask);
  const isFace = (face: unknown, index: number): boolean =>
    Number.isInteger(face) && Number(face) >= 1 && Number(face) <= (sides[index] ?? 0);
  return Array.isArray(answer) && answer.length === sides.length && answer.every(isFace);
}

/** On the executor: runs a procedure with the answers that a client sent, which must be just those that it asks for. */
export function replay<T>(card: EditableCard, procedure: Asking<T>, sent?: unknown): T {
  const { given, overruled } = (sent ?? {}) as Partial<Answers>;
  const left = Array.isArray(given) ? [...given] : [];
  const allowed = card.sender.isGM && Array.isArray(overruled) ? overruled : [];
  const answer = (ask: Ask): unknown => {
    if (ask.kind === "objection") return allowed.includes(ask.key) || card.refuse(ask.key, slotsOf(ask, card.sender));
    if (!left.length) throw new Refusal("Notice.Outdated");
    if (!fits(ask, left[0])) throw new Refusal("Notice.BadRequest");
    return left.shift();
  };
  const value = run(procedure, answer);
  if (left.length) throw new Refusal("Notice.Outdated");
  return value;
}

/** For what the clock and the tracker set off: dice come straight from Foundry's generator, since a year takes thousands. */
export const runUnasked = <T>(procedure: Asking<T>, choose?: Hosting["choose"]): T =>
  run(procedure, (ask) => {
    if (ask.kind !== "dice") return ask.kind === "choice" ? (choose?.(ask) ?? ask.options[0]) : true;
    return sidesOf(ask).map((sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides));
  });
