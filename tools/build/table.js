import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Bundles the practice table's page. */
async function buildClient() {
  await build({
    configFile: false,
    logLevel: "warn",
    root: resolve(root, "sandbox/client"),
    base: "/table/",
    publicDir: false,
    build: {
      outDir: resolve(root, "build/table/client"),
      emptyOutDir: true,
      target: "es2023",
      minify: false,
      cssMinify: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

/**
 * Bundles the practice table's server. Packages stay external, because the LevelDB reader is native code.
 */
async function buildServer() {
  await build({
    configFile: false,
    logLevel: "warn",
    root,
    publicDir: false,
    ssr: { external: true },
    build: {
      ssr: resolve(root, "sandbox/server/main.ts"),
      outDir: resolve(root, "build/table"),
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "server.js", keepNames: true } },
    },
  });
}

/** Writes the practice table to build/table/. */
export async function buildTable() {
  await Promise.all([buildClient(), buildServer()]);
}

if (process.argv[1] && resolve(process.argv[1]) === fileURLToPath(import.meta.url)) await buildTable();
