import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { transform } from "lightningcss";
import { emit, filesIn, read } from "./files.js";

const require = createRequire(import.meta.url);

const FONTS = [
  { name: "display", family: "crimson-pro", face: "700-normal", licence: "OFL" },
  { name: "text", family: "crimson-pro", face: "400-normal", licence: "OFL" },
  { name: "alpha", family: "barlow-condensed", face: "800-italic", licence: "OFL-barlow" },
];

/** One minified stylesheet: core first, so that a ruleset's rules win. */
export function buildStyles() {
  const files = ["core", ...readdirSync(new URL("../../src/games", import.meta.url))].flatMap((folder) =>
    filesIn(`styles/${folder}`, /\.css$/),
  );
  const code = Buffer.from(files.map(read).join("\n"));
  emit("facanha.css", transform({ filename: "facanha.css", code, minify: true }).code);
  for (const { name, family, face, licence } of FONTS) {
    emit(
      `fonts/${name}.woff2`,
      readFileSync(require.resolve(`@fontsource/${family}/files/${family}-latin-${face}.woff2`)),
    );
    emit(`fonts/${licence}.txt`, readFileSync(require.resolve(`@fontsource/${family}/LICENSE`)));
  }
}

/**
 * Makes each plain {{name}} a lookup in the context, so that a module's helper of that name cannot take it.
 * @param {string} source
 */
function pinned(source) {
  const params = [...source.matchAll(/ as \|([^|]+)\|/g)].flatMap(([, names = ""]) => names.split(" "));
  const own = ["else", "this", ...params];
  return source.replace(/\{\{([a-z]\w*)\}\}/gi, (whole, name) => (own.includes(name) ? whole : `{{./${name}}}`));
}

export function buildTemplates() {
  for (const file of filesIn("templates", /\.hbs$/)) emit(file, pinned(read(file)).replace(/^ +/gm, ""));
}

/** Draws each game-icons.net glyph that the code names as gameIcon("name"), or any source as icons/name.svg. */
export function buildIcons() {
  /** @type {{ icons: Record<string, { body: string }> }} */
  const { icons } = JSON.parse(readFileSync(require.resolve("@iconify-json/game-icons/icons.json"), "utf8"));
  const sources = ["src", "templates", "packs", "sandbox"].flatMap((folder) => filesIn(folder, /\.(ts|hbs|yml|json)$/));
  const text = sources.map(read).join("\n");
  const uses = text.matchAll(/\bgameIcon\("([\w-]+)"\)|facanha\/icons\/([\w-]+)\.svg/g);
  for (const name of new Set([...uses].map((match) => match[1] ?? match[2] ?? ""))) {
    const glyph = icons[name]?.body;
    if (!glyph) throw new Error(`game-icons has no icon called ${name}`);
    emit(
      `icons/${name}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-56 -56 624 624" color="#f4e9d3">` +
        `<rect x="-56" y="-56" width="624" height="624" rx="72" fill="#382c26"/>${glyph}</svg>`,
    );
  }
}

export function buildMaps() {
  for (const file of filesIn("packs/maps", /\.svg$/)) emit(file.replace("packs/", ""), read(file));
}
