import type { Outline } from "#statblocks/common/post.ts";
import { t } from "#host/text.ts";
import { ATTRIBUTES, type Attribute, type Size } from "#age/rules/attributes.ts";

/** The ratings that a block prints beside its pools, with their text keys. */
export const RATINGS = {
  defense: "Age.Defense",
  reduction: "Age.Reduction",
  speed: "Age.Speed",
  spellpower: "Age.Spellpower",
} as const;

const LISTS = ["focuses", "talents", "spells", "stunts", "equipment", "contacts", "harm"] as const;

export interface AgeFacts extends Record<keyof typeof RATINGS, number> {
  attributes: Record<Attribute, number>;
  size: Size;
  extra: boolean;
  swims: boolean;
  attacks: { name: string; bonus: number; damage: string; reach: string }[];
  /** Names, by the last word of the list's text key. */
  lists: Partial<Record<(typeof LISTS)[number], string[]>>;
}

/** An AGE character as a stat block that `parseAge` reads. */
export function ageOutline(facts: AgeFacts): Outline {
  const attacks = facts.attacks.map(({ name, bonus, damage, reach }) => {
    const range = reach && ` (${t("Age.Paste.Range")} ${reach})`;
    return `${name}: ${bonus < 0 ? "" : "+"}${bonus}, ${damage || t("Age.Paste.NoDamage")}${range}`;
  });
  return {
    facts: [
      { label: t("Age.Size.label"), value: facts.size === "medium" ? "" : t(`Age.Size.${facts.size}`) },
      { label: t("Age.Paste.Class"), value: facts.extra ? t("Age.Extra") : "" },
      { label: t("Age.Swims"), value: facts.swims ? t("Age.Paste.Yes") : "", labelled: true },
    ],
    scores: ATTRIBUTES.map((id) => ({ label: t(`Age.Attribute.${id}`), value: facts.attributes[id] })),
    ratings: Object.entries(RATINGS).map(([id, key]) => ({ label: t(key), value: facts[id as keyof typeof RATINGS] })),
    lists: [
      { label: t("Age.Paste.List.attacks"), entries: attacks, tall: true },
      ...LISTS.map((id) => ({ label: t(`Age.Paste.List.${id}`), entries: facts.lists[id] ?? [] })),
    ],
  };
}
