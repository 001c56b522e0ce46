import type { Derived } from "#host/data/character.ts";
import { fieldViews, type Field } from "#ui/forms/field.ts";
import { render } from "#host/templates.ts";
import { describeTerms } from "#host/terms.ts";

/** A sheet shows the tabs that have something in them. "header" and "top" stand above the tabs. */
export const TABS = ["main", "combat", "magic", "gear", "status", "biography"] as const;

export interface SheetView {
  actor: Actor;
  /** The sheet's element id, for making other ids unique. */
  id: string;
  /** Whether this user may change the actor, and so roll for it. */
  editable: boolean;
  editing: boolean;
}

export interface SheetClick {
  actor: Actor;
  /** The item of the row that was clicked, if any. */
  item: Item | undefined;
  data: DOMStringMap;
  event: Event;
}

/** One block of an actor's sheet. */
export interface Section {
  /** An NPC's sheet is a single stat block: all but its biography lands in the main tab, in the order of the tabs. */
  tab: "header" | "top" | (typeof TABS)[number];
  order: number;
  /** Attacks and powers open an NPC's stat block while playing, in this order. */
  leads?: number;
  /** The party's stash shows only the sections that say so. */
  inStash?: boolean;
  /** Its HTML, or "" to leave it out. */
  render(view: SheetView): Promise<string> | string;
  /** What `data-action="run" data-run="<name>"` does. Names are shared by all the sections of a ruleset. */
  actions?: Record<string, (click: SheetClick) => unknown>;
}

/** For the `core/partials/button` partial. It shows `text`, or `icon` (Font Awesome) alone with `label` as its name. */
export interface Button {
  run: string;
  label: string;
  text?: string;
  icon?: string;
  primary?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Becomes `data-value`. */
  value?: string;
}

/** A titled block of fields, buttons and plain notes. */
export const block = (
  view: SheetView,
  content: { title?: string; fields?: Field[]; buttons?: Button[]; notes?: { text: string; warning?: boolean }[] },
): Promise<string> =>
  render("core/block", {
    ...content,
    fields: content.fields && fieldViews(content.fields, view.id),
    buttons: view.editable ? content.buttons : undefined,
  });

/** A derived number for the `core/partials/stat` partial, which shows its sum on hover or focus. */
export const stat = (label: string, { value, terms }: Pick<Derived, "value" | "terms">, unit = ""): object => ({
  label,
  value,
  unit,
  sum: describeTerms(terms),
});

declare module "#host/feature.ts" {
  interface Feature {
    sections?: Section[];
  }
}
