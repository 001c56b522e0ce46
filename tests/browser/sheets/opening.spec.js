import { expect, test } from "../driver/index.js";

test("a sheet shows what changed while it was opening @both", async ({ table }) => {
  const gm = await table.join();
  for (const [kind, type] of [
    ["Actor", "age-hero"],
    ["Actor", "alpha-npc"],
    ["Item", "age-gear"],
  ]) {
    const id = await gm.run(
      async ([name, data]) => {
        const made = await CONFIG[name].documentClass.create(data);
        const { sheet } = made;
        // The change lands between the reading of the document and its first drawing, as on a slow line.
        sheet._renderHTML = async (...parameters) => {
          delete sheet._renderHTML;
          await made.update({ img: "icons/svg/after.svg" });
          await game.facanha.idle();
          return sheet._renderHTML(...parameters);
        };
        await sheet.render({ force: true });
        return sheet.id;
      },
      [kind, { name: "Iara", type }],
    );
    await expect(gm.page.locator(`[id="${id}"] img[src$="after.svg"]`), type).toHaveCount(1);
  }
});
