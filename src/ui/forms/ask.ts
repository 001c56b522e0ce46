import { open } from "./dialog.ts";
import { MODES, currentMode, type Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { defineSetting } from "#host/settings.ts";
import { t } from "#host/text.ts";
import { optionsOf, selectField, type Field } from "./field.ts";
import type { Values } from "./values.ts";

/** A dialog described as data. Texts are already translated, and plain. */
export interface Question<R> {
  title: string;
  /** The id of the ruleset whose colours it wears. */
  ruleset?: string;
  text?: string;
  fields?: Field[];
  /** Button labels by id; the first is the default. */
  buttons: Record<string, string>;
  /** Makes the answer from the fields, at every keystroke. A Refusal is shown in place and blocks the buttons. */
  read(values: Values): R;
  /** Drawn beneath the fields from the answer so far: the odds, for instance. */
  preview?(answer: R): Promise<string> | string;
  /** Lets one field set others. */
  onInput?(name: string, values: Values): void;
  width?: number;
}

/** Opens a dialog, and gives its answer or null if it is closed. */
export const ask = async <R>(question: Question<R>): Promise<R | null> => open(question);

/** Gives the id of the button pressed, or null. */
export const choose = (title: string, text: string, buttons: Record<string, string>): Promise<string | null> =>
  ask({ title, text, buttons, read: ({ button }) => button });

export const confirmOverrule = async (refusal: Refusal): Promise<boolean> =>
  (await choose(t("Overrule.Title"), refusal.message, { yes: t("Overrule.Anyway") })) !== null;

/** A rule says no. A player is refused; the narrator is asked, and this gives whether to go on anyway. */
export async function overrule(...reason: [key: TextKey, slots?: Refusal["slots"]]): Promise<boolean> {
  const refusal = new Refusal(...reason);
  if (!game.user.isGM) throw refusal;
  return confirmOverrule(refusal);
}

export const skipDialogs = defineSetting("skipDialogs", { scope: "client", default: false });

export const holdsShift = (event: unknown): boolean => (event as Partial<MouseEvent> | undefined)?.shiftKey === true;

/** False for the second click of a double one. */
export const isFirstClick = (event: Event): boolean => (event as MouseEvent).detail < 2;

/** Whether a roll opens its dialog: Shift skips it, and a setting swaps the two. */
export const wantsDialog = (event?: Event): boolean => holdsShift(event) === skipDialogs.get();

export const modeField = (mode: Mode = currentMode()): Field =>
  selectField("mode", "Mode.label", mode, optionsOf(MODES, "Mode"));
