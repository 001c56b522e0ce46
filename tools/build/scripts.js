import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { DIST, ROOT, filesIn } from "./files.js";

/**
 * @param {string} name The output file, without its extension.
 * @param {string} entry
 * @param {import("vite").Rolldown.OutputOptions} output
 */
async function bundle(name, entry, output) {
  if (!existsSync(join(ROOT, entry))) return;
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { PARTIALS: JSON.stringify(filesIn("templates", /\/partials\/.*\.hbs$/)) },
    build: {
      outDir: DIST,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      reportCompressedSize: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { entryFileNames: `${name}.js`, minify: true, ...output } },
    },
  });
}

/** Foundry stores rolls and sheet choices by class name. */
const CLASS_NAMES = { class: true, function: false };

export async function buildScripts() {
  // All that start-up needs goes in one chunk, which the on-demand chunks import, so nothing imports the entry file
  // and it runs once whatever its URL.
  await bundle("facanha", "src/main.ts", {
    minify: {
      compress: { keepNames: CLASS_NAMES },
      mangle: { keepNames: CLASS_NAMES },
      codegen: { removeWhitespace: true },
    },
    chunkFileNames: "chunks/[name]-[hash].js",
    codeSplitting: { groups: [{ name: "start", test: /^(?!.*src[\\/]main\.ts$)/, tags: ["$initial"] }] },
  });
  await bundle("forecast-worker", "src/forecast-worker.ts", {});
  await bundle("rules", "src/rules.ts", {});
  await bundle("importers", "src/importers.ts", {});
}
