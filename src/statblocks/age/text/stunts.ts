import { fold } from "../../text/page.ts";
import { Vocabulary } from "../../text/vocabulary.ts";

/** Our stunts, with the names that the AGE books give to those that do the same. */
const PRINTED = new Vocabulary({
  "Jogo de Pernas": "Skirmish|Escaramuça",
  "Recarga Rápida": "Rapid Reload|Recarregar Rápido",
  Derrubar: "Knock Prone|Knock Down|Derrubada",
  "Guarda Alta": "Defensive Stance|Postura Defensiva|Posição Defensiva",
  Desarmar: "Disarm",
  "Golpe Poderoso": "Mighty Blow",
  "Achar a Brecha": "Pierce Armor|Pierce Armour|Perfurar Armadura",
  Provocar: "Taunt|Provocação",
  "Emendar o Golpe": "Lightning Attack|Ataque Relâmpago",
  "Golpe Devastador": "Lethal Blow|Golpe Letal",
  "Feitiço Potente": "Puissant Casting|Powerful Casting|Conjuração Potente",
  "Poupar Mana": "Skillful Casting|Skilful Casting|Conjuração Habilidosa",
  "Feitiço Feroz": "Mighty Spell|Feitiço Poderoso",
  "Manto de Mana": "Mana Shield|Magic Shield|Escudo de Mana",
  "Segundo Feitiço": "Fast Casting|Conjuração Rápida",
  "Pororoca de Mana": "Lethal Spell|Feitiço Letal",
  "Num Piscar de Olhos": "Speedy Search",
  "Tirada Certeira": "Bon Mot",
  "Ganhar a Roda": "Sway the Crowd",
  "Puxar Assunto": "And Another Thing",
});

/** Our name for a stunt that a book names otherwise. */
export function ourStunt(printed: string): string | undefined {
  const found = PRINTED.at(fold(printed), 0);
  return found?.end === printed.length ? found.key : undefined;
}
