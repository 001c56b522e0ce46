// The `rules` of an entry: from the short form that packs/README.md describes to what is stored, and whether they can be played.
import { join } from "node:path";
import { ROOT } from "./files.js";
import { readTexts } from "./languages.js";
import { entriesOf, uuidOf } from "./packs-sources.js";

/** @typedef {import("./packs-sources.js").Data} Data */

const LISTS = ["if", "cost", "do"];
const SINGLES = ["when", "to", "resisted", "until"];

/** @type {Map<string, string[]> | undefined} */
let texts;

/** @type {(pack: string, written: string | Data) => Data} */
function reference(pack, written) {
  const { key, ...rest } = typeof written === "string" ? { key: written } : written;
  const entry = entriesOf(pack).find((one) => one.key === key);
  if (!entry) throw new Error(`packs/${pack} has no entry called ${key}`);
  return { uuid: uuidOf(pack, key), name: entry.data.name, ...rest };
}

/** @type {(pack: string, written: string | Data) => Data} */
function word(pack, written) {
  if (typeof written === "string") return { type: written };
  if (written?.actors) {
    const actors = [written.actors].flat().map((one) => reference(pack.replace("-items", "-adversaries"), one));
    return { ...written, actors: actors.map(({ uuid, name }) => ({ uuid: uuid.replace(".Item.", ".Actor."), name })) };
  }
  if (!written?.items) return written;
  return { ...written, items: [written.items].flat().map((one) => reference(pack, one)) };
}

/**
 * A rule as it is stored.
 * @param {string} pack Where the items that it names are.
 * @param {Data} written
 * @returns {Data}
 */
export function storedRule(pack, written) {
  /** @type {Data} */
  const rule = { when: "always", ...written };
  for (const part of LISTS) if (rule[part]) rule[part] = [rule[part]].flat().map((one) => word(pack, one));
  for (const part of SINGLES) if (rule[part]) rule[part] = word(pack, rule[part]);
  return rule;
}

/**
 * What the game's reader has against a rule, and any key that it would pass over in silence.
 * @param {Data} reader The exports of tools/build/packs-reader.js.
 * @param {Data} vocabulary
 * @param {Data} rule
 * @param {string} holder The type of its item.
 * @returns {string[]}
 */
function faultsOf(reader, vocabulary, rule, holder) {
  const parts = [...LISTS, ...SINGLES];
  const faults = Object.keys(rule).flatMap((key) =>
    [...parts, "name", "off"].includes(key) ? [] : `a rule has no part called "${key}"`,
  );
  for (const { part, index, parameter, key, slots } of reader.faultsOf(vocabulary, rule, holder)) {
    const at = [part, [rule[part]].flat()[index]?.type, parameter].filter(Boolean).join(".");
    const text = (texts ??= readTexts()).get(`FACANHA.${key}`)?.[1] ?? key;
    faults.push(
      `${at}: ${text.replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ slot) => slots?.[slot])}`,
    );
  }
  for (const part of parts) {
    for (const one of [rule[part] ?? []].flat()) {
      const definition = vocabulary.find(part, one?.type);
      if (!definition) continue;
      const known = ["type", ...(definition.negated ? ["not"] : []), ...Object.keys(definition.parameters ?? {})];
      for (const key of Object.keys(one))
        if (!known.includes(key)) faults.push(`${part}.${one.type} has no "${key}"; it has ${known.join(", ")}`);
    }
  }
  return faults;
}

/**
 * A line for each fault in the rules of a pack's items and of its actors' items.
 * @type {(reader: Data, pack: string, documents: Data[]) => string[]}
 */
export function ruleFaults(reader, pack, documents) {
  return documents.flatMap((document) =>
    (document.items ?? [document]).flatMap((/** @type {Data} */ item) =>
      (item.system?.rules ?? []).flatMap((/** @type {Data} */ rule, /** @type {number} */ index) => {
        const name = item === document ? item.name : `${document.name}, ${item.name}`;
        const vocabulary = reader.VOCABULARIES[item.type.split("-")[0]].forItem(item.type);
        const faults = faultsOf(reader, vocabulary, rule, item.type);
        return faults.map((fault) => `packs/${pack}: ${name}, rule ${index + 1}: ${fault}`);
      }),
    ),
  );
}

/**
 * The games' own reader. It is TypeScript that finds its words by glob, so Vite loads it.
 * @returns {Promise<Data>}
 */
export async function loadReader() {
  const { runnerImport } = await import("vite");
  const config = { root: ROOT, configFile: /** @type {const} */ (false), logLevel: /** @type {const} */ ("error") };
  const { module } = await runnerImport(join(ROOT, "tools/build/packs-reader.js"), config);
  return /** @type {Data} */ (module);
}
