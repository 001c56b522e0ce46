import { openBlock } from "../../text/block.ts";
import { coverage, languageOf, type Scorer } from "../../text/detect.ts";
import { readField } from "../../text/numbers.ts";
import { slicePage, withoutSpans } from "../../text/page.ts";
import { correction, refuse, type Corrections, type Finding, type Language, type Parsed } from "../../text/result.ts";
import { readAttacks } from "./attacks.ts";
import { ABILITIES, GRAMMAR, TITLES, type Ability } from "./grammar.ts";
import { readDamage, type Row } from "./rows.ts";
import { focusesIn, readSections, type Focus, type Sections } from "./sections.ts";

const RATINGS = ["speed", "health", "defense", "armor"] as const;
const EXTRAS = ["mana", "spellpower"] as const;
type Rating = (typeof RATINGS)[number];
type Extra = (typeof EXTRAS)[number];

export interface AgeAttack {
  name: string;
  /** Null where the block says that there is no roll, or no damage. */
  bonus: number | null;
  damage: string | null;
}

/** A block as printed. A rating that it does not give is null. */
export interface AgeBlock extends Record<Rating, number | null> {
  name: string;
  abilities: Partial<Record<Ability, number>>;
  focuses: Partial<Record<Ability, string[]>>;
  attacks: AgeAttack[];
}

/** Which set of abilities a block has: with Accuracy and Fighting, with Cunning, or ours. */
export type Edition = "fantasy-age" | "dragon-age" | "variant";

export interface AgeDetails extends Sections, Record<Extra, number | null> {
  language: Language;
  edition: Edition;
  /** Other lines that could be the name. */
  otherNames: string[];
  /** The first number of "9/15". */
  current: { health?: number; mana?: number };
  /** What stood in brackets after a rating: a second speed, the kind of armour. */
  notes: Partial<Record<Rating | Extra, string>>;
  /** Every focus, with those tied to no ability. */
  focuses: Focus[];
  /** In the order of `value.attacks`. */
  attacks: { range: string | null; note: string; penetrating: boolean }[];
}

const SHARED: Ability[] = ["communication", "constitution", "dexterity", "perception", "strength", "willpower"];
const NEEDED: Record<Edition, Ability[]> = {
  "fantasy-age": [...SHARED, "accuracy", "fighting", "intelligence"],
  "dragon-age": [...SHARED, "cunning", "magic"],
  variant: [...SHARED, "intelligence", "magic"],
};

function settleAttack(row: Row, index: number, corrections: Corrections | undefined, findings: Finding[]): AgeAttack {
  const settle = <Value>(
    key: string,
    printed: Value | undefined,
    read: (text: string) => Value | null,
  ): Value | null => {
    const field = `attacks.${index}.${key}`;
    const corrected = correction(corrections, field);
    if (corrected === "-" && key !== "name") return null;
    const value = corrected === undefined ? printed : (read(corrected) ?? undefined);
    if (value === undefined) findings.push({ code: corrected ? "invalid" : "missing", field });
    return value ?? null;
  };
  return {
    name: settle("name", row.name || undefined, (text) => text) ?? "",
    bonus: settle("bonus", row.bonus, (text) => (/^[+-]?\d{1,3}$/.test(text) ? Number(text) : null)),
    damage: settle("damage", row.damage, readDamage),
  };
}

/**
 * Reads an AGE stat block. `corrections` takes `name`, an ability, a rating, `mana`, `spellpower`, `block`, and
 * `attacks.0.name`, `.bonus` or `.damage`, where "-" says that there is none.
 */
export function parseAge(text: unknown, corrections?: Corrections): Parsed<AgeBlock, AgeDetails, AgeBlock> {
  const block = openBlock(text, GRAMMAR, TITLES, corrections);
  if ("ok" in block) return block;
  const { numbers, title, name } = block;
  const has = (field: Ability): boolean => numbers.pairs.some((pair) => pair.field === field);
  const edition = has("cunning") ? "dragon-age" : has("accuracy") || has("fighting") ? "fantasy-age" : "variant";

  const findings: Finding[] = [];
  const abilities: AgeBlock["abilities"] = {};
  const focuses: Focus[] = [];
  for (const field of ABILITIES) {
    const { value, finding, notes } = readField(numbers, field, GRAMMAR, corrections);
    if (value !== undefined) abilities[field] = value;
    else if (finding || NEEDED[edition].includes(field)) findings.push(finding ?? { code: "missing", field });
    focuses.push(...focusesIn(notes.join(","), field));
  }

  const ratings: Record<Rating | Extra, number | null> = {
    speed: null,
    health: null,
    defense: null,
    armor: null,
    mana: null,
    spellpower: null,
  };
  const current: AgeDetails["current"] = {};
  const notes: AgeDetails["notes"] = {};
  for (const field of [...RATINGS, ...EXTRAS]) {
    const reading = readField(numbers, field, GRAMMAR, corrections);
    ratings[field] = reading.value ?? null;
    if (reading.finding) findings.push(reading.finding);
    if (reading.notes.length) notes[field] = reading.notes.join("; ").replace(/\n+/g, " ");
    if (reading.current !== undefined && (field === "health" || field === "mana")) current[field] = reading.current;
  }

  // A row of numbers whose header could not be read.
  if (
    !numbers.pairs.some((pair) => pair.field === "health") &&
    /^\d{1,3}(?:[ |]{1,3}\d{1,3}){2,4}$/m.test(block.rest.text)
  )
    for (const field of RATINGS) if (ratings[field] === null) findings.push({ code: "missing", field });

  const first = numbers.pairs[0]?.start ?? 0;
  const { rows, spans } = readAttacks(block.rest);
  const attacks = rows.map((row, index) => settleAttack(row, index, corrections, findings));
  const sections = readSections(slicePage(withoutSpans(block.rest, spans), first));
  focuses.push(...sections.focuses);
  if (!name) findings.push({ code: "missing", field: "name" });

  const { mana, spellpower, ...printed } = ratings;
  const value: AgeBlock = { name: name ?? "", abilities, focuses: {}, ...printed, attacks };
  for (const focus of focuses) if (focus.ability) (value.focuses[focus.ability] ??= []).push(focus.name);
  const details: AgeDetails = {
    ...sections,
    language: languageOf(block.page),
    edition,
    otherNames: title?.alternatives ?? [],
    mana,
    spellpower,
    current,
    notes,
    focuses,
    attacks: rows.map(({ range, note }) => ({ range, note, penetrating: /penetra/i.test(note) })),
  };
  const [problem, ...more] = findings;
  return problem ? { ...refuse(problem, ...more.slice(0, 100)), draft: value, details } : { ok: true, value, details };
}

export const scoreAge: Scorer = (page) => coverage(page, GRAMMAR, NEEDED.variant.length);
