// An Adventure document: its scenes, what is prepared for it, and its journal. packs/README.md has the format.
import { marked } from "marked";
import { read } from "./files.js";
import { mapPath, sceneOf } from "./packs-scene.js";
import { hashId, idOf, paragraphs } from "./packs-sources.js";

/** @typedef {import("./packs-sources.js").Data} Data */

const FORMAT_HTML = 1;
const NARRATOR_ONLY = { default: 0 };

/**
 * `@key` in a link becomes the UUID that the thing has once it is in the world.
 * @type {(text: string, prepared: Data) => string}
 */
const withUuids = (text, prepared) =>
  text.replace(/\[\[\/iniciar @([\w-]+)\]\]/g, (_link, key) => {
    if (!(key in prepared)) throw new Error(`The adventure has nothing prepared called ${key}`);
    return `[[/iniciar Item.${idOf(key)}]]`;
  });

/** @type {(markdown: string, game: string) => string} */
function pageHtml(markdown, game) {
  const withMargins = markdown.replace(
    /^::: (.+)\n([^]+?)\n:::$/gm,
    '<aside class="fc-margin">\n\n**$1**\n\n$2\n\n</aside>',
  );
  return `<div class="facanha fc-${game} fc-story">${marked.parse(withMargins, { async: false })}</div>`;
}

/** @type {(markdown: string, game: string) => Data[]} */
const pagesOf = (markdown, game) =>
  [...markdown.matchAll(/^# (.+)\n([^]+?)(?=^# |$(?![^]))/gm)].map(([, name = "", text = ""], index) => ({
    _id: hashId(name),
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: FORMAT_HTML, content: pageHtml(text, game) },
    sort: (index + 1) * 100_000,
  }));

/**
 * `item` expands an entry as a pack of items does.
 * @type {(data: Data, key: string, item: (data: Data) => Data) => Data}
 */
export function adventure({ name, game, caption, text, scenes, party, prepared }, key, item) {
  const [first = ""] = Object.keys(scenes);
  /** @type {(type: string) => string} */
  const folderId = (type) => hashId(`${key}/${type}`);
  const journal = withUuids(read(`packs/adventures/${key}.md`), prepared);
  return {
    name,
    img: mapPath(first),
    caption,
    description: paragraphs(text),
    folders: ["Item", "Scene"].map((type) => ({ _id: folderId(type), name, type, sorting: "m" })),
    items: Object.entries(prepared).map(([id, data], index) => ({
      _id: idOf(id),
      ...item(data),
      folder: folderId("Item"),
      sort: (index + 1) * 100_000,
      ownership: NARRATOR_ONLY,
    })),
    scenes: Object.entries(scenes).map(([id, title]) => ({
      ...sceneOf(id, title),
      folder: folderId("Scene"),
      ownership: NARRATOR_ONLY,
    })),
    journal: [{ _id: idOf(key), name, pages: pagesOf(journal, game), ownership: NARRATOR_ONLY }],
    flags: { facanha: { adventure: { game, party } } },
  };
}
