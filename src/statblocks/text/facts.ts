import { fold, openPage } from "./page.ts";

/** The "Label: words" lines of a text. Gives a function from a folded label's pattern to its first line's words. */
export function factsOf(text: string): (label: RegExp) => string {
  const page = openPage(text);
  const lines = "ok" in page ? [] : [...page.text.matchAll(/^(?:• )?([^\n:]{2,20}): ?(.+)$/gm)];
  return (label) => lines.find(([, name = ""]) => label.test(fold(name).trim()))?.[2] ?? "";
}

const EXPORTED = /^(?:tipo|type): ?(?:hero|pdn|npc)/gm;

/** Parts an exported sheet from the story and the code's label that end it, so that prose is not read as numbers. */
export function splitExport(text: string): { block: string; story: string[] } {
  const page = openPage(text);
  if ("ok" in page || page.folded.match(EXPORTED)?.length !== 1) return { block: text, story: [] };
  const from = page.folded.search(EXPORTED);
  const find = (pattern: RegExp): RegExpExecArray | null => ((pattern.lastIndex = from), pattern.exec(page.folded));
  const end = find(/^(?:codigo para|code for) .{0,30}facanha:$/gm)?.index ?? page.text.length;
  const story = find(/\n(?:historia|story):/g);
  if (!story || story.index > end) return { block: end < page.text.length ? page.text.slice(0, end) : text, story: [] };
  return {
    block: page.text.slice(0, story.index),
    story: page.text.slice(story.index + story[0].length, end).split("\n"),
  };
}
