/** An adversary with attributes for its role, a weapon or spells, and their focuses. */
import type { ItemSource } from "#engine/grants/read.ts";
import { apportion, stocked, type NpcRole, type NpcPlan } from "#engine/lots.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";

/** Attribute points, and the highest attribute. An extra has 10 less Saúde (C4). */
export const NPC_LEVELS = {
  extra: { points: 7, max: 2 },
  common: { points: 10, max: 3 },
  veteran: { points: 14, max: 4 },
  elite: { points: 18, max: 5 },
  boss: { points: 24, max: 6 },
} as const;
export type NpcLevel = keyof typeof NPC_LEVELS;

/** Each item is a compendium id, with the points from which the role has it. */
const ROLES: Record<NpcRole, { weights: Partial<Record<Attribute, number>>; items: Record<string, number> }> = {
  brute: {
    weights: { strength: 7, constitution: 6, dexterity: 2 },
    items: { machadoDeGuerra: 0, gibaoAcolchoado: 10, maoPesada: 14, duroNaQueda: 18 },
  },
  guard: {
    weights: { strength: 5, constitution: 5, dexterity: 3, perception: 2 },
    items: { espadaLonga: 0, broquel: 0, gibaoDeCouro: 10, prontidao: 10, corpoFechado: 18 },
  },
  skirmisher: {
    weights: { dexterity: 8, constitution: 3, strength: 2, perception: 3 },
    items: { peixeira: 0, iniciativa: 10, furtividade: 10, ginga: 14, peDeVento: 18 },
  },
  shooter: {
    weights: { dexterity: 7, perception: 5, constitution: 3 },
    items: { arcoCurto: 0, peixeira: 0, gibaoAcolchoado: 10, maoCerteira: 14, olhoDeGaviao: 18 },
  },
  caster: {
    weights: { magic: 8, willpower: 2, intelligence: 2, constitution: 4, dexterity: 3, strength: 0.5 },
    items: {
      dardoDeBrasa: 0,
      cajado: 0,
      soproDoBoitata: 10,
      arcanismo: 14,
      pocoDeMana: 14,
      domDeBerco: 14,
      corisco: 18,
      duroNaQueda: 18,
      ginga: 24,
    },
  },
};

/** Each level starts from the one before, and has more Saúde: by Constituição, or by no longer being an extra. */
function attributesAt(level: NpcLevel, role: NpcRole): Record<Attribute, number> {
  const { weights } = ROLES[role];
  const all = Object.fromEntries(ATTRIBUTES.map((id) => [id, weights[id] ?? (id === "magic" ? 0 : 1)]));
  const levels = Object.keys(NPC_LEVELS) as NpcLevel[];
  let had: Record<string, number> = {};
  for (const [index, one] of levels.slice(0, levels.indexOf(level) + 1).entries()) {
    const constitution = (had.constitution ?? 0) + Number(index > 1);
    had = apportion(NPC_LEVELS[one].points, all, NPC_LEVELS[one].max, { ...had, constitution });
  }
  return had as Record<Attribute, number>;
}

export function npcPlan(level: NpcLevel, role: NpcRole, stock: readonly ItemSource[]): NpcPlan {
  const [{ points }, { items: from }] = [NPC_LEVELS[level], ROLES[role]];
  const attributes = Object.fromEntries(
    Object.entries(attributesAt(level, role)).map(([id, value]) => [id, { value }]),
  );
  const items = stocked(
    stock,
    Object.keys(from).filter((id) => points >= Number(from[id])),
  );
  const focuses = stock.filter(
    ({ type, system }) => type === "age-focus" && items.some((one) => one.system.focus === system.key),
  );
  return { items: [...items, ...focuses], system: { attributes, extra: level === "extra" } };
}
