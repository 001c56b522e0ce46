/** The one way from a click or a macro to dice, for every test, attack and spell of both games. */
import type { Asking } from "#engine/procedure.ts";
import { ask, wantsDialog, type Question } from "#ui/forms/ask.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { allows, type FacanhaHooks } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { playOut, type Played } from "./play-out.ts";
import { type Hosting } from "#host/executor/host.ts";

/** What a `pre…` hook gets. A listener may edit `options`, or return false to cancel. */
export interface Attempt {
  actor: Actor;
  item: Item | null;
  options: object;
}

export type PreHook = {
  [Name in keyof FacanhaHooks]: FacanhaHooks[Name] extends Attempt ? Name : never;
}[keyof FacanhaHooks];

export interface Action<Choices extends { mode: Mode }, T> extends Pick<Hosting, "choose"> {
  actor: Actor;
  item?: Item | null;
  hook: PreHook;
  /** What counts if the dialog is skipped, and what it starts with. */
  choices: Choices;
  /** Checks the choices again after the hook, whose listeners may have put anything in them. */
  check(choices: Choices): Choices;
  /** Whether to open the dialog. Unless given, the click's Shift key and the user's setting decide. */
  configure?: boolean;
  event?: Event;
  dialog(choices: Choices): Question<Choices>;
  /** Made from a snapshot that is taken now, after the dialog has closed. */
  procedure(choices: Choices): Asking<T>;
}

/** Asks, tells the hook, and rolls. It posts nothing. Null if the user or a listener cancels. */
export async function perform<Choices extends { mode: Mode }, T>(
  action: Action<Choices, T>,
): Promise<(Played<T> & { choices: Choices }) | null> {
  const { actor, item = null, configure, event, choose } = action;
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  const asked = (configure ?? wantsDialog(event)) ? await ask(action.dialog(action.choices)) : action.choices;
  const detail = asked && { actor, item, options: { ...asked } };
  if (!detail || !allows(action.hook, detail)) return null;
  const choices = action.check(detail.options);
  const played = await playOut(action.procedure(choices), { mode: choices.mode, choose });
  return played && { ...played, choices };
}
