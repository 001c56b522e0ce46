import { t, type Slots } from "./text.ts";
import { trackAction } from "./work.ts";

/** Something that cannot be done, with its reason as a text key, so that it can cross to another client. */
export class Refusal extends Error {
  constructor(
    readonly key: TextKey,
    readonly slots: Slots = {},
    /** A rule's refusal, which the narrator may overrule. */
    readonly byRule = false,
  ) {
    super(t(key, slots));
  }
}

export const warn = (text: string): void => void ui.notifications.warn(foundry.utils.escapeHTML(text));

export const inform = (text: string): void => void ui.notifications.info(foundry.utils.escapeHTML(text));

/** A failed `import()`, as Chromium and Firefox word it. */
export const isMissingCode = (error: unknown): boolean =>
  error instanceof TypeError && error.message.includes("dynamically imported module");

export const tellMissingCode = (): void => warn(t("Stale.Part"));

/** Runs what a click or a macro started. A refusal becomes a notice and null; any other error is rethrown. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | null> {
  try {
    return await trackAction(Promise.resolve(action()));
  } catch (error) {
    if (error instanceof Refusal) {
      warn(error.message);
      return null;
    }
    if (isMissingCode(error)) {
      console.warn(error);
      tellMissingCode();
      return null;
    }
    ui.notifications.error(t("Notice.Unexpected"));
    throw error;
  }
}
