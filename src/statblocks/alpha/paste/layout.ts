import { CHARACTERISTICS, type Characteristics, type DamageType, type Scale } from "#alpha/rules/characteristics.ts";
import { SENSES } from "#alpha/rules/parameters.ts";
import { LEVELLED_EFFECTS, TYPED_EFFECTS, type Trait } from "#alpha/rules/traits.ts";
import { t } from "#host/text.ts";
import type { Outline } from "#statblocks/common/post.ts";
import { tagsIn } from "./damage-tags.ts";

export interface TraitFacts {
  name: string;
  effects?: Trait[];
  specialisations?: readonly string[];
  senses?: readonly (typeof SENSES)[number][];
}

export const LISTS = ["unique", "kit", "advantage", "disadvantage", "skill", "spell", "gear"] as const;

export interface AlphaFacts {
  characteristics: Characteristics;
  damageTypes: Record<"F" | "PdF", DamageType>;
  scale: Scale;
  extra?: boolean;
  pe?: number;
  /** By the last word of the list's text key. */
  lists: Partial<Record<(typeof LISTS)[number], TraitFacts[]>>;
}

export const isAmong = (effects: readonly string[], { effect }: Trait): boolean => effects.includes(effect);

const typeName = (type: DamageType | "magic"): string => t(`Alpha.DamageType.${type}`).toLowerCase();

/** "Armadura Extra (corte, fogo)", "Pontos de Vida Extras ×2". A name's own detail, after its colon, comes last. */
function entryOf({ name, effects = [], specialisations = [], senses = [] }: TraitFacts): string {
  const level = effects.find((one) => isAmong(LEVELLED_EFFECTS, one))?.level ?? 1;
  const notes = [
    ...effects.flatMap((one) => (isAmong(TYPED_EFFECTS, one) ? [...(one.damageTypes ?? [])].map(typeName) : [])),
    ...effects.flatMap(({ effect, mode }) =>
      effect !== "specialAttack" ? [] : { melee: "F", ranged: "PdF", any: [] }[mode ?? "any"],
    ),
    ...senses.map((sense) => t(`Alpha.Sense.${sense}`)),
    ...specialisations.filter((one) => !name.includes(one)),
  ];
  const marks = (level > 1 ? ` ×${level}` : "") + (notes.length ? ` (${notes.join(", ")})` : "");
  // "Vulnerabilidade (fogo)" would say its types twice.
  const isTyped = effects.some((one) => isAmong(TYPED_EFFECTS, one));
  const withoutTypes = (all: string, inside: string): string =>
    isTyped && inside.split(",").every((words) => tagsIn(words).length) ? "" : all;
  return name.replace(/ \(([^()]*)\)$/, withoutTypes).replace(/:|$/, (end) => marks + end);
}

/** A 3D&T character as a stat block that `parseAlpha` reads. */
export const alphaOutline = ({ characteristics, damageTypes, scale, extra, pe, lists }: AlphaFacts): Outline => ({
  facts: [
    { label: t("Alpha.Scale.label"), value: scale === "ningen" ? "" : t(`Alpha.Scale.${scale}`) },
    { label: t("Alpha.Paste.Class"), value: extra ? t("Alpha.Paste.Extra") : "" },
    { label: t("Alpha.Paste.Experience"), value: pe ?? 0, labelled: true },
  ],
  scores: CHARACTERISTICS.map((id) => ({
    label: t(`Alpha.Characteristic.${id}`),
    value: characteristics[id],
    note: id === "F" || id === "PdF" ? typeName(damageTypes[id]) : "",
  })),
  ratings: [],
  lists: LISTS.map((id) => {
    const traits = lists[id] ?? [];
    const tall = traits.some(({ name }) => /[:,;.]| e | and /.test(name));
    return { label: t(`Alpha.Paste.List.${id}`), entries: traits.map(entryOf), tall };
  }),
});
