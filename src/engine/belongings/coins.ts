/** Money is one whole number, in the smallest coin. The narrator's coins only say how it is written and read. */

export const MONEY_MAX = 999_999_999;

export interface Coin {
  name: string;
  /** In the smallest coin. */
  worth: number;
}

/**
 * Reads "ouro = 100, prata = 10, cobre" into coins, largest first. Null unless each has a name and a worth of its own,
 * and one is worth 1.
 */
export function readCoins(text: string): Coin[] | null {
  const parts = text.split(/[,;]/).filter((part) => part.trim());
  const coins = parts.map((part) => {
    const [name = "", worth = "1", ...rest] = part.split("=").map((one) => one.trim());
    return { name, worth: /^\d{1,9}$/.test(worth) && !rest.length ? Number(worth) : 0 };
  });
  const differ = (key: keyof Coin): boolean => new Set(coins.map((coin) => coin[key])).size === coins.length;
  const sound = coins.every(({ name, worth }) => name && worth) && differ("name") && differ("worth");
  return sound && coins.some(({ worth }) => worth === 1) ? coins.sort((a, b) => b.worth - a.worth) : null;
}

/** A sum in the fewest of each smaller coin, with a count for every coin. */
export function inCoins(sum: number, coins: readonly Coin[]): (Coin & { count: number })[] {
  let left = sum;
  return coins.map((coin) => {
    const count = Math.floor(left / coin.worth);
    left %= coin.worth;
    return { ...coin, count };
  });
}
