import { expect, test } from "../driver/index.js";

test.use({ sample: true });

test("every link in the rules journals is understood, and a player rolls from one @both", async ({ table }) => {
  const ana = await table.join("Ana");
  for (const id of ["regrasAlpha00000", "regrasAge0000000"]) {
    const uuid = `JournalEntry.${id}`;
    const written = JSON.stringify(await ana.stored(uuid, "pages")).match(/\[\[\//g);
    const journal = await ana.openSheet(uuid);
    await expect(journal.locator("button[data-verb]")).toHaveCount(written.length);
    await expect(journal.locator(".fc-broken")).toHaveCount(0);
  }
  await ana.dice(4, 4, 5);
  await ana
    .window("Regras de AGE")
    .locator("button[data-verb]")
    .first()
    .click({ modifiers: ["Shift"] });
  // T1: 13 on the dice and Iara's Força 1, against the link's NA 13.
  await expect(ana.lastCard()).toContainText("Iara Ventania");
  await expect(ana.lastCard()).toContainText("Sucesso");
  await expect(ana.lastCard()).toContainText("14");
});
