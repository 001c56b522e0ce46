import { expect, test } from "../driver/index.js";
import { cardsOfType, press } from "./support.js";

test.use({ sample: "tests/fixtures/world-format-1.json" });

test("D1 a death test that format 1 left waiting is not posted again, and is made on its old card", async ({
  table,
}) => {
  const gm = await table.join();
  await table.settle();
  const card = cardsOfType(gm, "death");
  await expect(card).toHaveCount(1);
  await gm.dice(5, 2, 2);
  await press(card, "Rolar o teste de morte");
  await expect(card).toContainText("Morre em 4 turnos");
  await expect(cardsOfType(gm, "fall")).toContainText("impacto 1 − A1");
  await expect(cardsOfType(gm, "time")).toContainText("Morre sem ar");
  await expect(cardsOfType(gm, "rest")).toContainText("Descanso de 8 horas");
});
