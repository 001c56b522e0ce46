/** Keys that each user can change, in Foundry's Controls. */
import { SYSTEM_ID } from "#engine/system.ts";
import { inEveryWindow } from "./windows.ts";

interface Binding {
  name: string;
  label: TextKey;
  /** A key's `code`. By default it is pressed with Alt. */
  key: string;
  narratorOnly?: boolean;
  run(): unknown;
}

const TAKES_TYPING = "input, textarea, select, [contenteditable]";

function isPressed(name: string, event: KeyboardEvent): boolean {
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  if (!held.Alt && !held.Control && (event.target as Element).closest(TAKES_TYPING)) return false;
  return game.keybindings.get(SYSTEM_ID, name).some(({ key, modifiers }) => {
    const wanted: string[] = modifiers ?? [];
    return key === event.code && Object.entries(held).every(([one, isHeld]) => wanted.includes(one) === isHeld);
  });
}

/** For `init`. Foundry's bindings rest while a control has the focus, so in our windows and cards we listen too. */
export function bindKey({ name, label, key, narratorOnly = false, run }: Binding): void {
  // Foundry and our own listener may both hear one press.
  let heard: unknown;
  function press(event: unknown): true {
    if (event !== heard) run();
    heard = event;
    return true;
  }
  game.keybindings.register(SYSTEM_ID, name, {
    name: `FACANHA.${label}`,
    // The cast: the League's types want Foundry's constant, whose value this is.
    editable: [{ key, modifiers: ["Alt" as never] }],
    restricted: narratorOnly,
    onDown: ({ event }) => press(event),
  });
  inEveryWindow((page) =>
    page.addEventListener("keydown", (event) => {
      const mayPress = game.ready && (game.user.isGM || !narratorOnly);
      if (!mayPress || !(event.target as Element).closest(`.${SYSTEM_ID}, .fc-card, #chat`) || !isPressed(name, event))
        return;
      event.preventDefault();
      event.stopPropagation();
      press(event);
    }),
  );
}
