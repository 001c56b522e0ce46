import { expect, test } from "../driver/index.js";
import { button, expectFigures, itemNames, offer, offered, press, scores, seatAna } from "./support.js";

const kai = (more) => ({ type: "alpha-hero", system: { characteristics: scores({ H: 2, R: 2 }) }, ...more });

test("+ opens a picker that searches, filters, and tells what is owned, barred or too dear", async ({ table }) => {
  const { gm, ana, uuid, sheet } = await seatAna(table, kai());
  await gm.run(async () => {
    const description = '<p>Público.</p><section class="secret"><p>Traição</p></section>';
    const item = (name, level) => ({
      name,
      type: "alpha-advantage",
      system: { description },
      ownership: { default: level },
    });
    await Item.createDocuments([item("Ás <i>na</i> manga", 2), item("Arma secreta", 0)]);
  });
  await table.settle();
  await press(sheet, "Adicionar: Vantagem");
  const picker = ana.window("Adicionar: Vantagem");
  const search = picker.getByRole("searchbox");
  await expect(search).toBeFocused();
  await expect(offered(picker)).toHaveCount(20);
  await press(picker, "Mostrar mais");
  await expect(offered(picker)).toHaveCount(40);

  await picker.getByLabel("Filtro").selectOption("Deste mundo");
  await expect(offered(picker)).toHaveText(["Ás <i>na</i> manga"]);
  await expect(picker).not.toContainText("Traição");
  await search.fill("traicao");
  await expect(picker).toContainText("Nada com essa busca");
  await picker.getByLabel("Filtro").selectOption("");

  await search.fill("DEFLEXAO");
  await offer(picker, "Deflexão").locator("summary").click();
  await expect(offer(picker, "Deflexão")).toContainText(/pode pagar 2 PM[^]*1 pt/);
  await button(picker, "Adicionar Deflexão").dblclick();
  await expect(button(picker, "Já tem Deflexão")).toBeVisible();
  await expectFigures(picker, { "Pontos livres": "0 / 5" });
  expect(await itemNames(ana, uuid)).toEqual(["Deflexão"]);
  expect(await ana.run((id) => fromUuidSync(id).items.contents[0]._stats.compendiumSource, uuid)).toContain(
    "alpha-items",
  );

  await search.fill("voo");
  await expect(offer(picker, "Voo")).toContainText("caro demais");
  await picker.getByLabel("Só o que está ao alcance").check();
  await expect(offer(picker, "Voo")).toHaveCount(0);
  await gm.update(uuid, { "system.budget.points": 7 });
  await expect(offer(picker, "Voo")).toHaveCount(1);

  await press(picker, "Criar do zero");
  await expect(picker).toHaveCount(0);
  expect(await itemNames(ana, uuid)).toEqual(["Deflexão", "Vantagem"]);
  await ana
    .window(/^Vantagem$/)
    .locator("[data-action=close]")
    .click();

  await press(sheet, "Editar");
  await press(sheet, "Adicionar: Kit");
  await expect(offer(ana.window("Adicionar: Kit"), "Benzedeira")).toContainText(/vedado[^]*Magia Branca/);
  await press(ana.window("Adicionar: Kit"), "Adicionar Benzedeira");
  await expect(ana.notices()).toContainText("Magia Branca");
  expect(await itemNames(ana, uuid)).toHaveLength(2);
});

test("gear is paid for and stacks, and a short purse is warned of", async ({ table }) => {
  const { ana, uuid, sheet } = await seatAna(table, {
    type: "age-hero",
    system: { attributes: scores({ strength: 2 }), money: 15 },
  });
  await sheet.locator("[data-action=tab][data-tab=gear]").click();
  await press(sheet, "Adicionar: Arma");
  const picker = ana.window("Adicionar: Arma");
  const held = async () => [
    await ana.stored(uuid, "system.money"),
    await ana.run((id) => fromUuidSync(id).items.map(({ system }) => system.quantity), uuid),
  ];
  await picker.getByRole("searchbox").fill("peixeira");
  await expect(offer(picker, "Peixeira")).toContainText("6 moedas");
  for (const left of ["9 moedas", "3 moedas"]) {
    await press(picker, "Adicionar Peixeira");
    await expectFigures(picker, { "Na bolsa": left });
  }
  await expect(offer(picker, "Peixeira")).toContainText("caro demais");
  await press(picker, "Adicionar Peixeira");
  const dialog = ana.page.locator(".fc-dialog");
  await expect(dialog).toContainText("a diferença é de 3 moedas");
  await press(dialog, "Cancelar");
  expect(await held()).toEqual([3, [2]]);
  await picker.getByLabel("Pagar ao adicionar").uncheck();
  await press(picker, "Adicionar Peixeira");
  await expect.poll(held).toEqual([3, [3]]);
});

test("a list sorts by name, by dragging and by keyboard", async ({ table }) => {
  const items = ["Zunido", "Ébano", "Faro"].map((name, sort) => ({ name, sort, type: "alpha-advantage" }));
  const { ana, sheet } = await seatAna(table, kai({ items }));
  const rows = sheet.locator("[data-item-id] .fc-name > span");
  await press(sheet, "Editar");
  await press(sheet, "Ordenar por nome: Vantagens");
  await expect(rows).toHaveText(["Ébano", "Faro", "Zunido"]);
  await ana.drag(rows.nth(2), rows.nth(0));
  await expect(rows).toHaveText(["Zunido", "Ébano", "Faro"]);
  await sheet.getByRole("button", { name: /^Zunido/ }).focus();
  await ana.page.keyboard.press("Alt+ArrowDown");
  await expect(rows).toHaveText(["Ébano", "Zunido", "Faro"]);
  await ana.page.keyboard.press("Alt+ArrowDown");
  await expect(rows).toHaveText(["Ébano", "Faro", "Zunido"]);
});
