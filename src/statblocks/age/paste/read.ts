import { ageData } from "#age/data/actor.ts";
import { ATTRIBUTES, ATTRIBUTE_MAX, isAttribute, type Size } from "#age/rules/attributes.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { fold, t } from "#host/text.ts";
import { ownItem, type ItemData } from "#statblocks/common/catalogue.ts";
import type { ActorData, Doubt, Reading } from "#statblocks/common/game.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";
import { keepTotals, outOfBounds, poolTotal, tryOut, type Total } from "#statblocks/common/totals.ts";
import { mapAge, type Change, type MappedAge } from "../text/map.ts";
import type { ParsedAge } from "../text/parse.ts";
import { ourStunt } from "../text/stunts.ts";
import { itemsOfBlock } from "./items.ts";
import { attackDoubts, keepAttacks, weaponOf, type Attack } from "./weapons.ts";
import { wornOf } from "./worn.ts";

const LABELS: Record<string, TextKey> = {
  name: "Sheet.Name",
  health: "Age.Health",
  mana: "Age.Mana",
  defense: "Age.Defense",
  armor: "Age.Reduction",
  speed: "Age.Speed",
  spellpower: "Age.Spellpower",
  initiative: "Age.Turn.Initiative",
  penalty: "Age.Paste.Ability.penalty",
  strain: "Age.Paste.Ability.strain",
  conviction: "Age.Paste.Ability.conviction",
  toughness: "Age.Paste.Ability.toughness",
  accuracy: "Age.Paste.Ability.accuracy",
  fighting: "Age.Paste.Ability.fighting",
  cunning: "Age.Paste.Ability.cunning",
};

const SIZES: [Size, RegExp][] = [
  ["small", /^(?:pequen|small)/],
  ["large", /^(?:grande|large)/],
  ["huge", /^(?:imens|enorme|huge)/],
];

/** Ratings of other AGE games that a sheet of ours has no place for. */
const UNUSED = ["initiative", "penalty", "strain", "conviction"] as const;
const SWIMMING = /\b(?:swim|nado|natacao|nadando)/;

/** Printed stunts by our names, and those that the catalogue lacks. */
function favouritesIn(printed: readonly string[], { catalogue }: Lookup): { favourites: string[]; strange: string[] } {
  const favourites = printed.map((one) => {
    const name = one.replace(/ ?\([^()]*\)$/, "");
    return catalogue.find(name, "age-stunt")?.name ?? ourStunt(name) ?? name;
  });
  return { favourites, strange: favourites.filter((name) => !catalogue.find(name, "age-stunt")) };
}

function labelOf(field: string, attacks: Attack[] = []): string {
  const [, index, last] = field.split(".");
  const part = (["name", "bonus", "damage"] as const).find((one) => one === last);
  if (!part) return isAttribute(field) ? t(`Age.Attribute.${field}`) : LABELS[field] ? t(LABELS[field]) : field;
  return t(`Age.Paste.Attack.${part}`, { name: attacks[Number(index)]?.name || `#${Number(index) + 1}` });
}

const describe = ({ code, field, from, to }: Change): string =>
  t(`Age.Paste.Change.${code}`, {
    label: labelOf(code === "focus-kept" ? String(from) : field),
    from: from ?? "",
    to: code === "renamed" ? labelOf(String(to)) : (to ?? ""),
  });

function totalsOf({ totals }: MappedAge): Total[] {
  const rating = (name: string, max: number): Omit<Total, "field" | "label" | "printed"> => ({
    shown: `${name}.value`,
    stored: `${name}.override`,
    min: 0,
    max,
  });
  return Object.entries({
    health: poolTotal("health", 1, POOL_MAX),
    mana: poolTotal("mana", 0, POOL_MAX),
    defense: rating("defense", 99),
    armor: rating("reduction", 99),
    speed: rating("speed", 999),
    spellpower: rating("spellpower", 99),
  }).map(([field, total]) => ({ ...total, field, label: labelOf(field), printed: totals[field as "health"] }));
}

const attributeTotals = ({ attributes }: MappedAge): Total[] =>
  ATTRIBUTES.map((field) => {
    const path = `attributes.${field}.value`;
    const printed = attributes[field];
    return { field, label: labelOf(field), printed, shown: path, stored: path, min: 0, max: ATTRIBUTE_MAX };
  });

