import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A module of the source, bundled as the build does it, for timing what dist/ does not export. */
export async function fromSource(path) {
  const entry = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  const options = { write: false, minify: true, lib: { entry, formats: ["es"] } };
  const [{ output }] = [await build({ configFile: false, logLevel: "silent", build: options })].flat();
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}
