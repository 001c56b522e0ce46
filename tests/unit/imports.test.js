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

test("no word reaches its game's vocabulary, which is made from the words", () => {
  const { imports } = JSON.parse(read("package.json"));
  const resolved = (file, path) => {
    if (path.startsWith(".")) return posix.join(posix.dirname(file), path);
    const [alias, ...rest] = path.split("/");
    return posix.normalize(imports[`${alias}/*`].replace("*", rest.join("/")));
  };
  const reached = new Map(filesIn("src", /\.ts$/).flatMap((file) => (file.includes("/words/") ? [[file, file]] : [])));
  expect(reached.size).toBeGreaterThan(50);
  for (const [file, trail] of reached)
    for (const [, path] of read(file).matchAll(/^(?:import|export) (?!type )[^;]*?from "([.#][^"]+\.ts)";/gm)) {
      const next = resolved(file, path);
      if (!reached.has(next)) reached.set(next, `${trail} → ${next}`);
    }
  expect([...reached.values()].filter((trail) => /games\/\w+\/vocabulary\.ts$/.test(trail))).toEqual([]);
});
