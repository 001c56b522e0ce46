// Runs every bench/*.bench.js, or those whose name holds an argument, and prints each figure beside its limit.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const dist = new URL("../dist", import.meta.url).href;
const wanted = process.argv.slice(2);
const files = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".bench.js") && (!wanted.length || wanted.some((word) => file.includes(word))))
  .sort();

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Measure | Result | Limit |\n| --- | --- | --- |");
for (const file of files) {
  for (const { name, value, unit, limit } of await (await import(`./${file}`)).default({ dist })) {
    const show = (number) =>
      `${number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 2 : 0 })} ${unit}`.trim();
    const over = limit !== undefined && value > limit;
    console.log(`| ${name} | ${show(value)}${over ? " **over**" : ""} | ${limit === undefined ? "" : show(limit)} |`);
    if (over) process.exitCode = 1;
  }
}
