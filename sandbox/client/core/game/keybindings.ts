import type { Data } from "../../../common/types.ts";
import { game, guarded } from "../env.ts";

const MODIFIERS = { Control: "ctrlKey", Shift: "shiftKey", Alt: "altKey" } as const;

/** `game.keybindings`. A user's changes last until the page is reloaded. */
export class ClientKeybindings {
  readonly actions = new Map<string, Data>();
  readonly bindings = new Map<string, Data[]>();
  _closed = false;

  register(namespace: string, action: string, data: Data): void {
    if (this._closed) throw new Error("A key binding must be registered during the init hook.");
    this.actions.set(`${namespace}.${action}`, { ...data, namespace });
    this.bindings.set(`${namespace}.${action}`, data.editable ?? []);
  }

  get(namespace: string, action: string): Data[] {
    const bindings = this.bindings.get(`${namespace}.${action}`);
    if (!bindings) throw new Error(`${namespace}.${action} is not a registered key binding.`);
    return bindings;
  }

  async set(namespace: string, action: string, bindings: Data[]): Promise<void> {
    this.get(namespace, action);
    this.bindings.set(`${namespace}.${action}`, bindings);
  }

  /** Runs the actions bound to a key, by its `code`, until one returns true. */
  _press(event: KeyboardEvent): boolean {
    const matches = ({ key, modifiers = [] }: Data): boolean =>
      key === event.code && Object.entries(MODIFIERS).every(([name, held]) => modifiers.includes(name) === event[held]);
    const context = { event, key: event.code, isShift: event.shiftKey, isControl: event.ctrlKey, isAlt: event.altKey };
    return [...this.actions].some(([id, { restricted, onDown }]) => {
      const allowed = game.user.isGM || !restricted;
      return allowed && this.bindings.get(id)?.some(matches) && guarded(() => onDown?.(context)) === true;
    });
  }
}
