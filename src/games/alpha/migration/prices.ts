import { plainName } from "#engine/grants/read.ts";
import type { Migration } from "#host/migration/steps.ts";
import { traitWordsOf } from "#alpha/rules/traits.ts";

/** By the effect of a trait that has a level, or else by name. */
const GRADES = new Map([
  ["specialAttack", [1, 5]],
  ["extraEnergy", [1, 2]],
  ["imortal", [1, 2]],
  ["sentidos especiais", [1, 2]],
  ["deficiencia fisica", [0, 2]],
  ["insano", [0, 3]],
  ["poder vergonhoso", [0, 1]],
  ["restricao de poder", [1, 3]],
  ["fobia", [1, 3]],
  ["maldicao", [1, 2]],
]);

/** Format 2 said only in a trait's description that it cannot be bought, or that its cost varies. */
export const pricesMigration: Migration = {
  format: 3,
  item({ type, name, system }) {
    if (type !== "alpha-advantage" && type !== "alpha-disadvantage") return;
    const words = traitWordsOf(system);
    system.reserved = !system.cost && words.some((word) => word.type === "protection");
    const keys = [...words.map((word) => String(word.effect ?? word.type)), plainName(name)];
    const [least = null, most = null] = keys.map((key) => GRADES.get(key)).find(Boolean) ?? [];
    system.grades = { least, most };
  },
};
