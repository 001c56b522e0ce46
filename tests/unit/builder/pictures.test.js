import { expect, test } from "vitest";
import { pictureFor } from "#features/builder/pictures.ts";

test.each([
  [["Goblin Arqueiro"], "goblin-head"],
  [["Aranha Gigante"], "spider-alt"],
  [["Giant Spider"], "spider-alt"],
  [["DRAGÕES do gelo"], "dragon-head"],
  [["Dire Wolves"], "wolf-head"],
  [["Homem-Lagarto"], "lizardman"],
  [["Caçadora"], "archer"],
  [["Bruxa"], "witch-face"],
  [["Zé", "morto-vivo"], "shambling-zombie"],
  [["Lobo", "morto-vivo"], "wolf-head"],
  [["Renato Batista", ""], undefined],
])("%j gets the picture %s", (clues, icon) => {
  expect(pictureFor(...clues)).toBe(icon && `systems/facanha/icons/${icon}.svg`);
});
