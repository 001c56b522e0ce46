import { createHash } from "node:crypto";
import { parseAllDocuments } from "yaml";
import { filesIn, read } from "./files.js";

// Entries hold the fields of any data model, and the browser tests check them against those.
/** @typedef {Record<string, any>} Data */
/** @typedef {{ key: string, folder?: string, data: Data }} Entry */

/** @type {Map<string, Entry[]>} */
const cache = new Map();

/** @type {(file: string) => Entry[]} */
const entriesIn = (file) =>
  parseAllDocuments(read(file)).flatMap((group) => {
    if (group.errors[0]) throw new Error(`${file}: ${group.errors[0].message}`);
    const { folder, shared, entries } = group.toJS();
    return Object.entries(entries).map(([key, data]) => ({ key, folder, data: { ...shared, ...data } }));
  });

/**
 * A pack's entries in the order written, each with what its group shares.
 * @param {string} pack
 * @returns {Entry[]}
 */
export function entriesOf(pack) {
  const entries = cache.get(pack) ?? filesIn(`packs/${pack}`, /\.yml$/).flatMap(entriesIn);
  cache.set(pack, entries);
  return entries;
}

/**
 * An id that can be read in a UUID: "espada-longa" gives "espadaLonga00000". The compiler refuses two alike.
 * @type {(key: string) => string}
 */
export const idOf = (key) =>
  key
    .replace(/[^a-z0-9]+(.?)/gi, (_match, letter) => letter.toUpperCase())
    .slice(0, 16)
    .padEnd(16, "0");

/** @type {(pack: string, key: string) => string} */
export const uuidOf = (pack, key) => `Compendium.facanha.${pack}.Item.${idOf(key)}`;

/**
 * An id for what has no key of its own.
 * @type {(text: string) => string}
 */
export const hashId = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/**
 * Plain text as HTML, with **bold**.
 * @type {(text: string) => string}
 */
export const inline = (text) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>");

/**
 * A paragraph for each line of each text.
 * @type {(...texts: (string | undefined)[]) => string}
 */
export const paragraphs = (...texts) =>
  texts
    .flatMap((text) => text?.split("\n") ?? [])
    .filter(Boolean)
    .map((line) => `<p>${inline(line)}</p>`)
    .join("");
