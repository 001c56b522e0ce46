/** A prepared thing is an item that belongs to no character, and that the narrator starts: an encounter, a hazard. */
import type { Data } from "#engine/system.ts";
import { ItemModel } from "#host/data/item.ts";
import { warn } from "#host/notices.ts";
import { featuresOf, rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";

/** Its `description` holds the narrator's notes. A subclass that `holdsRules` gets the sentence editor on its sheet. */
export class PreparedModel extends ItemModel {
  static override holdsRules = false;

  protected override async _preCreate(...args: Parameters<ItemModel["_preCreate"]>): Promise<boolean | void> {
    if (!this.parent.parent) return super._preCreate(...args);
    warn(t("Prepared.NotOnCharacters", { name: this.parent.name }));
    return false;
  }
}

export interface PreparedView {
  item: Item;
  ruleset: Ruleset;
  /** The sheet's element id, for making other ids unique. */
  id: string;
  /** False in a locked compendium too, from which it can still be started. */
  editable: boolean;
  /** Draws the sheet again, if it is still open: for a section whose content comes later. */
  redraw(): void;
  /** Aborted when the sheet closes. */
  closed: AbortSignal;
}

export interface PreparedClick extends PreparedView {
  data: DOMStringMap;
  event: Event;
}

/** One block of a prepared thing's sheet. A control named `system.<path>` is stored as it changes. */
export interface PreparedSection {
  /** Its HTML, or "" to leave it out. */
  render(view: PreparedView): Promise<string> | string;
  /**
   * What `data-action="run" data-run="<name>"` does, once the edits before it are stored. On a sheet that cannot be
   * edited, only a button with `data-reader` works.
   */
  actions?: Record<string, (click: PreparedClick) => unknown>;
  /** Takes a document that was dropped on the sheet, and gives whether it did. `zone` is the nearest `data-drop`. */
  drop?(view: PreparedView, dropped: Actor | Item, zone: string): Promise<boolean> | boolean;
  /** The hooks after which it is drawn again, if it shows more than its item. */
  watches?: readonly string[];
}

export interface PreparedKind {
  /** Its item type is `<game>-<id>`. A shared feature's kind exists in every game. */
  id: string;
  model: typeof PreparedModel;
  /** Of Font Awesome. */
  icon: string;
  /** Its place among the kinds, on the panel. */
  order: number;
  /** The text of its main button. */
  startLabel: TextKey;
  /** Imported when a sheet first opens. They stand above its rules and its notes. */
  sections(): Promise<PreparedSection[]>;
  /** Called only for a narrator. The item may be in a compendium. `options` has the click's `event`, or is a macro's. */
  start(item: Item, options: Data): Promise<unknown>;
  /** What dropping it on the map does, at a point in pixels. Without this, it starts as by its button. */
  startAt?(item: Item, point: { x: number; y: number }): Promise<unknown>;
}

declare module "#host/feature.ts" {
  interface Feature {
    prepared?: PreparedKind[];
  }
}

export const kindsIn = (ruleset: Ruleset | undefined): PreparedKind[] =>
  featuresOf(ruleset)
    .flatMap(({ prepared }) => prepared ?? [])
    .sort((a, b) => a.order - b.order);

export const typeOf = (ruleset: Ruleset, kind: Pick<PreparedKind, "id">): string => `${ruleset.id}-${kind.id}`;

/** The kind of an item or of a compendium's index entry, if it is a prepared thing. */
export function kindOf(item: { type?: string } | null | undefined): PreparedKind | undefined {
  const ruleset = rulesetOf({ type: item?.type ?? "" });
  return ruleset && kindsIn(ruleset).find((kind) => typeOf(ruleset, kind) === item?.type);
}
