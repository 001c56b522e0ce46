import { openBlock } from "../../text/block.ts";
import { coverage, languageOf, type Scorer } from "../../text/detect.ts";
import { readField } from "../../text/numbers.ts";
import { fold, splitList } from "../../text/page.ts";
import { refuse, type Corrections, type Finding, type Language, type Parsed } from "../../text/result.ts";
import type { TraitKind } from "./catalogue.ts";
import { CHARACTERISTICS, GRAMMAR, SCALES, TITLES, type Characteristic, type Scale } from "./grammar.ts";
import { readLists, type Trait } from "./lists.ts";

export interface AlphaBlock extends Record<Characteristic, number> {
  name: string;
  /** The maximum, when printed. */
  pv?: number;
  pm?: number;
  advantages: string[];
  disadvantages: string[];
  skills: string[];
}

export interface AlphaDetails {
  language: Language;
  /** Other lines that could be the name. */
  otherNames: string[];
  points: number | null;
  scale: Scale | null;
  kit: string | null;
  /** The first number of "9/15". */
  current: { pv?: number; pm?: number };
  /** The words in brackets after F and PdF, as printed. */
  damageTypes: { F: string[]; PdF: string[] };
  /** Every trait in text order, with one given as "Raça:" and those whose kind nothing tells. */
  traits: Trait[];
  /** Those of `traits` that the catalogue lacks. */
  unknown: Trait[];
  spells: string[];
  equipment: string[];
  /** Powers and description. */
  prose: string;
}

const SCALE_LETTERS: Record<string, Scale> = { n: "ningen", s: "sugoi", k: "kiodai", ki: "kiodai", ka: "kami" };

function scaleIn(folded: string): Scale | null {
  const letters = /(?<![a-z])(n|s|k[ia]?)(?![a-z])/.exec(folded)?.[1] ?? "";
  return SCALES.find((scale) => folded.includes(scale)) ?? SCALE_LETTERS[letters] ?? null;
}

/** Reads a 3D&T Alpha stat block. `corrections` takes `name`, `F`, `H`, `R`, `A`, `PdF`, `pv`, `pm` and `block`. */
export function parseAlpha(text: unknown, corrections?: Corrections): Parsed<AlphaBlock, AlphaDetails> {
  const block = openBlock(text, GRAMMAR, TITLES, corrections);
  if ("ok" in block) return block;
  const { numbers, title, name } = block;
  const printed = new Set(numbers.pairs.map((pair) => pair.field));
  if ((printed.has("power") || printed.has("actionPoints")) && !printed.has("F") && !printed.has("PdF"))
    return refuse({ code: "other-edition" });

  const findings: Finding[] = [];
  const draft: Partial<AlphaBlock> = name ? { name } : {};
  const current: AlphaDetails["current"] = {};
  const damageTypes: AlphaDetails["damageTypes"] = { F: [], PdF: [] };
  for (const field of [...CHARACTERISTICS, "pv", "pm"] as const) {
    const reading = readField(numbers, field, GRAMMAR, corrections);
    const pool = field === "pv" || field === "pm";
    if (reading.value !== undefined) draft[field] = reading.value;
    else if (reading.finding || !pool) findings.push(reading.finding ?? { code: "missing", field });
    if (pool && reading.current !== undefined) current[field] = reading.current;
    if (field === "F" || field === "PdF")
      damageTypes[field] = splitList(reading.notes.join(",").replace(/\/|\s(?:ou|or)\s/gi, ",")).filter(
        (type) => !/\d|^(?:f|pdf)$/i.test(type),
      );
  }
  if (!name) findings.push({ code: "missing", field: "name" });

  const first = numbers.pairs[0]?.start ?? 0;
  const { traits, fields, prose, overflow } = readLists(block.rest, Math.min(first, title?.start ?? 0), first);
  if (overflow) findings.push({ code: "too-many" });
  const named = (...kinds: TraitKind[]): string[] =>
    traits.filter(({ kind, list }) => kind && kinds.includes(kind) && list !== "unique").map((trait) => trait.name);
  draft.advantages = named("advantage", "unique");
  draft.disadvantages = named("disadvantage");
  draft.skills = named("skill");

  const total = fold(fields.points ?? "") || (title?.suffix ?? "");
  const points = /\d{1,4}/.exec(total);
  const details: AlphaDetails = {
    language: languageOf(block.page),
    otherNames: title?.alternatives ?? [],
    points: points ? Number(points[0]) : null,
    scale: scaleIn(fold(fields.scale ?? "")) ?? scaleIn(total),
    kit: fields.kit || null,
    current,
    damageTypes,
    traits,
    unknown: traits.filter((trait) => !trait.known),
    spells: splitList(fields.spells?.replace(/(?<!,)\n/g, ",") ?? ""),
    equipment: splitList(fields.equipment?.replace(/(?<!,)\n/g, ",") ?? ""),
    prose: prose.filter((line) => !/^(?:nome|name) ?:/i.test(line)).join("\n"),
  };
  const [problem, ...more] = findings;
  // With no finding, the name and all five characteristics are in the draft.
  return problem ? { ...refuse(problem, ...more), draft, details } : { ok: true, value: draft as AlphaBlock, details };
}

export const scoreAlpha: Scorer = (page) => coverage(page, GRAMMAR, CHARACTERISTICS.length);
