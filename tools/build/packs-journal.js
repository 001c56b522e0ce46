// The pages of a rules journal. Every text is the pair [Portuguese, English], so that neither can be forgotten.
import { manualPages } from "./packs-manual.js";
import { hashId, idOf, inline, paragraphs } from "./packs-sources.js";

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

/** @typedef {{ id: string, name: string, html: string }} Page */

/**
 * One language's pages of rules.
 * @param {Data} journal
 * @returns {Page[]}
 */
function rulePages({ language, pages }) {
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
  return pages.map((/** @type {Data} */ page) => {
    const rules = Object.entries(page.rules ?? {}).map(
      ([id, { title, text }]) => `<h3>${inline(pick(title))} (${id})</h3>${prose(text)}`,
    );
    const html = (page.text ? prose(page.text) : "") + rules.join("");
    return { id: hashId(page.title[1]), name: pick(page.title), html };
  });
}

/** @type {(journal: Data, key: string) => Data[]} */
export function journalPages(journal, key) {
  const uuid = `Compendium.facanha.rules.JournalEntry.${idOf(key)}`;
  const pages = journal.guides ? manualPages(uuid, journal.guides) : rulePages(journal);
  return pages.map(({ id, name, html }, index) => ({
    _id: id,
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: FORMAT_HTML, content: html },
    sort: (index + 1) * 100_000,
  }));
}
