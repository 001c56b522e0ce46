import { openBlock, closeBlock, pickCreature, type Account, type Block } from "../../text/block.ts";
import { coverage, languageOf, type Scorer } from "../../text/detect.ts";
import { setRatingsAside } from "../../text/facts.ts";
import { readField, type Range } from "../../text/field.ts";
import { splitList } from "../../text/list.ts";
import { fold, lineEnd, tidy, type Page, type Span } from "../../text/page.ts";
import { readParagraphs } from "../../text/paragraphs.ts";
import { refuse, type Corrections, type Finding, type Language, type Parsed } from "../../text/result.ts";
import {
  CHARACTERISTICS,
  GRAMMAR,
  SCALES,
  DIALECT,
  TRAITS_IN_PROSE,
  type Characteristic,
  type Scale,
} from "./grammar.ts";
import { headingAt } from "./items.ts";
import { readLists, entriesIn, type Lists } from "./lists.ts";
import { isList, traitsOf, type Trait } from "./trait.ts";
import { readDamageTypes, readExperience, type DamageTypes } from "./values.ts";

export interface AlphaBlock extends Record<Characteristic, number> {
  name: string;
  /** The maximum, when printed. */
  pv?: number;
  pm?: number;
  advantages: string[];
  disadvantages: string[];
  skills: string[];
}

export interface AlphaDetails extends Account {
  language: Language;

  points: number | null;
  scale: Scale | null;
  /** The "Kit:" line as printed, and its entries. */
  kit: string | null;
  kits: Trait[];
  /** The first number of "9/15". */
  current: { pv?: number; pm?: number };
  /** The words in brackets after F and PdF, or on a line of their own, as printed. */
  damageTypes: DamageTypes;
  pe: number | null;
  /** Every trait in text order, with one given as "Raça:" and those whose kind nothing tells. */
  traits: Trait[];
  /** Those of `traits` that the catalogue lacks. */
  unknown: Trait[];
  spells: string[];
  equipment: string[];
  /** The ranges that `corrections.ranges` settled. */
  ranges: Range[];
}

const SCALE_LETTERS: Record<string, Scale> = { n: "ningen", s: "sugoi", k: "kiodai", ki: "kiodai", ka: "kami" };

function scaleIn(folded: string): Scale | null {
  const letters = /(?<![a-z])(n|s|k[ia]?)(?![a-z])/.exec(folded)?.[1] ?? "";
  return SCALES.find((scale) => folded.includes(scale)) ?? SCALE_LETTERS[letters] ?? null;
}

/** Adds the pieces that the user gave a role. */
function addAssigned(lists: Lists, { assigned }: Block): void {
  for (const { role, page } of assigned) {
    if (role === "spells" || role === "equipment") lists[role].push(...splitList(page.text));
    else if (isList(role)) lists.traits.push(...traitsOf(entriesIn(page), role));
  }
}

function powersHeadingAt(folded: string, at: number): number | undefined {
  const heading = headingAt(folded, at);
  return heading?.section === "powers" ? heading.end : undefined;
}

export type ParsedAlpha = Parsed<AlphaBlock, AlphaDetails>;

