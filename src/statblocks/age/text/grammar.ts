import type { Titles } from "../../text/name.ts";
import type { Grammar } from "../../text/tokens.ts";
import { anyOf, Vocabulary } from "../../text/vocabulary.ts";

const ABILITY_WORDS = {
  accuracy: "Accuracy|Acc|Precisão|Pontaria|Pre",
  communication: "Communication|Comunicação|Com|Comm",
  constitution: "Constitution|Constituição|Con",
  cunning: "Cunning|Astúcia|Cun|Ast",
  dexterity: "Dexterity|Destreza|Dex|Des",
  fighting: "Fighting|Luta|Combate|Fig|Fgt|Lut",
  intelligence: "Intelligence|Inteligência|Int",
  magic: "Magic|Magia|Mag",
  perception: "Perception|Percepção|Perceção|Per",
  strength: "Strength|Força|Str|For",
  willpower: "Willpower|Will|Força de Vontade|Vontade|Wil|Von",
};
export type Ability = keyof typeof ABILITY_WORDS;
export const ABILITIES = Object.keys(ABILITY_WORDS) as Ability[];
export const ABILITY_NAMES = new Vocabulary<Ability>(ABILITY_WORDS);

const MOVES = anyOf("fly|flying|flight|swim|swimming|climb|burrow|voo|voando|nado|natação|nadando|escalada");

export const GRAMMAR: Grammar = {
  labels: new Vocabulary({
    ...ABILITY_WORDS,
    speed: "Speed|Spd|Move|Movement|Velocidade|Vel|Movimento|Mov|Deslocamento",
    health: "Health|HP|Hit Points|Saúde|Vida|PV|PVs|Pontos de Vida|Pontos de Saúde",
    defense: "Defense|Defence|Def|Defesa",
    armor:
      "Armor Rating|Armour Rating|Armor|Armour|AR|DR|Damage Reduction|Armadura|Valor de Armadura|Nível de Armadura|Índice de Armadura|Classe de Armadura|Taxa de Armadura|RD|Redução de Dano",
    mana: "PM|PMs|MP|Mana|Mana Points|Magic Points|Pontos de Magia|Pontos de Mana",
    spellpower: "Spell power|Poder de Feitiço|Poder Mágico",
  }),
  core: ABILITIES,
  blockSize: 5,
  signed: true,
  pools: ["health", "mana"],
  // A second speed without brackets, or a unit.
  aside: new RegExp(
    `${MOVES} \\d{1,3}\\b|(?<=\\d ?[/,] ?)\\d{1,3} ${MOVES}\\b|(?<=\\d ?)(?:metros|meters|metres|yards|jardas|m)\\b`,
    "y",
  ),
};

export const SECTION_WORDS = {
  attacks: "Attacks|Attack|Weapons|Weapon|Ataques|Ataque|Armas|Arma",
  focuses: "Focuses|Foci|Focus|Focos|Foco",
  stunts:
    "Favored Stunts|Favoured Stunts|Favorite Stunts|Façanhas Favoritas|Façanhas Preferidas|Façanhas Favorecidas|Façanhas",
  talents: "Talents|Talentos",
  spells: "Spells|Feitiços|Magias",
  equipment: "Equipment|Equipamento|Equipamentos",
  threat: "Threat|Threat Level|Ameaça|Nível de Ameaça",
  powers: "Special Qualities|Powers|Qualidades Especiais|Poderes|Habilidades Especiais",
};
export type Section = keyof typeof SECTION_WORDS;

const HEADINGS = anyOf(
  "Abilities|Ability|Attributes|Habilidades|Habilidade|Atributos|Atributo|Combat Ratings|Valores de Combate|Stats|Score|Value|Valor",
);
const FOCUSES = anyOf(SECTION_WORDS.focuses);
export const HEADING_LINE = new RegExp(`^(?:(?:${HEADINGS}|${FOCUSES})[\\s:|()-]{0,4}){1,4}$`);

export const TITLES: Titles = {
  heading: new RegExp(
    `(?:(?:^|\\n)(?:${HEADINGS}[\\s|]{1,3}){0,2}${HEADINGS}(?:[\\s|(]{1,3}(?:e |and )?${FOCUSES}\\)?)?| ${HEADINGS}(?:\\s?\\(${FOCUSES}\\)|:))[\\s:|•-]{0,8}$`,
  ),
  other: new RegExp(
    `^(?:• )?${anyOf(`${Object.values(SECTION_WORDS).join("|")}|Background`)}(?: ?:|$)|\\dd\\d|\\b(?:damage|dano)(?: range| alcance)?$`,
  ),
};
