/** From a pasted text and the user's choices to the actor that it would make. */
import { optionsOf } from "../../core/forms/field.ts";
import { rulesetOf, rulesets, type Ruleset } from "../../core/ruleset.ts";
import { fold, t } from "../../core/text.ts";
import { unpackActor } from "../forum/character.ts";
import { readCodes, type Coded } from "../forum/code.ts";
import { pasteGame } from "../games.ts";
import { detectWith } from "../text/detect.ts";
import { openPage } from "../text/page.ts";
import { MAX_LENGTH, correction, type Corrections, type Language } from "../text/result.ts";
import { catalogueOf, type Catalogue } from "./catalogue.ts";
import type { ActorData, Doubt, PasteGame, Reading } from "./game.ts";
import { paragraphs } from "./html.ts";

export const KINDS = ["npc", "hero"] as const;

export interface Choices {
  /** A ruleset's id, and one of `KINDS`. Without them the text decides. */
  ruleset?: string;
  kind?: string;
  corrections?: Corrections;
}

export interface Result extends Reading {
  ruleset?: Ruleset;
  language?: Language;
  /** It comes from a sheet's code. */
  exact?: boolean;
  /** A code is there, and cannot be read. */
  damaged?: boolean;
}

export type Games = Map<Ruleset, { part: PasteGame; catalogue: Catalogue }>;

export async function loadGames(): Promise<Games> {
  const load = async (one: Ruleset): Promise<[Ruleset, { part: PasteGame; catalogue: Catalogue }]> => [
    one,
    { part: pasteGame(one), catalogue: await catalogueOf(one) },
  ];
  return new Map(await Promise.all(rulesets.map(load)));
}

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

const pickOne = (names: (string | number)[]): Doubt => ({
  code: "several-blocks",
  field: "block",
  label: t("Paste.Block"),
  choices: names.map((name, index) => ({ value: String(index), label: String(name || index + 1) })),
});

function fromText(pasted: string, original: string, choices: Choices, games: Games): Result {
  const { block: text, story } = splitExport(pasted);
  const page = openPage(text);
  if ("ok" in page) return { doubts: page.problems };
  const scorers = Object.fromEntries([...games].map(([{ id }, { part }]) => [id, part.score]));
  const { ruleset: found, language, scores } = detectWith(text, scorers);
  const [ruleset, loaded] = [...games].find(([{ id }]) => id === (choices.ruleset || found)) ?? [];
  if (!ruleset || !loaded)
    return { doubts: [{ code: Object.values(scores).some(Boolean) ? "ambiguous" : "unrecognised" }] };

  const fact = factsOf(text);
  const said = /^(?:(hero)|pdn|npc)/.exec(fold(fact(/^(?:tipo|type)$/)));
  const kind = choices.kind || ((said ? said[1] : !game.user.isGM) ? "hero" : "npc");
  const reading = loaded.part.read(text, choices.corrections ?? {}, `${ruleset.id}-${kind}`, loaded.catalogue);
  const doubts = reading.doubts.map((one) => (one.code === "several-blocks" ? pickOne(one.options ?? []) : one));
  if (reading.data) {
    const { system } = reading.data;
    if (!correction(choices.corrections, "block")) system.concept = fact(/^(?:conceito|concept)$/) || system.concept;
    // A secret, since whoever has limited rights reads the biography.
    const kept = `<section class="secret" id="secret-original">${paragraphs([t("Paste.Original"), original])}</section>`;
    system.biography = paragraphs([...story, ...(reading.story ?? [])]) + kept;
  }
  return { ...reading, doubts, ruleset, language };
}

export async function readPaste(text: unknown, choices: Choices, games: Games): Promise<Result> {
  if (typeof text !== "string") return { doubts: [{ code: "not-text" }] };
  if (text.length > MAX_LENGTH) return { doubts: [{ code: "too-long" }] };
  const { codes, rest } = await readCodes(text);
  const sheets = codes.flatMap((code) => {
    const data = unpacked(code, games);
    return data ? [{ data, intact: code.intact }] : [];
  });
  const corrected = (field: string): string | undefined => correction(choices.corrections, field);
  const printed = (): Result => fromText(rest, text, choices, games);
  if (!sheets.length || sheets.length < codes.length) return { ...printed(), damaged: codes.length > 0 };

  const sheet = sheets[sheets.length > 1 ? Number(corrected("block")) : 0];
  if (!sheet) return { doubts: [pickOne(sheets.map(({ data }) => data.name))] };
  const ruleset = rulesetOf(sheet.data);
  if (choices.ruleset && choices.ruleset !== ruleset?.id) return printed();
  if (!sheet.intact && corrected("source") !== "code") {
    const edited = printed();
    if (corrected("source") === "text") return edited;
    const options = optionsOf(["text", "code"], "Paste.Source");
    const doubt: Doubt = { code: "ambiguous", field: "source", label: t("Paste.Source.label"), choices: options };
    if (edited.data) return { ruleset, doubts: [doubt] };
  }
  const type = choices.kind ? `${ruleset?.id}-${choices.kind}` : sheet.data.type;
  return {
    ruleset,
    doubts: [],
    exact: true,
    data: { ...sheet.data, type, name: corrected("name") ?? sheet.data.name },
  };
}
