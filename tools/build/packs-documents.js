// Expands the entries in packs/ into Foundry documents. They have v13's shape, which v14 migrates as it loads them.
import { parse } from "yaml";
import { read } from "./files.js";
import { adventure } from "./packs-adventure.js";
import { challengeSystem, encounterSystem } from "./packs-encounter.js";
import { journalPages } from "./packs-journal.js";
import { storedRule } from "./packs-rules.js";
import { entriesOf, hashId, idOf, paragraphs, uuidOf } from "./packs-sources.js";

/** @typedef {import("./packs-sources.js").Data} Data */

// Foundry fails to migrate a pack that is stamped newer than itself.
const STATS = { coreVersion: JSON.parse(read("system.json")).compatibility.minimum, systemId: "facanha" };
const SORT_STEP = 100_000;

const DISPLAY = { ownerHover: 20, hover: 30, always: 50 };
const DISPOSITION = { hostile: -1, friendly: 1 };

/**
 * Gives a document and its children the keys under which LevelDB holds them.
 * @type {(document: Data, collection: string, parent?: string) => Data}
 */
function keyed(document, collection, parent) {
  const id = parent ? `${parent}.${document._id}` : document._id;
  /** @type {Data} */
  const result = { ...document, _key: `!${collection}!${id}`, _stats: { ...STATS, ...document._stats } };
  if (collection === "adventures") return result;
  for (const name of ["items", "effects", "results", "pages"]) {
    result[name] &&= result[name].map((/** @type {Data} */ child) => keyed(child, `${collection}.${name}`, id));
  }
  return result;
}

/**
 * What lets Atualizar pelo compêndio tell the edits to a copy of this item from later changes to its entry.
 * @type {(pack: string, entry: { key: string, data: Data }) => Data}
 */
const stampOf = (pack, { key, data }) => ({
  facanha: { shipped: JSON.stringify({ uuid: uuidOf(pack, key), system: item(data).system }) },
});

/** @type {Record<string, (game: string, fields: Data) => Data>} The kinds whose entries name others. */
const SYSTEMS = { encounter: encounterSystem, challenge: challengeSystem };

/** @type {(data: Data) => Data} */
function item({ name, type, img, text, note, ...fields }) {
  const [game, kind] = type.split("-");
  const pack = `${game}-items`;
  const system = SYSTEMS[kind]?.(game, fields) ?? fields;
  if (system.rules) system.rules = system.rules.map((/** @type {Data} */ rule) => storedRule(pack, rule));
  return {
    name,
    type,
    img,
    system: { ...system, description: paragraphs(text, note) },
    effects: [],
  };
}

/**
 * An actor's item: an entry of its game's item pack, with any changes, or one of its own.
 * @type {(pack: string, key: string, changes: Data | null) => Data}
 */
function ownedItem(pack, key, changes) {
  const base = entriesOf(pack).find((entry) => entry.key === key);
  if (!base && !changes?.type) throw new Error(`packs/${pack} has no entry called ${key}`);
  const _stats = base && { compendiumSource: uuidOf(pack, key) };
  return { _id: idOf(key), ...item({ ...base?.data, ...changes }), _stats, flags: base ? stampOf(pack, base) : {} };
}

/** @type {Record<string, Record<string, { count: number, win: number }>>} */
const THREATS = parse(read("packs/threats.yml"));

/** @type {(game: string, name: string) => string | undefined} */
function threatOf(game, name) {
  const { count, win } = THREATS[game]?.[name] ?? {};
  return count ? `**Ameaça:** contra ${count}, os quatro heróis prontos vencem ${win}% dos combates.` : undefined;
}

/**
 * Tokens are as src/features/documents/actor.ts makes them.
 * @type {(data: Data) => Data}
 */
