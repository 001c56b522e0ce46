import { SYSTEM_ID } from "#engine/system.ts";
import { withoutGrouping } from "./values.ts";

/**
 * A browser that is not in Portuguese drops a comma from a number input, which turns 2,5 into 25. A point is understood
 * in every language, so in our sheets, dialogs and cards a comma types one.
 */
export function commaToPoint(event: InputEvent): void {
  const input = event.target as Element;
  if (!event.data?.includes(",") || !input.matches(`.${SYSTEM_ID} input[type=number]`)) return;
  event.preventDefault();
  // Nothing else can insert at the caret of a number input.
  input.ownerDocument.execCommand("insertText", false, event.data.replaceAll(",", "."));
}

/** The browser and Foundry would read "1.000" as one. It runs before any other listener of the change. */
export function ungroupThousands({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (!input.matches(`.${SYSTEM_ID} input[type=number]:not([step=any])`)) return;
  const plain = withoutGrouping(input.value);
  if (plain !== input.value) input.value = plain;
}
