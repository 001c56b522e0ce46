// The manual's journal pages, made from the guides in docs/.
import { basename, posix } from "node:path";
import { Marked } from "marked";
import { read } from "./files.js";
import { hashId } from "./packs-sources.js";

/** @typedef {import("marked").Token} Token */
/** @typedef {{ id: string, file: string, name: string, anchors: string[], tokens: Token[] }} Page */

/**
 * A heading's anchor, as GitHub makes it.
 * @type {(heading: string) => string}
 */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

/**
 * A guide's pages: a new one at each heading down to `depth`.
 * @type {(file: string, depth: number) => Page[]}
 */
function pagesIn(file, depth) {
  /** @type {Page[]} */
  const pages = [];
  for (const token of new Marked().lexer(read(`docs/${file}`))) {
    if (token.type === "heading" && token.depth <= depth)
      pages.push({ id: hashId(`${file}#${token.text}`), file, name: token.text, anchors: [], tokens: [] });
    else pages.at(-1)?.tokens.push(token);
    if (token.type === "heading") pages.at(-1)?.anchors.push(anchorOf(token.text));
  }
  return pages;
}

/**
 * The first guide is split by section, and each of the others is one page. Pictures are left out: they would be most
 * of the package, and the reader has the screens themselves.
 * @type {(uuid: string, guides: string[]) => { id: string, name: string, html: string }[]}
 */
export function manualPages(uuid, guides) {
  const pages = guides.flatMap((file, index) => pagesIn(file, index ? 1 : 2));
  /** @type {(from: Page, href: string, label: string) => string} */
  function link(from, href, label) {
    if (/^https?:/.test(href)) return `<a href="${href}">${label}</a>`;
    const [path, anchor] = decodeURI(href).split("#");
    const file = path || from.file;
    if (!guides.includes(file)) return `${label} (<code>${posix.join("docs", file)}</code>)`;
    const page = pages.find((one) => one.file === file && (!anchor || one.anchors.includes(anchor)));
    if (!page) throw new Error(`docs/${from.file} links to ${href}, and ${basename(file)} has no such heading.`);
    // Foundry finds a link only within one run of text.
    return `@UUID[${uuid}.JournalEntryPage.${page.id}]{${label.replace(/<[^>]+>/g, "")}}`;
  }
  return pages.map((page) => {
    const markdown = new Marked({
      renderer: {
        image: () => "",
        link({ href, tokens }) {
          return link(page, href, this.parser.parseInline(tokens));
        },
      },
    });
    // An example of a link stays text, and can still be copied.
    const html = markdown.parser(page.tokens).replaceAll("[[", "<span>[</span>[").replaceAll("<p></p>\n", "");
    return { id: page.id, name: page.name, html: html.trim() };
  });
}
