import type { Button, SheetClick } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";

export function textButton(run: string, key: TextKey, icon: string, value?: string): Button {
  const text = t(key);
  return { run, icon, value, text, label: text };
}

/** An action that a double click takes once. */
export const once =
  (action: (click: SheetClick) => unknown) =>
  (click: SheetClick): unknown =>
    (click.event as MouseEvent).detail > 1 || action(click);
