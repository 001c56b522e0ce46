/** Finds the creatures of a paste: stat blocks, sheets with their codes, or other systems' exports. */
import { optionsOf } from "#ui/forms/field.ts";
import { rulesets, rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { unpackActor } from "../forum/character.ts";
import { readCodes, type Coded } from "../forum/code.ts";
import { pasteGame } from "../games.ts";
import { creaturesOf } from "../text/block.ts";
import { detectIn } from "../text/detect.ts";
import { textIn, readJson } from "../text/json.ts";
import { MAX_CREATURES } from "../text/numbers.ts";
import { openPage } from "../text/page.ts";
import { correction, MAX_LENGTH, type Corrections, type ProblemCode } from "../text/result.ts";
import { catalogueOf, sameName, type Catalogue } from "#statblocks/common/catalogue.ts";
import { resultOf, type Result } from "./creature.ts";
import type { PasteGame, ActorData } from "#statblocks/common/game.ts";
import { Lookup } from "#statblocks/common/lookup.ts";

export type Games = Map<Ruleset, { part: PasteGame; catalogue: Catalogue }>;

export interface Candidate {
  /** Known only where the paste has several. */
  name: string;
  /** Without `kind`, the text decides between hero and NPC. */
  read(corrections: Corrections, kind?: string): Result;
}

export interface Paste {
  /** Never empty: a text that cannot be read is one, whose doubt says why. */
  candidates: Candidate[];
  /** A code is there, and cannot be read. */
  damaged?: boolean;
}

export async function loadGames(): Promise<Games> {
  const load = async (one: Ruleset): Promise<[Ruleset, { part: PasteGame; catalogue: Catalogue }]> => [
    one,
    { part: pasteGame(one), catalogue: await catalogueOf(one) },
  ];
  return new Map(await Promise.all(rulesets.map(load)));
}

const refused = (code: ProblemCode): Candidate[] => [{ name: "", read: () => ({ doubts: [{ code }] }) }];

function fromText(text: string, original: string, wanted: string | undefined, games: Games): Candidate[] {
  const page = openPage(text);
  if ("ok" in page) return refused(page.problem.code);
  const scorers = Object.fromEntries([...games].map(([{ id }, { part }]) => [id, part.score]));
  const { ruleset: found, scores } = detectIn(page, scorers);
  const [ruleset, loaded] = [...games].find(([{ id }]) => id === (wanted || found)) ?? [];
  if (!ruleset || !loaded) return refused(Object.values(scores).some(Boolean) ? "ambiguous" : "unrecognised");
  const creatures = creaturesOf(page, loaded.part.dialect);
  if ("ok" in creatures) return refused(creatures.problem.code);
  return creatures.map(({ page: own, name }) => ({
    name,
    read(corrections, kind) {
      const lookup = new Lookup(loaded.catalogue, corrections);
      return resultOf(loaded.part.read(own, lookup), {
        ruleset,
        lookup,
        kind,
        original: creatures.length > 1 ? own.text : original,
      });
    },
  }));
}

const fromExport = (actor: unknown, wanted: string | undefined, games: Games): Candidate => ({
  name: textIn(actor, "name"),
  read(corrections, kind) {
    for (const [ruleset, { part, catalogue }] of games) {
      const lookup = new Lookup(catalogue, corrections);
      const reading = part.readExport(actor, lookup);
      if (!reading) continue;
      return wanted && wanted !== ruleset.id
        ? { doubts: [{ code: "other-game" }] }
        : resultOf(reading, { ruleset, lookup, kind });
    }
    return { doubts: [{ code: "other-json" }] };
  },
});

function unpacked({ value }: Coded, games: Games): ActorData | undefined {
  try {
    const ruleset = rulesetOf(value as ActorData);
    const catalogue = ruleset && games.get(ruleset)?.catalogue;
    return catalogue && unpackActor(value as ActorData, ruleset, catalogue);
  } catch {
    // A code can hold anything; the caller says that it is damaged, and reads the text.
    return undefined;
  }
}

/** A sheet by its code. If its text was edited, the user says whether that counts instead. */
const fromCode = (data: ActorData, edited: Candidate | undefined): Candidate => ({
  name: data.name,
  read(corrections, kind) {
    const [ruleset, source] = [rulesetOf(data), correction(corrections, "source")];
    const printed = source === "code" ? undefined : edited?.read(corrections, kind);
    if (printed && source === "text") return printed;
    const choices = optionsOf(["text", "code"], "Paste.Source");
    if (printed?.data)
      return { ruleset, doubts: [{ code: "ambiguous", field: "source", label: t("Paste.Source.label"), choices }] };
    const type = kind ? `${ruleset?.id}-${kind}` : data.type;
    return {
      ruleset,
      doubts: [],
      exact: true,
      data: { ...data, type, name: correction(corrections, "name") ?? data.name },
    };
  },
});

/** `wanted` is a ruleset's id. Without it the text decides. */
export async function openPaste(text: string, wanted: string | undefined, games: Games): Promise<Paste> {
  if (text.length > MAX_LENGTH) return { candidates: refused("too-long") };
  const json = readJson(text);
  if (json)
    return {
      candidates: "ok" in json ? refused(json.problem.code) : json.map((actor) => fromExport(actor, wanted, games)),
    };

  const { codes, rest } = await readCodes(text, MAX_CREATURES);
  const sheets = codes.flatMap((code) => {
    const data = unpacked(code, games);
    return data ? [{ data, intact: code.intact }] : [];
  });
  const printed = fromText(rest, text, wanted, games);
  if (!sheets.length || sheets.length < codes.length) return { candidates: printed, damaged: codes.length > 0 };
  if (wanted && sheets.every(({ data }) => rulesetOf(data)?.id !== wanted))
    return { candidates: refused("other-game") };

  // A block that came with no code is a creature too.
  const twinOf = ({ name }: ActorData, index: number): Candidate | undefined =>
    printed.length === sheets.length ? printed[index] : printed.find((one) => sameName(one.name, name));
  const twins = sheets.map(({ data }, index) => twinOf(data, index));
  const others = printed.length > sheets.length ? printed.filter((one) => !twins.includes(one)) : [];
  const coded = sheets.map(({ data, intact }, index) =>
    wanted && rulesetOf(data)?.id !== wanted
      ? refused("other-game")
      : fromCode(data, intact ? undefined : twins[index]),
  );
  return { candidates: [...coded.flat(), ...others] };
}