/** Reads one creature's page. */
export function readAlphaPage(page: Page, corrections?: Corrections): ParsedAlpha {
  const block = openBlock(page, DIALECT, corrections);
  if ("ok" in block) return block;
  const { numbers, title, name, spans } = block;
  const printed = new Set(numbers.pairs.map((pair) => pair.field));
  if ((printed.has("power") || printed.has("actionPoints")) && !printed.has("F") && !printed.has("PdF"))
    return refuse({ code: "other-edition" });

  const findings: Finding[] = [];
  const draft: Partial<AlphaBlock> = name ? { name } : {};
  const current: AlphaDetails["current"] = {};
  const damageTypes: AlphaDetails["damageTypes"] = { F: [], PdF: [] };
  const ranges: Range[] = [];
  const remarks = [printed.has("power") && "power", printed.has("actionPoints") && "actionPoints"].flatMap((field) =>
    numbers.pairs.filter((pair) => pair.field === field).map(({ start, end }) => tidy(page.text.slice(start, end))),
  );
  for (const field of [...CHARACTERISTICS, "pv", "pm"] as const) {
    const pool = field === "pv" || field === "pm";
    const follows = pool ? ranges.find((range) => range.field === "R") : undefined;
    const reading = readField(numbers, field, GRAMMAR, corrections, follows);
    if (reading.value !== undefined) draft[field] = reading.value;
    else if (reading.finding || !pool) findings.push(reading.finding ?? { code: "missing", field });
    if (reading.range) ranges.push(reading.range);
    if (pool && reading.current !== undefined) current[field] = reading.current;
    const notes = splitList(reading.notes.join(",").replace(/\/|\s(?:ou|or)\s/gi, ","));
    const types = field === "F" || field === "PdF" ? notes.filter((note) => !/\d|^(?:f|pdf)$/i.test(note)) : [];
    if (field === "F" || field === "PdF") damageTypes[field] = types;
    const others = notes.filter((note) => !types.includes(note) && fold(note) !== fold(field));
    if (others.length) remarks.push(`${pool ? field.toUpperCase() : field}: ${others.join(", ")}`);
  }
  if (!name) findings.push({ code: "missing", field: "name" });

  if (title?.suffix) spans.claim(title.suffix, "field");
  const labelled = readDamageTypes(spans, !draft.F && Boolean(draft.PdF));
  for (const id of ["F", "PdF"] as const) damageTypes[id] = [...new Set([...damageTypes[id], ...labelled[id]])];
  const pe = readExperience(spans, Math.min(block.first, title ? lineEnd(page.text, title.end) : 0));
  setRatingsAside(spans);
  const lists = readLists(spans, block.first);
  const powers = readParagraphs(spans, block.first, (folded, at) => Boolean(headingAt(folded, at)), powersHeadingAt);
  addAssigned(lists, block);
  if (lists.overflow) findings.push({ code: "too-many" });
  const traits = lists.traits.filter(({ list }) => list !== "kit");
  const named = (...kinds: Trait["kind"][]): string[] =>
    traits.filter(({ kind, list }) => kinds.includes(kind) && list !== "unique").map((trait) => trait.name);
  draft.advantages = named("advantage", "unique", "kit");
  draft.disadvantages = named("disadvantage");
  draft.skills = named("skill");

  const held = new Set(traits.map((trait) => trait.name));
  function* findTraits(folded: string): Generator<Span> {
    for (const found of TRAITS_IN_PROSE.all(folded)) if (!held.has(found.key)) yield found;
  }
  const suffix = title?.suffix ? page.folded.slice(title.suffix.start, title.suffix.end) : "";
  const total = fold(lists.fields.points ?? "") || suffix;
  const points = /\d{1,4}/.exec(total);
  const details: AlphaDetails = {
    ...closeBlock(block, GRAMMAR, { remarks, powers, findTraits }),
    language: languageOf(page),
    points: points ? Number(points[0]) : null,
    scale: scaleIn(fold(lists.fields.scale ?? "")) ?? scaleIn(total),
    kit: lists.kit.join(", ") || null,
    kits: lists.traits.filter(({ list }) => list === "kit"),
    current,
    damageTypes,
    pe,
    traits,
    unknown: traits.filter((trait) => !trait.known),
    spells: lists.spells,
    equipment: lists.equipment,
    ranges,
  };
  const [problem, ...more] = findings;
  // With no finding, the name and all five characteristics are in the draft.
  return problem ? { ...refuse(problem, ...more), draft, details } : { ok: true, value: draft as AlphaBlock, details };
}

/**
 * Reads a 3D&T Alpha stat block. `corrections` takes `name`, `F`, `H`, `R`, `A`, `PdF`, `pv`, `pm`, `block`, `ranges`
 * with its `seed`, and `span.<start>.<end>`.
 */
export function parseAlpha(text: unknown, corrections?: Corrections): ParsedAlpha {
  const page = pickCreature(text, DIALECT, corrections);
  return "ok" in page ? page : readAlphaPage(page, corrections);
}

export const scoreAlpha: Scorer = (page) => coverage(page, GRAMMAR, CHARACTERISTICS.length);
