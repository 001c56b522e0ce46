// The text of docs/rulings.md, from the sources of the rules journals. A test keeps the page current.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** @typedef {{ title: string[], text: string[] }} Rule */

const GAMES = { age: "AGE", alpha: "3D&T Alpha" };

const HEAD = `# Rulings

The tables' rule texts leave gaps. This page lists each one that the system fills. The journals in the Regras
compendium have the whole rules, in Portuguese and English, under the same ids.

| Mark | Meaning |
| --- | --- |
| R | Our ruling, where the text is silent or contradicts itself |
| S | Supplied from published games or another page of the same variant |
| S? | Supplied from tools built for Alpha or from the previous edition, and unconfirmed |
| ⚙ | A [setting](settings.md) |

It is made from \`packs/rules/\`: edit that, then run \`npx vitest run docs --update\`.
`;

/** @type {(line: string) => string} */
const plain = (line) =>
  line
    .replaceAll("**", "")
    .replace(/^\((R|S\??)\)/, "**$1**")
    .replaceAll("(*)", "⚙")
    .replace(/@UUID\[.*?\]\{(.*?)\}/g, "$1")
    .replace(/\[\[\/dano (\S+)\]\]/g, "$1")
    .replace(/\[\[.*?\]\]/g, "`$&`");

/** @type {(entry: [string, Rule]) => string[]} */
function rowOf([id, { title, text }]) {
  const marked = (text[1] ?? "").split("\n").filter((line) => /^\((R|S\??)\)|\(\*\)/.test(line));
  return marked.length ? [`| ${id} | ${title[1]} | ${marked.map(plain).join(" ")} |\n`] : [];
}

/** @returns {string} */
export function rulingsPage() {
  const sections = Object.entries(GAMES).map(([id, name]) => {
    /** @type {{ rules?: Record<string, Rule> }[]} */
    const pages = parse(readFileSync(new URL(`../packs/rules/${id}.yml`, import.meta.url), "utf8")).shared.pages;
    const rows = pages.flatMap(({ rules = {} }) => Object.entries(rules)).flatMap(rowOf);
    return `\n## ${name}\n\n| Id | Rule | What we chose or supplied |\n| --- | --- | --- |\n${rows.join("")}`;
  });
  return HEAD + sections.join("");
}
