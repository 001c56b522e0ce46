import { traitRules } from "../tests/unit/support/rules.js";

const KINDS = {
  age: ["focus", "talent", "weapon", "armor", "gear", "gear", "spell", "stunt", "contact", "focus"],
  alpha: ["advantage", "advantage", "disadvantage", "skill", "spell"],
};

const SYSTEM = {
  age: { attributes: { strength: { value: 3 }, constitution: { value: 3 }, magic: { value: 2 } } },
  alpha: { characteristics: { F: { value: 4 }, H: { value: 3 }, R: { value: 3 } } },
};

export const TESTS = { age: { attribute: "strength", target: 11 }, alpha: { characteristic: "F" } };

export const GAMES = { age: "AGE", alpha: "3D&T" };

/** A character of a ruleset with so many items, of mixed kinds. */
export const character = (game, count, type = "hero") => ({
  name: "Iara",
  type: `${game}-${type}`,
  system: SYSTEM[game],
  items: Array.from({ length: count }, (_, index) => {
    const kind = KINDS[game][index % KINDS[game].length];
    const system = { gear: { weight: 0.4, quantity: 2 }, advantage: { rules: traitRules("acceleration") } }[kind];
    return { name: `Item ${index}`, type: `${game}-${kind}`, system };
  }),
});
