/** C4, C5: what one character's points come to, against its own budget or the world's. */
import { asPossession, grantedOf, type ItemSource } from "#engine/grants/read.ts";
import { contextAlone } from "#engine/powers/held.ts";
import type { Phrase } from "#engine/text.ts";
import { statsFrom, type AlphaCharacter } from "#alpha/character/rules/character.ts";
import { spellObjections } from "#alpha/character/rules/mana.ts";
import { auditPoints, type PurchaseKind, type AuditInput, type Audit } from "#alpha/rules/points.ts";
import { isOption, optionCosts } from "./options.ts";
import { pointsFor } from "./purchases.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

export const BUDGET_MAX = { points: 60, disadvantageLimit: 20 } as const;

/** A null stands for the world's value. */
export type Budget = Record<keyof typeof BUDGET_MAX, number | null>;

/** A kit counts among the advantages. */
const KINDS: Record<string, PurchaseKind> = {
  "alpha-advantage": "advantage",
  "alpha-kit": "advantage",
  "alpha-disadvantage": "disadvantage",
  "alpha-unique": "unique",
  "alpha-skill": "skill",
};

export function withOwnBudget({ system }: AlphaCharacter, settings: RuleSettings): RuleSettings {
  const { budget } = system as { budget?: Budget };
  return {
    ...settings,
    points: budget?.points ?? settings.points,
    disadvantageLimit: budget?.disadvantageLimit ?? settings.disadvantageLimit,
  };
}

/** It came with another of the character's items. */
export function isFree({ items }: AlphaCharacter, item: ItemSource): boolean {
  const { by, bought } = grantedOf(item);
  return !bought && by.some(({ id }) => items.some((one) => one.id === id));
}

const listedCost = (self: AlphaCharacter, item: ItemSource): number =>
  isFree(self, item) ? 0 : (pointsFor(self, item) ?? Number(item.system.cost ?? 0));

/**
 * A trait's points for a character, whose other traits may make it cheaper or dearer. One that is not among `items` is
 * priced as the next to come. Each kit costs a point more for each kit before it.
 */
export function costFor(self: AlphaCharacter, item: ItemSource, items: readonly ItemSource[]): number {
  const all = (): readonly ItemSource[] => (items.includes(item) ? items : [...items, item]);
  if (isOption(item)) return optionCosts(all(), (one) => listedCost(self, one)).get(item) ?? 0;
  const isBoughtKit = (one: ItemSource): boolean => one.type === "alpha-kit" && !isFree(self, one);
  return listedCost(self, item) + (isBoughtKit(item) ? all().filter(isBoughtKit).indexOf(item) : 0);
}

/** What the audit counts for an item. A skill that lists specialisations is only those. */
export function purchasesOf(
  self: AlphaCharacter,
  item: ItemSource,
  items: readonly ItemSource[],
): NonNullable<AuditInput["items"]> {
  const [kind, { specialisations }] = [KINDS[item.type], item.system];
  if (!kind) return [];
  return Array.isArray(specialisations) && specialisations.length && !isFree(self, item)
    ? specialisations.map(() => ({ kind: "specialisation" }))
    : [{ kind, cost: costFor(self, item, items) }];
}

/** Points are spent on the stored values, never on what effects add. */
export function auditOf(self: AlphaCharacter, items: readonly ItemSource[], settings: RuleSettings): Audit {
  const { characteristics, earned } = self.system;
  const stats = statsFrom((id) => characteristics[id].value);
  const purchases = items.flatMap((item) => purchasesOf(self, item, items));
  return auditPoints({ stats, items: purchases, earned, player: self.hero }, withOwnBudget(self, settings));
}

/** What would stop a character from casting a spell that is not yet theirs. */
export const whyNotCast = (self: AlphaCharacter, spell: ItemSource): Phrase | undefined =>
  spellObjections(
    VOCABULARY,
    contextAlone({ ...self, items: [...self.items, asPossession(spell)] }, "use", { item: spell._id }),
  )[0];
