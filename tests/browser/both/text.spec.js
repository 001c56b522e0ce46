import { expect, test } from "../driver/index.js";
import { seeEverything } from "./everything.js";
import { CASTS } from "./moves.js";

test.use({ sample: true });

const HOSTILE = `"'><i class="planted">{{7}}{name}$&</i>`;

/** Runs in the page: puts the text in every name and every plain text field. */
async function plant([uuids, text]) {
  const { StringField, HTMLField } = foundry.data.fields;
  // These fields hold formulas and keys, which are checked rather than shown.
  const free = ([key, field]) =>
    field instanceof StringField && !(field instanceof HTMLField) && !field.choices && !/focus|key/i.test(key);
  const changesFor = ({ name, system }) => ({
    name: name + text,
    system: Object.fromEntries(
      Object.entries(system.schema.fields)
        .filter(free)
        .map(([key]) => [key, text]),
    ),
  });
  for (const actor of uuids.map((uuid) => fromUuidSync(uuid))) {
    await actor.update({ ...changesFor(actor), "prototypeToken.name": actor.name + text });
    await actor.updateEmbeddedDocuments(
      "Item",
      actor.items.map((item) => ({ _id: item.id, ...changesFor(item) })),
    );
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: text }]);
  }
  await canvas.scene.updateEmbeddedDocuments(
    "Token",
    canvas.scene.tokens.map(({ id, name }) => ({ _id: id, name: name + text })),
  );
}

/** Runs in the page: notes wherever the text becomes markup, or lands in an attribute that Foundry reads as HTML. */
function watch() {
  globalThis.escaped = new Set();
  const look = () => {
    for (const found of document.querySelectorAll('.planted, [data-tooltip*="<i"], [data-tooltip-html*="<i"]'))
      globalThis.escaped.add(found.parentElement.outerHTML.slice(0, 200));
  };
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
}

for (const [id, cast] of Object.entries(CASTS)) {
  test(`${id}: HTML and template syntax stay text in every sheet, dialog, card and notice @tour`, async ({ table }) => {
    test.setTimeout(600_000);
    const gm = await table.join();
    await gm.run(watch);
    await gm.run(plant, [cast, HOSTILE]);
    const shown = new Set();
    await seeEverything(table, gm, id, async (kind, place) => {
      const inputs = place.locator("input[type=text]");
      if (kind === "dialog")
        for (const input of await inputs.all()) if (await input.isVisible()) await input.fill(HOSTILE);
      const text = await place.evaluate(
        (root) => root.textContent + [...root.querySelectorAll("input")].map(({ value }) => value),
      );
      // Each piece of the text must arrive whole, and not as a template would have read it.
      expect(text.replaceAll(HOSTILE, ""), kind).not.toContain("planted");
      if (text.includes(HOSTILE)) shown.add(kind);
    });

    expect(await gm.run(() => [...globalThis.escaped])).toEqual([]);
    expect([...shown].sort()).toEqual(["card", "dialog", "item", "panel", "sheet"]);
  });
}
