import { MODES, currentMode, type Mode } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { t } from "../../core/text.ts";

/** One of a list, or a refusal that names them all. `label` is the text key of what is chosen. */
export function readChoice<T extends string>(label: string, value: unknown, list: readonly T[]): T {
  if (list.includes(value as T)) return value as T;
  throw new Refusal("Alpha.Unknown", { label: t(label), name: String(value), names: list.join(", ") });
}

export const readMode = (mode: unknown): Mode => readChoice("Mode.label", mode ?? currentMode(), MODES);
