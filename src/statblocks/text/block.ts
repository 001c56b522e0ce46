import { findTitle, type Title, type Titles } from "./name.ts";
import { readNumbers, type Numbers } from "./numbers.ts";
import { openPage, slicePage, withoutSpans, type Page } from "./page.ts";
import { correction, refuse, type Corrections, type Refusal } from "./result.ts";
import type { Grammar } from "./tokens.ts";

/** One creature's text, with its numbers and name found. */
export interface Block {
  page: Page;
  /** The page without its numbers. */
  rest: Page;
  numbers: Numbers;
  title: Title | null;
  /** The corrected name, or else the printed one. */
  name: string | undefined;
}

const MAX_BLOCKS = 50;

/** Reads what both games share. Of several creatures in one text, `corrections.block` picks one, counting from 0. */
export function openBlock(
  input: unknown,
  grammar: Grammar,
  titles: Titles,
  corrections?: Corrections,
): Block | Refusal {
  let page = openPage(input);
  if ("ok" in page) return page;
  let numbers = readNumbers(page, grammar);
  if (numbers.blocks.length > 1) {
    const whole = page;
    const blocks = numbers.blocks.slice(0, MAX_BLOCKS + 1);
    const heads = blocks.map(({ start }, i) => findTitle(whole, start, titles, blocks[i - 1]?.end));
    const starts = blocks.map(({ start }, i) => (i ? Math.min(start, heads[i]?.start ?? start) : 0));
    const chosen = Number(correction(corrections, "block"));
    if (starts[chosen] === undefined || chosen >= MAX_BLOCKS) {
      const options = heads.slice(0, MAX_BLOCKS).map((title) => title?.name ?? "");
      return refuse({ code: "several-blocks", field: "block", options });
    }
    page = slicePage(whole, starts[chosen], starts[chosen + 1]);
    numbers = readNumbers(page, grammar);
  }
  if (numbers.overflow) return refuse({ code: "too-many" });
  const [first] = numbers.pairs;
  if (!first || !numbers.pairs.some((pair) => grammar.core.includes(pair.field)))
    return refuse({ code: "unrecognised" });
  const title = findTitle(page, first.start, titles);
  const name = correction(corrections, "name") ?? title?.name;
  return { page, rest: withoutSpans(page, numbers.pairs), numbers, title, name };
}
