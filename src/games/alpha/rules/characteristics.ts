import { whole } from "#engine/check.ts";

/** C1: Força, Habilidade, Resistência, Armadura and Poder de Fogo, in the order of a sheet. */
export const CHARACTERISTICS = ["F", "H", "R", "A", "PdF"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Record<Characteristic, number>;

export const isCharacteristic = (id: unknown): id is Characteristic => CHARACTERISTICS.includes(id as Characteristic);

/** K9: corte, perfuração, esmagamento, fogo, frio, elétrico, químico, sônico. */
export const DAMAGE_TYPES = [
  "cutting",
  "piercing",
  "crushing",
  "fire",
  "cold",
  "electric",
  "chemical",
  "sonic",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** K9: what an attack can carry and a defence can name. Magic goes on top of a damage type. */
export const DAMAGE_TAGS = [...DAMAGE_TYPES, "magic"] as const;
export type DamageTag = (typeof DAMAGE_TAGS)[number];

/** K10: the scales of power, lowest first. */
export const SCALES = ["ningen", "sugoi", "kiodai", "kami"] as const;
export type Scale = (typeof SCALES)[number];

/** Throws unless all five characteristics are whole numbers from 0 up. */
export function checkCharacteristics(stats: Characteristics): void {
  for (const id of CHARACTERISTICS) whole(id, stats[id]);
}

/** C3: which comparison, 0 to 5, describes a value. Anything higher borrows the last. */
export function comparisonRank(value: number): number {
  return Math.min(whole("value", value), 5);
}
