import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The gzipped size of some built files, each compressed alone, as a server sends them. */
export const gzipped = (urls) => [...urls].reduce((sum, url) => sum + gzipSync(readFileSync(new URL(url))).length, 0);

/** What Foundry loads before `init`: the manifest's scripts and styles, and all that those import statically. */
export default async function ({ dist }) {
  const { esmodules, styles } = JSON.parse(readFileSync(new URL(`${dist}/system.json`), "utf8"));
  const files = new Set([...esmodules, ...styles].map((file) => `${dist}/${file}`));
  for (const url of files) {
    const imports = readFileSync(new URL(url), "utf8").matchAll(/\b(?:from|import)\s*"(\.[^"]+\.js)"/g);
    for (const [, path] of imports) files.add(new URL(path, url).href);
  }
  return [{ name: "Start-up JS + CSS, gzipped", value: gzipped(files), unit: "bytes", limit: 60_000 }];
}
