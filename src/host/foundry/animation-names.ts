/** Automated Animations knows its default animations by English names. Each is offered for the words that suit it. */
import { fold } from "#host/text.ts";

/** The first that fits comes first. Patterns match at a word's start, with no accents. Animations that wait for a template are left out. */
const NAMES: Record<string, string> = {
  Dagger: "peixeira|faca\\b|adaga|punhal",
  Rapier: "rapieira|florete",
  Greatsword: "montante",
  Sword: "espada|facao|sabre|cimitarra",
  Handaxe: "machadinha",
  Greataxe: "machado",
  Maul: "marreta|martelo",
  Greatclub: "borduna|cajado|bordao|tronco",
  Mace: "porrete|maca\\b|clava",
  Spear: "zagaia|arpao|lanca\\b",
  Crossbow: "besta\\b|bacamarte",
  Bow: "arco\\b|zarabatana|funda\\b",
  Bite: "presas|mordida|bocarra|bote\\b",
  Claw: "garras?\\b|patada",
  "Unarmed Strike": "punhos?\\b|soco\\b|chute|coice|rabanada|abraco|ataque corpo a corpo|melee attack",
  "Cure Wounds": "cura\\b|benzedura|chuva mansa|seiva|garrafada|sopro de mae|ainda nao e hora",
  "Healing Word": "bencao",
  "Scorching Ray": "bola de fogo|explosao|sopro do boitata|fogueira",
  "Fire Bolt": "dardo de brasa|fogo\\b|chamas?\\b|busca-pe",
  "Ray of Frost": "gelo\\b|geada|friagem",
  "Witch Bolt": "corisco|trovoada|relampago|raio\\b",
  "Guiding Bolt": "luz do meio-dia",
  "Magic Missile": "ataque magico|ataque a distancia|ranged attack|ferroes|espinhos",
  "Eldritch Blast": "roubo de vida|peconha|caju bravo",
  "Toll the Dead": "quebranto|urucubaca|mau-olhado|assombro|panico|berrante",
};

export const englishNamesOf = (name: string): string[] =>
  Object.keys(NAMES).filter((english) => new RegExp(`\\b(${NAMES[english]})`).test(fold(name)));
