/** What a fight did to each of its members. */
import { moved, type Receipt } from "#engine/change.ts";

/** Health that someone lost at one time. `by` is whoever dealt it, or "". */
export interface Loss {
  who: string;
  by: string;
  amount: number;
  fell: boolean;
}

export interface Damage {
  dealt: number;
  taken: number;
  fell: boolean;
}

/** What some steps took of a character's health. A price that is paid in health is no damage. */
export function lossIn({ steps, tags }: Pick<Receipt, "steps" | "tags">): Pick<Loss, "amount" | "fell"> | null {
  const move = tags.includes("price") ? undefined : moved({ steps }, "health");
  return move && move.to < move.from ? { amount: move.from - move.to, fell: move.to === 0 } : null;
}

export function damageOf(who: string, losses: readonly Loss[]): Damage {
  const sum = (some: Loss[]): number => some.reduce((total, { amount }) => total + amount, 0);
  const own = losses.filter((loss) => loss.who === who);
  return {
    dealt: sum(losses.filter((loss) => loss.by === who && loss.who !== who)),
    taken: sum(own),
    fell: own.some(({ fell }) => fell),
  };
}
