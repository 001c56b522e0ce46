import { Refusal } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import type { Card } from "#host/cards/card.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import type { Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import type { RolledAnswer } from "./answers.ts";

/** How a ruleset's plain test is asked for, rolled and shown. Q is the question and R one roll, both JSON. */
export interface TestProvider<Q = unknown, R = unknown> {
  /** The fields in which the narrator words the question. */
  fields(): Field[];
  read(values: Values): Q;
  /** Lets one of those fields set others. */
  onInput?(name: string, values: Values): void;
  /** Checks a question that a macro passed, which may be anything, or throws a Refusal. */
  check?(question: unknown): Q;
  /** The question as this viewer may see it. */
  title(question: Q): string;
  /** Rolls through the ruleset's one roll path, posting nothing. Null if the user cancels. */
  roll(actor: Actor, question: Q, event?: Event): Promise<RolledAnswer | null>;
  /** On the executor: checks a record that came from a client and binds it to the question, or throws a Refusal. */
  accept(record: unknown, question: Q, card: EditableCard, actor: Actor): R;
  /** What an answer came to: the number that was rolled, if one was, and `success`, which is null without a verdict. */
  outcome(record: R): { figure: number | null; success: boolean | null };
  /** Its working as HTML, as this viewer may see it. */
  show(record: R): Promise<string>;
  /** The same as a line of plain text, for a forum. */
  line(record: R): string;
  /** A button for this viewer beside an answer, such as for spending PF: its name, its short text, and its `data-roll`. */
  button?(record: R): { label: string; text: string; icon?: string; roll: string } | null;
  /** What that button does. */
  click?(card: Card, data: DOMStringMap): unknown;
}

/** How a ruleset's plain test is asked for, by the ruleset's id. */
export function providerOf(id: string): TestProvider {
  const provider = rulesets.find((one) => one.id === id)?.features.find(({ tests }) => tests)?.tests;
  if (!provider) {
    throw new Refusal("Request.UnknownRuleset", { name: String(id), names: rulesets.map((one) => one.id).join(", ") });
  }
  return provider;
}

declare module "#host/feature.ts" {
  interface Feature {
    tests?: TestProvider;
  }
}
