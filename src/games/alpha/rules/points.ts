import { CHARACTERISTICS, checkCharacteristics, type Characteristics } from "./characteristics.ts";
import { integer, oneOf, whole } from "#engine/check.ts";
import { setting, type RuleSettings } from "./settings.ts";
import { sum, term, type Sum } from "./sums.ts";

/** C4: Pessoa Comum, Novato, Lutador, Campeão and Lenda. Each entry serves as settings for `auditPoints`. */
export const TIERS = {
  commoner: { points: 4, disadvantageLimit: 1 },
  novice: { points: 5, disadvantageLimit: 3 },
  fighter: { points: 7, disadvantageLimit: 4 },
  champion: { points: 10, disadvantageLimit: 5 },
  legend: { points: 12, disadvantageLimit: 6 },
} as const;
export type Tier = keyof typeof TIERS;

/** C4: the lowest tier whose budget covers these points; Lenda for anything higher. */
export function tierOf(points: number): Tier {
  integer("points", points);
  return (Object.keys(TIERS) as Tier[]).find((tier) => points <= TIERS[tier].points) ?? "legend";
}

/** C5: what points are spent on, besides characteristics. */
export const PURCHASE_KINDS = ["advantage", "disadvantage", "unique", "skill", "specialisation"] as const;
export type PurchaseKind = (typeof PURCHASE_KINDS)[number];

export interface AuditInput {
  stats: Characteristics;
  /** `cost` is the item's whole cost. A disadvantage gives it back, whatever its sign; a specialisation's is not read. */
  items?: readonly { kind: PurchaseKind; cost?: number }[];
  /** C6: points bought with PE. */
  earned?: number;
  /** A player's character is advised against H under 2. */
  player?: boolean;
}

export type AuditWarning = "overBudget" | "overDisadvantages" | "overFive" | "lowH";

export interface Audit {
  /** Terms: "characteristics" and each kind of purchase. */
  spent: Sum;
  budget: number;
  /** Negative when over budget. */
  left: number;
  /** Points given back by disadvantages, and their limit, both without the minus sign. */
  disadvantages: number;
  disadvantageLimit: number;
  warnings: AuditWarning[];
}

/** C1, C4, C5: adds up a character's points. It only advises. Earned points may take characteristics over 5. */
export function auditPoints(
  { stats, items = [], earned = 0, player }: AuditInput,
  settings: Partial<RuleSettings> = {},
): Audit {
  checkCharacteristics(stats);
  const costs = { advantage: 0, disadvantage: 0, unique: 0, skill: 0, specialisation: 0 };
  for (const { kind, cost = 0 } of items) {
    oneOf("kind", kind, PURCHASE_KINDS);
    integer("cost", cost);
    costs[kind] += kind === "specialisation" ? 1 : kind === "disadvantage" ? -Math.abs(cost) : cost;
  }
  costs.specialisation = Math.ceil(costs.specialisation / 3);
  const above = (floor: number): number => CHARACTERISTICS.reduce((n, id) => n + Math.max(0, stats[id] - floor), 0);
  const spent = sum(term("characteristics", above(0)), ...PURCHASE_KINDS.map((kind) => term(kind, costs[kind])));
  const budget = setting(settings, "points") + whole("earned", earned);
  const disadvantages = Math.abs(costs.disadvantage);
  const disadvantageLimit = setting(settings, "disadvantageLimit");
  const warnings: AuditWarning[] = [];
  if (spent.total > budget) warnings.push("overBudget");
  if (disadvantages > disadvantageLimit) warnings.push("overDisadvantages");
  if (above(5) > earned) warnings.push("overFive");
  if (player && stats.H < 2) warnings.push("lowH");
  return { spent, budget, left: budget - spent.total, disadvantages, disadvantageLimit, warnings };
}

/** C6: adds one adventure's PE. `usual` is false outside 1 to the world's maximum, which is the narrator's call. */
export function awardPe(
  { pe, award }: { pe: number; award: number },
  settings: Partial<RuleSettings> = {},
): { pe: number; usual: boolean } {
  return { pe: whole("pe", pe) + whole("award", award), usual: award >= 1 && award <= setting(settings, "maxPeAward") };
}

/** C6: trades PE for one more earned point; null if there are too few. */
export function buyPoint(
  { pe, earned }: { pe: number; earned: number },
  settings: Partial<RuleSettings> = {},
): { pe: number; earned: number } | null {
  const bought = { pe: whole("pe", pe) - setting(settings, "pePerPoint"), earned: whole("earned", earned) + 1 };
  return bought.pe < 0 ? null : bought;
}

/** C6: how many points PE must buy for something. Unspent points go first, and a debt stays as it is. */
export const pointsToBuy = (cost: number, left: number): number => Math.max(0, cost - Math.max(0, left));
