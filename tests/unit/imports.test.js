import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read } from "../../tools/build/files.js";

test("no modules import each other in a circle, which can leave a class undefined at start-up", () => {
  const importsOf = (file) =>
    [...read(file).matchAll(/^(?:import|export) (?!type )[^;]*?from "(\.[^"]+\.ts)";/gm)].map(([, path]) =>
      posix.join(posix.dirname(file), path),
    );
  const done = new Set();
  const circles = [];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file]);
    done.add(file);
  };
  const files = filesIn("src", /\.ts$/);
  for (const file of files) visit(file, []);
  expect(files.length).toBeGreaterThan(50);
  expect(circles).toEqual([]);
});
