import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * To install globally from a git URL, npm first runs an install inside a temporary clone and lets --global leak into
 * it. That leaves the package's place as a link to the clone, which npm then deletes. This turns that one link back
 * into a folder. The same fault loses dependencies unpacked meanwhile, which is why package.json bundles them.
 */
export function mendGlobalLink() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== "true" || !prefix || !basename(process.cwd()).startsWith("git-clone")) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/facanha");
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(place) !== realpathSync("."))
    return;
  unlinkSync(place);
  mkdirSync(place);
}
