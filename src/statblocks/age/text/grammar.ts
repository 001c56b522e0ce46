import type { Dialect } from "../../text/block.ts";
import type { Titles } from "../../text/name.ts";
import type { Grammar } from "../../text/tokens.ts";
import { anyOf, Vocabulary } from "../../text/vocabulary.ts";

const ABILITY_WORDS = {
  accuracy: "Accu~racy|Acc|Prec~isão|Pontaria|Pre",
  communication: "Comm~unication|Comun~icação|Com",
  constitution: "Cons~titution|Const~ituição|Con",
  cunning: "Cunn~ing|Astú~cia|Cun|Ast",
  dexterity: "Dext~erity|Destr~eza|Dest|Dex|Des",
  fighting: "Fight~ing|Luta|Combate|Fig|Fgt|Lut",
  intelligence: "Intel~ligence|Intel~igência|Int",
  magic: "Magic|Magia|Mag",
  perception: "Perc~eption|Percep~ção|Perceção|Per",
  strength: "Stren~gth|Força|Str|For",
  willpower: "Will~power|Força de Vontade|Vont~ade|Wil|Von",
};
export type Ability = keyof typeof ABILITY_WORDS;
export const ABILITIES = Object.keys(ABILITY_WORDS) as Ability[];
export const ABILITY_NAMES = new Vocabulary<Ability>(ABILITY_WORDS);

const MOVES = anyOf("fly|flying|flight|swim|swimming|climb|burrow|voo|voando|nado|natação|nadando|escalada");

export const GRAMMAR: Grammar = {
  labels: new Vocabulary({
    ...ABILITY_WORDS,
    speed: "Speed|Spd|Move|Movement|Veloc~idade|Vel|Movim~ento|Mov|Desl~ocamento",
    health: "Health|Fortune|Fortuna|HP|Hit Points|Saúde|Vida|PV|PVs|Pontos de Vida|Pontos de Saúde",
    defense: "Defe~nse|Defence|Def|Defesa",
    armor:
      "Armor Rating|AR + Tou~ghness|Armor Ra~ting|Armor + Toughness|Armour + Toughness|Armour Rating|Armor|Armour|AR|DR|Damage Reduction|Armadura|Valor de Armadura|Nível de Armadura|Índice de Armadura|Classe de Armadura|Taxa de Armadura|RD|Redução de Dano",
    mana: "PM|PMs|MP|Mana|Mana Points|Magic Points|Pontos de Magia|Pontos de Mana",
    spellpower: "Spell power|Poder de Feitiço|Poder Mágico",
    toughness: "Toughness|Tou|Robustez",
    initiative: "Init|Initiative|Inic~iativa",
    penalty: "Armor Pen~alty|Armour Penalty|Penalidade de Armadura|Penalidade da Armadura|Pen. de Armadura",
    strain: "Strain",
    conviction: "Conviction|Convicção",
  }),
  core: ABILITIES,
  blockSize: 5,
  signed: true,
  pools: ["health", "mana"],
  columns: ["initiative", "strain", "conviction"],
  penalties: ["penalty"],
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
  equipment:
    "Equipment|Gear|Items|Inventory|Possessions|Equipamento|Equipamentos|Equip.|Itens|Itens Mágicos|Inventário|Pertences|Mochila|Equipamento Inicial|Armas e Armaduras|Armas e Equipamento|Posses",
  contacts: "Contacts|Contatos",
  threat: "Threat|Threat Level|Ameaça|Nível de Ameaça",
  powers: "Special Qualities|Powers|Qualidades Especiais|Poderes|Habilidades Especiais",
};
/** Without a number, these label what is worn. They are common words too, so they count only before a colon. */
export const WORN_WORDS = {
  armor: "Armor|Armour|Armadura|Armaduras",
  shields: "Shield|Shields|Escudo|Escudos",
};
export type Section = keyof typeof SECTION_WORDS;
export const SECTIONS = new Vocabulary<Section>(SECTION_WORDS, "(?= ?:|\\n|$)");

export const TITLES: Titles = {
  other: new RegExp(
    `^(?:• )?${anyOf(Object.values(SECTION_WORDS).join("|"))}(?: ?:|$)|\\dd\\d|\\b(?:damage|dano)(?: range| alcance)?$`,
  ),
  suffix: /(?:,| -| [([]) ?(?:(?:level|nivel) \d{1,2}|(?:minor|moderate|major|dire|legendary) threat)[)\]]?$/,
  listAt(line) {
    const section = SECTIONS.at(line, 0)?.key;
    return section === "threat" ? undefined : section;
  },
};

/** What the user may say that a piece of a block is. */
export const ROLES = ["attack", "focuses", "talents", "spells", "equipment"] as const;

export const DIALECT: Dialect = {
  grammar: GRAMMAR,
  titles: TITLES,
  roles: ROLES,
  facts: {
    size: ["tamanho|size", "(?:pequen|small|medi|grande|large|imens|enorme|huge)[a-z]{0,2}"],
    swims: ["nadador nato|has a swim speed", "(?:sim|yes)\\b"],
    extra: ["classe|class", "(?:figurante|extra)\\b"],
  },
};
