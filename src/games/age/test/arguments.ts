/** Checks what a macro, a link or another client passed, which may be anything. Each gives the value or refuses it. */
import type { Picks } from "#engine/powers/vocabulary.ts";
import { readNumber } from "#ui/forms/values.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { t } from "#host/text.ts";
import { focusNamed } from "#age/data/focus.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";

export const TARGET_RANGE = [1, 99] as const;
export const MODIFIER_RANGE = [-99, 99] as const;

export const readAttribute = (value: unknown): Attribute => readName(value, ATTRIBUTES, "Age.Test.UnknownAttribute");

export const readTarget = (value: unknown): number => readNumber(value, t("Age.Test.Target"), ...TARGET_RANGE);

/** The reference of an actor's focus, or "" if none is named. */
export function readFocus(actor: Actor, name: unknown): string {
  const focus = name ? focusNamed(actor, String(name))?.reference : "";
  if (focus === undefined) throw new Refusal("Age.Test.UnknownFocus", { name: String(name) });
  return focus;
}

/** What every macro that rolls a test takes. */
export interface RollOptions {
  /** Whether to open the dialog. Unless given, the click's Shift key and the user's setting decide. */
  configure?: boolean;
  event?: Event;
  modifier?: number;
  mode?: Mode;
  /** The switches and paid rules to tick, by name. */
  picks?: Picks;
}
