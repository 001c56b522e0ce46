// The pages of a rules journal. Every text is the pair [Portuguese, English], so that neither can be forgotten.
import { hashId, inline, paragraphs } from "./packs-sources.js";

/** @typedef {import("./packs-sources.js").Data} Data */

const LANGUAGES = ["pt-BR", "en"];
const FORMAT_HTML = 1;

/** The marks that a text may hold, by language. */
const MARKS = {
  "(R)": ["Decisão nossa:", "Ruling:"],
  "(S)": ["Complemento:", "Supplied:"],
  "(S?)": ["Complemento não confirmado:", "Supplied, unconfirmed:"],
  "(*)": ["(configurável)", "(a setting)"],
};

/**
 * One language's pages.
 * @param {Data} journal
 * @returns {Data[]}
 */
export function journalPages({ language, pages }) {
  const side = LANGUAGES.indexOf(language);
  /** @type {(pair: unknown) => string} */
  const pick = (pair) => {
    if (!Array.isArray(pair) || pair.length !== 2) throw new Error(`Not [Portuguese, English]: ${String(pair)}`);
    return pair[side];
  };
  /** @type {(pair: unknown) => string} */
  const prose = (pair) =>
    Object.entries(MARKS).reduce(
      (html, [mark, label]) => html.replaceAll(mark, `<em>${pick(label)}</em>`),
      paragraphs(pick(pair)),
    );
  return pages.map((/** @type {Data} */ page, /** @type {number} */ index) => {
    const rules = Object.entries(page.rules ?? {}).map(
      ([id, { title, text }]) => `<h3>${inline(pick(title))} (${id})</h3>${prose(text)}`,
    );
    return {
      _id: hashId(page.title[1]),
      name: pick(page.title),
      type: "text",
      title: { show: true, level: 1 },
      text: { format: FORMAT_HTML, content: (page.text ? prose(page.text) : "") + rules.join("") },
      sort: (index + 1) * 100_000,
    };
  });
}
