/** Checks what a macro, a link, a hook or another client passed, which may be anything. Each gives the value or refuses it. */
import { MODES, currentMode, type Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";

/** One of some names. The text `refusal` gets the {name} given and the {names} that would do. */
export function readName<T extends string>(value: unknown, names: readonly T[], refusal: TextKey, label = ""): T {
  const found = names.find((name) => name === value);
  if (found === undefined) throw new Refusal(refusal, { label, name: String(value), names: names.join(", ") });
  return found;
}

/** The same, where the refusal only says what was being chosen. */
export const readChoice = <T extends string>(label: TextKey, value: unknown, names: readonly T[]): T =>
  readName(value, names, "Notice.Unknown", t(label));

/** The chat sidebar's mode unless given. */
export const readMode = (value: unknown): Mode => readName(value ?? currentMode(), MODES, "Mode.Unknown");
