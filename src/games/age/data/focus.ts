import { choice, text } from "#host/data/fields.ts";
import { ItemModel, itemsOf } from "#host/data/item.ts";
import type { Field } from "#ui/forms/field.ts";
import { editSource, valueAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { gameIcon } from "#engine/system.ts";
import { fold, t } from "#host/text.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";

/** The focuses that a rule calls for. Rules go by this and never by the name, which users may change. */
export const FOCUS_ROLES = ["none", "initiative", "healing", "perseverance", "spellpower"] as const;
export type FocusRole = (typeof FOCUS_ROLES)[number];

const KNOWN_NAMES: [FocusRole, RegExp][] = [
  ["initiative", /^(iniciativa|initiative)$/],
  ["healing", /^(cura|healing)$/],
  ["perseverance", /^(perseveranca|perseverance)$/],
  ["spellpower", /^(arcanismo|religiao|arcana|arcanism|religion|(arcane|religious) lore)$/],
];

/** The role that a well-known name suggests, in either language. */
export const roleNamed = (name: string): FocusRole =>
  KNOWN_NAMES.find(([, pattern]) => pattern.test(fold(name.trim())))?.[0] ?? "none";

export class FocusModel extends ItemModel {
  /** The attribute that a click on the focus rolls. It can be used with any (C2). */
  declare attribute: Attribute;
  declare role: FocusRole;
  /** Set on compendium focuses, so that compendium weapons and spells can name them. */
  declare key: string;

  static override icon = gameIcon("on-target");
  static override holdsRules = false;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      attribute: choice(ATTRIBUTES, "Age.Attribute", "intelligence"),
      role: choice(FOCUS_ROLES, "Age.FocusRole", "none"),
      key: text(),
    };
  }

  /** What a weapon or spell stores to name this focus. */
  get reference(): string {
    return this.key || (this.parent.id ?? "");
  }

  override get tags(): string[] {
    return [t(`Age.Short.${this.attribute}`)];
  }

  override formField(path: string, field: Field): Field | null {
    return path === "key" ? null : field;
  }

  /** A compendium focus is known by its key, whatever it has been renamed to. */
  override objection(others: Item[]): Refusal | null {
    const same = others.find(({ system }) => this.key && system instanceof FocusModel && system.key === this.key);
    return same ? new Refusal("Age.SameFocus", { name: same.name }) : this.twice(others);
  }

  /** A focus with no role takes one from its name as it is created or renamed, and keeps it from then on. */
  protected override async _preCreate(...args: Parameters<ItemModel["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.role === "none") editSource(this.parent, { "system.role": roleNamed(this.parent.name) });
  }

  protected override async _preUpdate(...args: Parameters<ItemModel["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed] = args;
    const name = valueAt(changed, "name");
    const roleless = this.role === "none" && (valueAt(changed, "system.role") ?? "none") === "none";
    if (roleless && typeof name === "string" && name !== this.parent.name)
      foundry.utils.setProperty(changed, "system.role", roleNamed(name));
  }
}

export const focusesOf = (actor: Actor): FocusModel[] => itemsOf(actor, FocusModel);

/** An actor's focus by its reference, its item id or its role. */
export const findFocus = (actor: Actor, wanted: string | undefined): FocusModel | undefined =>
  wanted && wanted !== "none"
    ? focusesOf(actor).find((focus) => [focus.reference, focus.parent.id, focus.role].includes(wanted))
    : undefined;

/** An actor's focus by name, whatever the case and accents, or else as `findFocus` would. */
export const focusNamed = (actor: Actor, name: string): FocusModel | undefined =>
  focusesOf(actor).find(({ parent }) => fold(parent.name) === fold(name)) ?? findFocus(actor, name);

/** Turns an item's `focus` field into a choice among its owner's focuses. */
export function focusChoice(item: Item, field: Field): Field | null {
  if (!item.actor) return null;
  const options = focusesOf(item.actor).map((focus) => ({ value: focus.reference, label: focus.parent.name }));
  const value = findFocus(item.actor, String(field.value))?.reference;
  // A focus that the owner lacks stays stored, and counts once it is learnt.
  const none = { value: value ? "" : String(field.value), label: t("Age.Test.NoFocus") };
  return { ...field, kind: "select", value: value ?? field.value, options: [none, ...options] };
}
