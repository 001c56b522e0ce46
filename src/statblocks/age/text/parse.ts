import { openBlock, closeBlock, pickCreature, type Account } from "../../text/block.ts";
import { coverage, languageOf, type Scorer } from "../../text/detect.ts";
import { setRatingsAside } from "../../text/facts.ts";
import { readField, type Range, type Reading } from "../../text/field.ts";
import { splitList } from "../../text/list.ts";
import { fold, type Page } from "../../text/page.ts";
import { correction, refuse, type Corrections, type Finding, type Language, type Parsed } from "../../text/result.ts";
import { readAttacks, attackIn, rollAbilities } from "./attacks.ts";
import { focusesIn, focusesBeside, listedFocuses, type Focus } from "./focuses.ts";
import { ABILITIES, GRAMMAR, DIALECT, ROLES, type Ability } from "./grammar.ts";
import { readDamage, type Row } from "./rows.ts";
import { readSections, type Sections } from "./sections.ts";

const RATINGS = ["speed", "health", "defense", "armor"] as const;
const EXTRAS = ["mana", "spellpower", "toughness", "initiative", "penalty", "strain", "conviction"] as const;
const NON_LETHAL = /\b(?:nao.letal|non.?lethal|stun(?:ning)?(?: damage)?\)?$|atordoante)/;
const FOCUS_BONUS = 2;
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

export interface AgeDetails extends Account, Sections, Record<Extra, number | null> {
  language: Language;
  edition: Edition;
  /** The ranges that `corrections.ranges` settled. */
  ranges: Range[];
  /** The first number of "9/15". */
  current: { health?: number; mana?: number };
  /** What stood in brackets after a rating: a second speed, the kind of armour. */
  notes: Partial<Record<Rating | Extra, string>>;
  /** Every focus, with those tied to no ability. */
  focuses: Focus[];
  /** In the order of `value.attacks`. */
  attacks: { range: string | null; note: string; penetrating: boolean; ranged?: boolean; nonLethal?: boolean }[];
}

const SHARED: Ability[] = ["communication", "constitution", "dexterity", "perception", "strength", "willpower"];
const NEEDED: Record<Edition, Ability[]> = {
  "fantasy-age": [...SHARED, "accuracy", "fighting", "intelligence"],
  "dragon-age": [...SHARED, "cunning", "magic"],
  variant: [...SHARED, "intelligence", "magic"],
};

export function settleAttack(
  row: Pick<Row, "name" | "bonus" | "damage">,
  index: number,
  corrections: Corrections | undefined,
  findings: Finding[],
): AgeAttack {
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

export type ParsedAge = Parsed<AgeBlock, AgeDetails, AgeBlock>;

/** Reads one creature's page. */
export function readAgePage(page: Page, corrections?: Corrections): ParsedAge {
  const block = openBlock(page, DIALECT, corrections);
  if ("ok" in block) return block;
  const { numbers, name, spans } = block;
  const has = (field: string): boolean => numbers.pairs.some((pair) => pair.field === field);
  const edition = has("cunning") ? "dragon-age" : has("accuracy") || has("fighting") ? "fantasy-age" : "variant";

  const findings: Finding[] = [];
  const ranges: Range[] = [];
  const read = (field: string): Reading => {
    const reading = readField(numbers, field, GRAMMAR, corrections);
    if (reading.finding) findings.push(reading.finding);
    if (reading.range) ranges.push(reading.range);
    return reading;
  };
  const abilities: AgeBlock["abilities"] = {};
  const focuses: Focus[] = [];
  for (const field of ABILITIES) {
    const { value, finding, notes } = read(field);
    if (value !== undefined) abilities[field] = value;
    else if (!finding && NEEDED[edition].includes(field)) findings.push({ code: "missing", field });
    focuses.push(...focusesIn(notes.join(","), field));
  }

  // The cast: each is set below.
  const ratings = {} as Record<Rating | Extra, number | null>;
  const current: AgeDetails["current"] = {};
  const notes: AgeDetails["notes"] = {};
  for (const field of [...RATINGS, ...EXTRAS]) {
    const reading = read(field);
    ratings[field] = reading.value ?? null;
    if (reading.notes.length) notes[field] = reading.notes.join("; ").replace(/\n+/g, " ");
    if (reading.current !== undefined && (field === "health" || field === "mana")) current[field] = reading.current;
  }
  const { mana, spellpower, toughness, initiative, penalty, strain, conviction, ...printed } = ratings;
  if (toughness !== null && !correction(corrections, "armor")) printed.armor = (printed.armor ?? 0) + toughness;
  // A row of numbers whose header could not be read.
  if (!has("health") && /^\d{1,3}(?:[ |]{1,3}[+-]?\d{1,3}){2,6}[ |]*$/m.test(spans.rest().text))
    for (const field of RATINGS) if (printed[field] === null) findings.push({ code: "missing", field });

  const rows = readAttacks(spans);
  focuses.push(...focusesBeside(spans, numbers.pairs));
  setRatingsAside(spans);
  const { listed, powers } = readSections(spans, block.first);
  for (const { role, page: piece } of block.assigned) {
    const list = ROLES.find((one) => one === role);
    if (list === "attack") rows.push(...attackIn(piece));
    else if (list) listed[list].push(...splitList(piece.text));
  }
  focuses.push(...listedFocuses(listed.focuses));
  rollAbilities(rows, page, (ability, focus = "") => {
    const value = abilities[ability];
    const level = focuses.find((one) => fold(one.name) === fold(focus))?.level;
    return value !== undefined && level ? value + FOCUS_BONUS + level - 1 : value;
  });
  const attacks = rows.map((row, index) => settleAttack(row, index, corrections, findings));
  if (!name) findings.push({ code: "missing", field: "name" });

  const value: AgeBlock = { name: name ?? "", abilities, focuses: {}, ...printed, attacks };
  for (const focus of focuses) if (focus.ability) (value.focuses[focus.ability] ??= []).push(focus.name);
  const { stunts: favouredStunts, talents, spells, contacts, armor, shields } = listed;
  const equipment = [...armor, ...shields, ...listed.attacks, ...listed.equipment];
  const details: AgeDetails = {
    ...closeBlock(block, GRAMMAR, { powers }),
    ...{
      favouredStunts,
      talents,
      spells,
      equipment,
      worn: { armor, shields },
      contacts,
      threat: listed.threat[0] ?? null,
    },
    ...{
      language: languageOf(page),
      edition,
      mana,
      spellpower,
      toughness,
      initiative,
      penalty,
      strain,
      conviction,
      current,
      notes,
      focuses,
      ranges,
    },
    attacks: rows.map(({ range, note, ranged }) => ({
      range,
      note,
      penetrating: /penetra/i.test(note),
      ...(ranged && { ranged }),
      ...(NON_LETHAL.test(fold(note)) && { nonLethal: true }),
    })),
  };
  const [problem, ...more] = findings;
  return problem ? { ...refuse(problem, ...more.slice(0, 100)), draft: value, details } : { ok: true, value, details };
}

/**
 * Reads an AGE stat block. `corrections` takes `name`, an ability, a rating, `mana`, `spellpower`, `block`, `ranges`
 * with its `seed`, `span.<start>.<end>`, and `attacks.0.name`, `.bonus` or `.damage`, where "-" says that there is none.
 */
export function parseAge(text: unknown, corrections?: Corrections): ParsedAge {
  const page = pickCreature(text, DIALECT, corrections);
  return "ok" in page ? page : readAgePage(page, corrections);
}

export const scoreAge: Scorer = (page) => coverage(page, GRAMMAR, NEEDED.variant.length);
