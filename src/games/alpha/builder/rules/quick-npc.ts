/** An adversary whose characteristics and traits add up to a tier's points. */
import type { ItemSource } from "#engine/grants/read.ts";
import { stocked, apportion, type NpcRole, type NpcPlan } from "#engine/lots.ts";
import type { Characteristics } from "#alpha/rules/characteristics.ts";
import { TIERS, type Tier } from "#alpha/rules/points.ts";

/** An extra falls at 0 PV with no death test. */
export const NPC_LEVELS = ["extra", ...(Object.keys(TIERS) as Tier[])] as const;
export type NpcLevel = (typeof NPC_LEVELS)[number];

export const npcPoints = (level: NpcLevel): number => (level === "extra" ? 3 : TIERS[level].points);

/** Each item is a compendium id, with the points from which the role has it. */
const ROLES: Record<NpcRole, { weights: Omit<Characteristics, "R">; items: Record<string, number> }> = {
  brute: { weights: { F: 5, H: 2, A: 1, PdF: 0 }, items: { ataqueEspecial: 7, pontosDeVidaExtras: 12 } },
  guard: { weights: { F: 2, H: 2, A: 4, PdF: 0 }, items: { pontosDeVidaExtras: 7, ataqueEspecial: 12 } },
  skirmisher: { weights: { F: 3, H: 5, A: 0.5, PdF: 0 }, items: { aceleracao: 7, ataqueMultiplo: 10 } },
  shooter: { weights: { F: 0, H: 4, A: 0.5, PdF: 5 }, items: { tiroCarregavel: 7 } },
  caster: {
    weights: { F: 0, H: 6, A: 1, PdF: 0 },
    items: {
      magiaElemental: 0,
      ataqueMagico: 0,
      bolaDeFogo: 5,
      protecaoMagica: 7,
      pontosDeMagiaExtras: 10,
      explosao: 10,
    },
  },
};

export function npcPlan(level: NpcLevel, role: NpcRole, stock: readonly ItemSource[]): NpcPlan {
  const [points, { weights, items: from }] = [npcPoints(level), ROLES[role]];
  const items = stocked(
    stock,
    Object.keys(from).filter((id) => points >= Number(from[id])),
  );
  const spent = items.reduce((sum, { type, system }) => sum + (type === "alpha-spell" ? 0 : Number(system.cost)), 0);
  // Each level has one more R than the last, and so more PV.
  const R = NPC_LEVELS.indexOf(level);
  const stats = Object.entries({ ...apportion(points - spent - R, weights, 5), R });
  const characteristics = Object.fromEntries(stats.map(([id, value]) => [id, { value }]));
  return { items, system: { characteristics, extra: level === "extra" } };
}
