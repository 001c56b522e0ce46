import type { Button, Section, SheetClick } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";

export function textButton(run: string, key: TextKey, icon: string, value?: string): Button {
  const text = t(key);
  return { run, icon, value, text, label: text };
}

/** An action that a double click takes once. */
export const once =
  (action: (click: SheetClick) => unknown) =>
  (click: SheetClick): unknown =>
    (click.event as MouseEvent).detail > 1 || action(click);

/** A section that has its own tab on a hero's sheet, and opens an NPC's stat block. */
export const leading = (section: Section, order: number): Section[] => [
  { ...section, render: (view) => (ageData(view.actor).isHero ? section.render(view) : "") },
  { tab: "main", order, render: (view) => (ageData(view.actor).isHero ? "" : section.render(view)) },
];
