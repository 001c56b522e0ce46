import { CHARACTERISTIC_MAX } from "#alpha/data/actor.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { t } from "#host/text.ts";
import type { ActorData, Doubt, Reading } from "#statblocks/common/game.ts";
import { equipmentOf } from "../../paste/gear.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";
import { keepTotals, outOfBounds, poolTotal, type Total } from "#statblocks/common/totals.ts";
import type { AlphaDetails, ParsedAlpha } from "../text/parse.ts";
import { tieOptions } from "./special.ts";
import { tagsIn } from "./damage-tags.ts";
import { powerItem, traitItem } from "./traits.ts";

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

const GEAR = ["alpha-gear", "alpha-consumable", "alpha-magic-item"] as const;

export function alphaReading(parsed: ParsedAlpha, lookup: Lookup): Reading {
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
  const made = [...details.kits, ...details.traits].map((trait, index) =>
    traitItem(trait, lookup, `traits.${index - details.kits.length}`),
  );
  tieOptions(made.flatMap(({ item, options }) => (options ? { item, options } : [])));
  const spells = lookup.catalogue.rejoin(details.spells).map((name) => lookup.item(name, ["alpha-spell"]));
  const { items: gear, money } = equipmentOf(details.equipment, GEAR, lookup);
  const traits = made.map(({ item }) => item);
  const powers = details.powers.flatMap((power) => powerItem(power, [...traits, ...spells], lookup));
  const changes = made.flatMap(({ change }) => change ?? []);
  const { current, scale } = details;
  const data: ActorData = {
    name: block.name ?? "?",
    type: "",
    items: [...made.flatMap(({ item, options = [] }) => [item, ...options]), ...powers, ...spells, ...gear],
    system: {
      characteristics: Object.fromEntries(
        scores.map(({ field, printed, max }) => [field, { value: Math.min(printed ?? 0, max) }]),
      ),
      damageTypes: damageTypesOf(details, changes),
      scale: scale ?? "ningen",
      extra: Boolean(details.facts.extra),
      health: { value: current.pv === undefined ? null : Math.min(current.pv, POOL_MAX) },
      mana: { value: current.pm === undefined ? null : Math.min(current.pm, POOL_MAX) },
    },
  };
  if (details.pe !== null) data.system.pe = details.pe;
  const numbers = [...found, ...outOfBounds([...scores, ...pools])];
  return {
    ...{ data, changes, money, labelOf, account: details },
    doubts: [
      ...numbers.map((doubt) => ({ ...doubt, label: doubt.field && labelOf(doubt.field) })),
      ...made.flatMap(({ doubt }) => doubt ?? []),
    ],
    scores: Object.fromEntries(scores.map(({ field, printed }) => [field, printed ?? 0])),
    keepTotals: () => [...keepTotals(data, scores), ...keepTotals(data, pools)],
  };
}