function actor({ name, type, img, text, items = {}, squares = 1, sample, ...system }) {
  const [game, kind] = type.split("-");
  const isHero = kind === "hero";
  for (const scores of ["attributes", "characteristics"]) {
    system[scores] &&= Object.fromEntries(Object.entries(system[scores]).map(([id, value]) => [id, { value }]));
  }
  return {
    name,
    type,
    img,
    system: { ...system, biography: paragraphs(text, threatOf(game, name)) },
    items: Object.entries(items).map(([key, changes], index) => ({
      ...ownedItem(`${game}-items`, key, changes),
      sort: (index + 1) * SORT_STEP,
    })),
    effects: [],
    ...(sample && { flags: { facanha: { sample } } }),
    prototypeToken: {
      name,
      texture: { src: img },
      width: squares,
      height: squares,
      actorLink: isHero,
      disposition: isHero ? DISPOSITION.friendly : DISPOSITION.hostile,
      displayName: DISPLAY.hover,
      displayBars: isHero ? DISPLAY.always : DISPLAY.ownerHover,
      sight: { enabled: isHero },
      bar1: { attribute: "health" },
      bar2: { attribute: "mana" },
    },
  };
}

/** @type {(data: Data) => Data} */
const table = ({ name, img, text, formula, results }) => ({
  name,
  img,
  description: paragraphs(text),
  formula,
  replacement: true,
  displayRoll: true,
  results: results.map((/** @type {Data} */ result) => ({
    _id: hashId(result.name),
    type: "text",
    name: result.name,
    img: result.img,
    description: paragraphs(result.text),
    range: result.range,
    weight: result.range[1] - result.range[0] + 1,
    drawn: false,
  })),
});

/**
 * What an adventure holds is stored inside it, with no keys of its own.
 * @type {(data: Data, key: string) => Data}
 */
function stampedAdventure(data, key) {
  const whole = adventure(data, key, item);
  for (const name of ["folders", "items", "scenes", "journal"])
    whole[name] = whole[name].map((/** @type {Data} */ one) => ({ ...one, _stats: STATS }));
  return whole;
}

/** @type {Record<string, { collection: string, expand: (data: Data, key: string) => Data }>} */
const KINDS = {
  Item: { collection: "items", expand: item },
  Actor: { collection: "actors", expand: actor },
  Adventure: { collection: "adventures", expand: stampedAdventure },
  RollTable: { collection: "tables", expand: table },
  JournalEntry: { collection: "journal", expand: (data, key) => ({ name: data.name, pages: journalPages(data, key) }) },
};

const SCHOOL_FOLDERS = {
  white: "Branca",
  black: "Negra",
  water: "Elemental: água",
  air: "Elemental: ar",
  fire: "Elemental: fogo",
  earth: "Elemental: terra",
  spirit: "Elemental: espírito",
};

/**
 * The manual's spells lie in a folder within theirs, for the first of their schools.
 * @type {(entry: import("./packs-sources.js").Entry) => string | undefined}
 */
function folderOf({ folder, data }) {
  /** @type {(keyof typeof SCHOOL_FOLDERS)[]} */
  const [first, ...others] = data.schools ?? [];
  if (folder !== "Magias" || !first) return folder;
  return `${folder}/${others.length >= 4 ? "Muitas escolas" : SCHOOL_FOLDERS[first]}`;
}

/**
 * Every document of a pack, and the folders that they name.
 * @param {{ name: string, type: string }} pack
 * @returns {Data[]}
 */
export function packDocuments({ name: pack, type }) {
  const kind = KINDS[type];
  if (!kind) throw new Error(`The pack ${pack} holds ${type} documents, which the builder does not make.`);
  const entries = entriesOf(pack);
  /** @type {(name: string) => string} */
  const folderId = (name) => hashId(`${pack}/${name}`);
  const paths = entries.flatMap((entry) => [entry.folder, folderOf(entry)].flatMap((path) => path ?? []));
  const folders = [...new Set(paths)].map((path, index) => {
    const [name, parent] = path.split("/").reverse();
    const place = { folder: parent ? folderId(parent) : null, sorting: "a", sort: (index + 1) * SORT_STEP };
    return keyed({ _id: folderId(path), name, type, ...place }, "folders");
  });
  const documents = entries.map((entry) => {
    const [{ key, data }, folder] = [entry, folderOf(entry)];
    const document = { _id: idOf(key), ...kind.expand(data, key), folder: folder ? folderId(folder) : null };
    return keyed(type === "Item" ? { ...document, flags: stampOf(pack, { key, data }) } : document, kind.collection);
  });
  return [...folders, ...documents];
}
