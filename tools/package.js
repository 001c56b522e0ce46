// Turns dist/ into release/facanha.zip and release/system.json, the two files that Foundry's installer takes.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { ROOT, filesIn, read } from "./build/files.js";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
const folder = resolve(process.env.FACANHA_RELEASE || join(ROOT, "release"));
const manifest = JSON.parse(read("dist/system.json"));
const tag = `v${manifest.version}`;

if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== tag) {
  console.error(`The tag is ${GITHUB_REF_NAME}, but system.json says ${manifest.version}: tag it ${tag}.`);
  process.exit(1);
}
if (GITHUB_SERVER_URL && GITHUB_REPOSITORY) {
  const url = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  Object.assign(manifest, {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  });
} else {
  console.log(
    "No repository is set, so the manifest has no addresses: unzip the package by hand, in Data/systems/facanha.",
  );
}

const text = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
// LevelDB's lock and log belong to whoever opened the pack last.
const files = filesIn("dist", /^(?!.*\/(LOCK|LOG(\.old)?)$)/).filter((file) => statSync(join(ROOT, file)).isFile());
const entries = Object.fromEntries(files.map((file) => [file.slice("dist/".length), readFileSync(join(ROOT, file))]));

mkdirSync(folder, { recursive: true });
rmSync(join(folder, "system.json"), { force: true });
writeFileSync(join(folder, `${manifest.id}.zip`), zipSync({ ...entries, "system.json": text }, { level: 9 }));
writeFileSync(join(folder, "system.json"), text);
console.log(`Wrote ${manifest.id}.zip and system.json, version ${manifest.version}, to ${folder}`);
