import { POOL_MAX } from "../../../core/data/fields.ts";
import { ownItem } from "../../paste/catalogue.ts";
import type { ActorData, Doubt, PasteGame } from "../../paste/game.ts";
import { keepTotals, outOfBounds, poolTotal, type Total } from "../../paste/totals.ts";
import { t } from "../../../core/text.ts";
import { correction } from "../../text/result.ts";
import { CHARACTERISTIC_MAX } from "../../../alpha/data/actor.ts";
import { CHARACTERISTICS } from "../../../alpha/rules/characteristics.ts";
import { parseAlpha, type AlphaDetails } from "../text/parse.ts";
import { tagsIn, traitItem } from "./traits.ts";

const LABELS: Record<string, TextKey> = {
  name: "Sheet.Name",
  pv: "Alpha.Health",
  pm: "Alpha.Mana",
  ...Object.fromEntries(CHARACTERISTICS.map((id) => [id, `Alpha.Characteristic.${id}` as const])),
};

const labelOf = (field: string): string => (LABELS[field] ? t(LABELS[field]) : field);

/** A sheet holds one damage type for each of F and PdF: the first printed that it knows. */
function damageTypesOf({ damageTypes }: AlphaDetails, changes: string[]): Record<string, string> {
  const entries = Object.entries(damageTypes).flatMap(([id, printed]) => {
    const [type] = tagsIn(printed.join()).filter((tag) => tag !== "magic");
    const slots = { label: labelOf(id), words: printed.join(", ") };
    if (printed.length && !type) changes.push(t("Alpha.Paste.NoType", slots));
    else if (type && printed.length > 1)
      changes.push(t("Alpha.Paste.OneType", { ...slots, type: t(`Alpha.DamageType.${type}`) }));
    return type ? [[id, type] as const] : [];
  });
  return Object.fromEntries(entries);
}

export const readAlpha: PasteGame["read"] = (text, corrections, type, catalogue) => {
  const parsed = parseAlpha(text, corrections);
  const block = parsed.ok ? parsed.value : parsed.draft;
  const { details } = parsed;
  const found: Doubt[] = parsed.ok ? [] : parsed.problems;
  if (!block || !details) return { doubts: found };

  const scores = CHARACTERISTICS.map((field): Total => {
    const [path, label] = [`characteristics.${field}.value`, labelOf(field)];
    return { field, label, printed: block[field], shown: path, stored: path, min: 0, max: CHARACTERISTIC_MAX };
  });
  const pools: Total[] = [
    { field: "pv", label: labelOf("pv"), printed: block.pv, ...poolTotal("health", 1, POOL_MAX) },
    { field: "pm", label: labelOf("pm"), printed: block.pm, ...poolTotal("mana", 0, POOL_MAX) },
  ];
  const made = [
    ...details.traits.map((trait, i) =>
      traitItem(trait, catalogue, `traits.${i}`, correction(corrections, `traits.${i}`)),
    ),
    ...catalogue.rejoin(details.spells).map((name) => {
      const item = catalogue.find(name, "alpha-spell");
      return { item: item ?? ownItem(name, "alpha-spell"), known: Boolean(item), doubt: undefined, change: undefined };
    }),
  ];
  const changes = made.flatMap(({ change }) => change ?? []);
  const { current, equipment, kit, scale } = details;
  const data: ActorData = {
    name: block.name ?? "?",
    type,
    items: made.map(({ item }) => item),
    system: {
      characteristics: Object.fromEntries(
        scores.map(({ field, printed, max }) => [field, { value: Math.min(printed ?? 0, max) }]),
      ),
      damageTypes: damageTypesOf(details, changes),
      scale: scale ?? "ningen",
      concept: kit ?? "",
      health: { value: current.pv === undefined ? null : Math.min(current.pv, POOL_MAX) },
      mana: { value: current.pm === undefined ? null : Math.min(current.pm, POOL_MAX) },
    },
  };
  const numbers = [...found, ...outOfBounds([...scores, ...pools])];
  return {
    data,
    doubts: [
      ...numbers.map((doubt) => ({ ...doubt, label: doubt.field && labelOf(doubt.field) })),
      ...made.flatMap(({ doubt }) => doubt ?? []),
    ],
    changes: [...changes, ...keepTotals(data, scores), ...keepTotals(data, pools)],
    unknown: made.filter(({ known }) => !known).map(({ item }) => item.name),
    story: equipment.length ? [`${t("Alpha.Paste.Equipment")}: ${equipment.join(", ")}`] : [],
  };
};
