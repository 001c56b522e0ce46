/** Printed money, in a world's coins. */
import { fold } from "./page.ts";

interface Coin {
  name: string;
  worth: number;
}

export interface Purse {
  /** In the smallest coin. */
  sum: number;
  /** The parts that went into it, and those that no coin of the world stands for. */
  counted: string[];
  left: string[];
}

const METALS = [/\b(?:ouro|gold|gp|po|mo)\b/, /\b(?:prata|silver|sp|pp)\b/, /\b(?:cobre|copper|cp|pc)\b/];
const METAL = "(?:ouro|prata|cobre|gold|silver|copper)";
const PLAIN = /^(?:moedas?|coins?|tibar(?:es)?|[a-z]?\$|)$/;
const UNIT = new RegExp(`^(?:(?:(?:moedas?|pecas?) )?(?:de )?${METAL}|${METAL} (?:pieces?|coins?)|[gsc]p|p[opc]|mo)$`);
const AMOUNT = /^([a-z]?\$)? ?(\d{1,3}(?:[.,]\d{3})+|\d{1,9})(?![.,]?\d) ?(.*?)\.?$/;

const singular = (name: string): string => fold(name).replace(/s\b/g, "");

function amountOf(printed: string): { count: number; unit: string } | undefined {
  const [, sign, digits, unit] = AMOUNT.exec(fold(printed)) ?? [];
  return digits ? { count: Number(digits.replace(/\D/g, "")), unit: unit || (sign ?? "") } : undefined;
}

const named = (unit: string, coins: readonly Coin[]): Coin | undefined =>
  coins.find(({ name }) => singular(name) === singular(unit));

/** Whether an entry of a list of equipment is money. */
export function isMoney(printed: string, coins: readonly Coin[]): boolean {
  const unit = amountOf(printed)?.unit;
  return Boolean(unit && (PLAIN.test(unit) || UNIT.test(unit) || named(unit, coins)));
}

/** `coins` run from the largest. No rate between metals is guessed: one coin stands for a metal only if there is one. */
export function readPurse(parts: readonly string[], coins: readonly Coin[]): Purse {
  const amounts = parts.map(amountOf);
  const metalOf = (unit: string): RegExp | undefined => METALS.find((metal) => metal.test(fold(unit)));
  const metals = new Set(amounts.flatMap((amount) => metalOf(amount?.unit ?? "") ?? []));
  function coinFor(unit: string): Coin | undefined {
    const metal = UNIT.test(unit) ? metalOf(unit) : undefined;
    const plain = PLAIN.test(unit) || (metal && metals.size === 1 && coins.length === 1);
    return (
      named(unit, coins) ??
      coins.find(({ name }) => metal && metalOf(name) === metal) ??
      (plain ? coins.at(-1) : undefined)
    );
  }
  const purse: Purse = { sum: 0, counted: [], left: [] };
  parts.forEach((part, index) => {
    const amount = amounts[index];
    const coin = amount && coinFor(amount.unit);
    if (coin) purse.sum += amount.count * coin.worth;
    purse[coin ? "counted" : "left"].push(part);
  });
  return purse;
}
