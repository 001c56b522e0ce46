import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rulingsPage } from "../../tools/rulings.js";

const PAGES = [
  "README.md",
  "CREDITS.md",
  "CHANGELOG.md",
  ...readdirSync("docs").flatMap((name) => (/\.md$/.test(name) ? `docs/${name}` : [])),
];

test("the page of rulings is current", () => expect(rulingsPage()).toMatchFileSnapshot("../../docs/rulings.md"));

test.each(PAGES)("every link and picture in %s leads to a file", (page) => {
  const targets = [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
