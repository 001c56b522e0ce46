import type { Dialect } from "../../text/block.ts";
import type { Titles } from "../../text/name.ts";
import type { Grammar } from "../../text/tokens.ts";
import { anyOf, loosePattern, Vocabulary } from "../../text/vocabulary.ts";
import { TRAITS } from "./catalogue.ts";

export const CHARACTERISTICS = ["F", "H", "R", "A", "PdF"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const DAMAGE_TYPES = anyOf("corte|perfuração|esmagamento|contusão|fogo|frio|elétrico|químico|sônico");

export const GRAMMAR: Grammar = {
  labels: new Vocabulary(
    {
      F: "F|For|Força|Strength",
      H: "H|Hab|Habilidade|Skill|Ability",
      R: "R|Res|Resistência|Resistance|Endurance",
      A: "A|Arm|Armadura|Armor|Armour",
      PdF: "P.d.F|PF|Poder de Fogo|Poder Fogo|Fire power",
      pv: "P.V|PVs|PV's|Pontos de Vida|Ponto de Vida|Vida|HP|Hit Points|Health Points|Life Points",
      pm: "P.M|PMs|PM's|Pontos de Magia|Ponto de Magia|Pontos de Mana|Pontos de Energia|Mana|MP|Magic Points",
      // These two belong to the next edition, and are read only to tell it apart.
      power: "P|Poder",
      actionPoints: "PA|PAs|Pontos de Ação",
    },
    "(?!\\s{1,2}extras?\\b(?! ?:))",
  ),
  core: CHARACTERISTICS,
  blockSize: 4,
  signed: false,
  pools: ["pv", "pm"],
  // A template's formula left in place, a sum worked out before its result, FA and FD, or a bare damage type.
  aside: new RegExp(
    `${anyOf("Resistência|Res|R")} ?[x×*] ?5\\b|5 ?[x×*] ?${anyOf("Resistência|Res|R")}\\b|\\d{1,3} ?[x×*] ?\\d{1,3} ?=|f[ad] ?[:=]? ?\\d{1,2}(?: ?\\+ ?\\d?d6?)?\\b|(?<=\\d )${DAMAGE_TYPES}(?![a-z])`,
    "y",
  ),
};

const SECTION_WORDS = {
  advantages: "Vantagens|Vantagem|Vant.|Advantages",
  disadvantages: "Desvantagens|Desvantagem|Desv.|Disadvantages",
  skills: "Perícias|Perícia|Especializações|Especialização|Skills|Specialisations|Specializations",
  unique: "Vantagem Única|Vantagens Únicas|Raça|Unique Advantage|Race",
  kit: "Kit|Kits|Classe|Class",
  scale: "Escala|Scale",
  points: "Pontos|Pontuação|Total de Pontos|Points",
  spells: "Magias|Magias Conhecidas|Feitiços|Spells",
  equipment: "Equipamento|Equipamentos|Itens|Itens Mágicos|Objetos Mágicos|Inventário|Equipment|Items|Gear",
  /** Heads traits, paragraphs, or both. */
  powers:
    "Poderes|Poderes Especiais|Habilidades|Habilidades Especiais|Qualidades|Qualidades Especiais|Traços|Powers|Abilities|Special Abilities|Special Qualities|Traits",
  other:
    "História|Histórico|Descrição|Aparência|Personalidade|Táticas|Notas|Observações|Experiência|Dinheiro|Tipos de Dano|Tipo de Dano|Nome|Estado|Notes|Description|Background|Story|Status|Name",
};
export type Section = keyof typeof SECTION_WORDS;
export const SECTIONS = new Vocabulary<Section>(SECTION_WORDS);

export const SCALES = ["ningen", "sugoi", "kiodai", "kami"] as const;
export type Scale = (typeof SCALES)[number];
const SCALE = `(?:escala )?(?:${SCALES.join("|")})`;
const POINTS = `\\d{1,4} ?(?:(?:pontos?|pts?\\.?|points?)(?:(?:,| -)? ${SCALE})?|${SCALE}|n|s|ki|ka|k)`;

export const TITLES: Titles = {
  other: new RegExp(`^(?:• )?(?:${anyOf(Object.values(SECTION_WORDS).join("|"))}(?: ?:|$)|${SCALE}$)`),
  suffix: new RegExp(
    `(?:(?:^|[ ,])[([]?${POINTS}[)\\]]?| [([]${SCALE}[)\\]]|,? escala [a-z]{4,6}|[ ,](?:n|s)|, (?:ki|ka))\\.?$`,
  ),
  listAt(line) {
    if (TRAIT_NAMES.at(line, 0)) return "";
    const section = SECTIONS.at(line, 0);
    const isHeading = section && /^ ?(?::|$)/.test(line.slice(section.end));
    return isHeading && !["other", "points", "scale"].includes(section.key) ? section.key : undefined;
  },
};

const OTHER_SPELLINGS: Record<string, string> = {
  "Pontos de Vida Extras":
    "Pontos de Vida Extra|Pts. de Vida Extras|Ponto de Vida Extra|PVs Extras|PV Extras|PVs Extra|PV Extra",
  "Pontos de Magia Extras":
    "Pontos de Magia Extra|Pts. de Magia Extras|Ponto de Magia Extra|PMs Extras|PM Extras|PMs Extra|PM Extra",
  "Ataque Especial": "Atq. Especial|Atk. Especial|At. Especial",
  "Ataque Múltiplo": "Atq. Múltiplo|Atk. Múltiplo|At. Múltiplo",
  "Código de Honra": "Código Honra|C. de Honra",
  Aceleração: "Acel.",
  Invisibilidade: "Invis.",
  Invulnerabilidade: "Invuln.|Invul.",
  Regeneração: "Regen.",
  Vulnerabilidade: "Vuln.|Vulner.",
  "Resistência à Magia": "Resistência Mágica",
  Voo: "Vôo",
  Aliado: "Aliada|Aliados",
  Assombrado: "Assombrada",
  Inculto: "Inculta",
  Insano: "Insana",
  Monstruoso: "Monstruosa",
  Paladino: "Paladina",
  Arte: "Artes",
  Ciência: "Ciências",
  Esporte: "Esportes",
  Humano: "Humana",
  Elfo: "Elfa",
  Ogre: "Ogro",
  Androide: "Andróide",
};

const SPELLINGS = Object.fromEntries(
  TRAITS.map(({ name }) => [name, [name, OTHER_SPELLINGS[name] ?? []].flat().join("|")]),
);

/** As a list may print them: "Cód. de Honra", "Ataques Múltiplo". */
export const TRAIT_NAMES = new Vocabulary(SPELLINGS, "", loosePattern);

/** Among sentences, "máquina" and "goblins" are only words. */
export const TRAITS_IN_PROSE = new Vocabulary(SPELLINGS);

/** Traits whose detail often follows without brackets: "Código de Honra dos Heróis". */
export const QUALIFIED = new Set(
  "Código de Honra|Insano|Inimigo|Armadura Extra|Vulnerabilidade|Invulnerabilidade|Elementalista|Deficiência Física|Ataque Especial|Ambiente Especial|Magia Elemental|Restrição de Poder|Poder Vergonhoso|Devoção|Arena|Patrono|Aliado".split(
    "|",
  ),
);

/** What the user may say that a piece of a block is. */
export const ROLES = ["advantages", "disadvantages", "skills", "unique", "kit", "spells", "equipment"] as const;

export const DIALECT: Dialect = {
  grammar: GRAMMAR,
  titles: TITLES,
  roles: ROLES,
  facts: { extra: ["classe|class", "(?:figurante|extra)(?= ?(?:[\\n;|.]|$))"] },
};
