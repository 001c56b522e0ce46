/** The hooks that we offer to modules and macros, as `facanha.<name>`. Each gets one object. */
import { SYSTEM_ID } from "#engine/system.ts";

/** Each hook's object, by name. A game adds its own to this interface. */
export interface FacanhaHooks {
  applied: { actor: Actor; message: ChatMessage; receipt: object };
  undone: { actor: Actor; message: ChatMessage; receipt: object };
  preDamage: { actor: Actor; message: ChatMessage; amount: number };
}

type Caller = (hook: string, detail: object) => unknown;

// The casts: the League's types know only the hooks declared to them.
export const announce = <Name extends keyof FacanhaHooks>(name: Name, detail: FacanhaHooks[Name]): void =>
  void (Hooks.callAll as Caller).call(Hooks, `${SYSTEM_ID}.${name}`, detail);

/** Fires a `pre…` hook, whose listeners may edit its object. Gives false if one of them cancelled. */
export const allows = <Name extends keyof FacanhaHooks>(name: Name, detail: FacanhaHooks[Name]): boolean =>
  (Hooks.call as Caller).call(Hooks, `${SYSTEM_ID}.${name}`, detail) !== false;

/** What a `pre…` hook gets. A listener may edit `options`, or return false to cancel. */
export interface Attempt {
  actor: Actor;
  item: Item | null;
  options: object;
}

export type PreHook = {
  [Name in keyof FacanhaHooks]: FacanhaHooks[Name] extends Attempt ? Name : never;
}[keyof FacanhaHooks];
