import { button } from "./battle-support.js";

export const ADVENTURES = {
  age: { name: "O Sino de Água Funda", maps: ["Largo da Capela", "Engenho Seco"], archer: "Iara Ventania" },
  alpha: { name: "Apagão no Arraiá", maps: ["Quadra da Escola", "Ferro-Velho"], archer: "Doutor Caju" },
};

/** Clicks the welcome card's main button, in either language, and gives the adventure's journal. */
export async function startAdventure(table, gm, id) {
  const { name } = ADVENTURES[id];
  await button(gm.cards(), new RegExp(`^(Começar a aventura|Start the adventure): ${name}`)).click();
  await table.settle();
  return gm.window(name);
}
