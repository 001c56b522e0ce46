import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT, emit, filesIn, read } from "./files.js";

/** @typedef {{ [key: string]: string | Tree }} Tree */

const LANGUAGES = ["pt-BR", "en"];

/**
 * Every text in lang/, by its full key. A leaf is the pair [Portuguese, English], so neither can be forgotten.
 * @returns {Map<string, string[]>}
 */
export function readTexts() {
  /** @type {Map<string, string[]>} */
  const texts = new Map();
  /** @type {(node: unknown, key: string, file: string) => void} */
  const visit = (node, key, file) => {
    if (node && typeof node === "object" && !Array.isArray(node)) {
      for (const [name, child] of Object.entries(node)) visit(child, key ? `${key}.${name}` : name, file);
      return;
    }
    const isPair = Array.isArray(node) && node.length === 2 && node.every((text) => typeof text === "string");
    if (!isPair) throw new Error(`${file}: ${key} must be ["português", "English"]`);
    const full = key.startsWith("TYPES.") ? key : `FACANHA.${key}`;
    if (texts.has(full)) throw new Error(`${file}: ${key} is defined twice`);
    texts.set(full, node);
  };
  for (const file of filesIn("lang", /\.yml$/)) visit(parse(read(file)), "", file);
  return texts;
}

/** @type {(texts: Map<string, string[]>, index: number) => Tree} */
function nest(texts, index) {
  /** @type {Tree} */
  const tree = {};
  for (const [key, pair] of texts) {
    const path = key.split(".");
    const leaf = path.pop() ?? "";
    let node = tree;
    for (const name of path) {
      const next = (node[name] ??= {});
      if (typeof next === "string") throw new Error(`${key} lies under a key that is itself a text`);
      node = next;
    }
    if (leaf in node) throw new Error(`${key} is both a text and a group`);
    node[leaf] = pair[index] ?? "";
  }
  return tree;
}

/** Declares every key to the compiler, so that a misspelt one does not compile. */
export function buildTextTypes() {
  const keys = [...readTexts().keys()].filter((key) => key.startsWith("FACANHA."));
  const union = keys.map((key) => `  | ${JSON.stringify(key.slice("FACANHA.".length))}`).join("\n");
  mkdirSync(join(ROOT, "build/types"), { recursive: true });
  writeFileSync(
    join(ROOT, "build/types/texts.d.ts"),
    `// Written by the build, from lang/.\ntype TextKey =\n${union};\n`,
  );
}

/** Each file also carries the other language, so that the system can switch without a request (src/host/language.ts). */
export function buildLanguages() {
  const texts = readTexts();
  LANGUAGES.forEach((language, index) => {
    emit(`lang/${language}.json`, JSON.stringify({ ...nest(texts, index), FACANHA_OTHER: nest(texts, 1 - index) }));
  });
}