/** Settles what the printed totals rest on: attributes, load, and the RD that no armour explains. */
function keepBody(data: ActorData, mapped: MappedAge): string[] {
  const changes = keepTotals(data, attributeTotals(mapped));
  const { load, reduction } = ageData(tryOut(data));
  const natural = Math.min(99, (mapped.totals.armor ?? 0) - reduction.value);
  if (natural > 0) data.system.reduction = { natural };
  if (load.state !== "overloaded") return changes;
  for (const { system } of data.items) if ("weight" in system) system.count = 0;
  return [...changes, t("Age.Paste.Change.weightless")];
}

export function ageReading(parsed: ParsedAge, lookup: Lookup): Reading {
  const block = parsed.ok ? parsed.value : parsed.draft;
  const { details } = parsed;
  const found: Doubt[] = parsed.ok ? [] : parsed.problems;
  if (!block || !details) return { doubts: found };

  const { value: mapped, changes: mapping } = mapAge(block, details);
  const totals = totalsOf(mapped);
  const doubts = [...found, ...outOfBounds(totals), ...mapped.attacks.flatMap(attackDoubts)];
  const inDoubt = (name: string): boolean => doubts.some(({ field }) => field?.startsWith(name));
  const changes = [
    ...mapping.filter(({ field }) => !inDoubt(field)).map(describe),
    ...details.focuses.filter(({ level }) => level > 1).map(({ name }) => t("Age.Paste.Change.level", { name })),
  ];

  const { items, money } = itemsOfBlock(mapped, details, lookup);
  const weapons = new Map<ItemData, Attack>();
  for (const [index, attack] of mapped.attacks.entries()) {
    if (inDoubt(`attacks.${index}.`)) continue;
    const { name, bonus, damage } = attack;
    const { note = "", ranged, nonLethal } = details.attacks[index] ?? {};
    if (nonLethal) changes.push(t("Age.Paste.Change.nonLethal", { name }));
    if (bonus !== null) weapons.set(weaponOf({ ...attack, ranged, nonLethal }, note, lookup.catalogue), attack);
    else {
      items.push(ownItem(name, "age-talent", `${damage ?? ""} ${note}`));
      changes.push(t("Age.Paste.Change.noRoll", { name }));
    }
  }
  const { favouredStunts, threat, current, facts, notes, toughness } = details;
  const worn = wornOf(details, mapped.totals, lookup);
  const { favourites, strange } = favouritesIn(favouredStunts, lookup);
  const story = strange.length ? [`${t("Age.Paste.Favoured")}: ${favouredStunts.join(", ")}`] : [];
  if (strange.length) changes.push(t("Age.Paste.Change.stunts", { names: strange.join(", ") }));
  const unused = UNUSED.flatMap((field) => (details[field] === null ? [] : [[field, details[field]] as const]));
  for (const [field, value] of unused)
    changes.push(t("Age.Paste.Change.noted", { label: labelOf(field), value: value ?? "" }));
  const remarks = Object.entries({ ...notes, ...Object.fromEntries(unused) }).map(
    ([field, note]) => `${labelOf(field)}: ${note}`,
  );
  if (toughness !== null) changes.push(t("Age.Paste.Change.toughness", { toughness }));
  const size = fold(facts.size ?? "");
  const data: ActorData = {
    name: mapped.name || "?",
    type: "",
    items: [...weapons.keys(), ...worn.items, ...items],
    system: {
      attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, { value: mapped.attributes[id] }])),
      concept: threat ? t("Age.Paste.Threat", { threat: threat.toLowerCase() }) : "",
      size: SIZES.find(([, pattern]) => pattern.test(size))?.[0] ?? "medium",
      extra: Boolean(facts.extra),
      swims: Boolean(facts.swims) || SWIMMING.test(fold(notes.speed ?? "")),
      favourites,
      health: { value: current.health === undefined ? null : Math.min(current.health, POOL_MAX) },
      mana: { value: current.mana === undefined ? null : Math.min(current.mana, POOL_MAX) },
    },
  };
  function keepAll(): string[] {
    const kept = [...keepBody(data, mapped), ...keepTotals(data, totals)];
    keepAttacks(data, weapons);
    return kept;
  }
  const named = doubts.map((doubt) => ({ ...doubt, label: doubt.field && labelOf(doubt.field, mapped.attacks) }));
  return {
    data,
    doubts: [...named, ...worn.doubts],
    changes,
    story,
    notes: remarks,
    money,
    labelOf,
    account: details,
    scores: mapped.attributes,
    keepTotals: keepAll,
  };
}
