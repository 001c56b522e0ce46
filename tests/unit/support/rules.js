/** The rules of the items that unit and browser tests make up, as the rule editor stores them. */

const TRAIT_VERBS = {
  extraPv: "extra",
  extraPm: "extra",
  extraEnergy: "extra",
  extraArmour: "protection",
  vulnerability: "protection",
  invulnerability: "protection",
};

/** A 3D&T trait: `traitRules("extraArmour", { damageTypes: ["fire"] })`. */
export function traitRules(effect, more = {}) {
  const type = TRAIT_VERBS[effect] ?? "trait";
  const verb = effect === "specialAttack" ? { type: effect, level: 1, mode: "any" } : { type, effect };
  if (type === "extra") verb.level = 1;
  return [{ when: { type: "always" }, do: [{ ...verb, ...more }] }];
}

const onUse = (verbs, more) => [{ when: { type: "use" }, to: { type: "targets" }, do: verbs, ...more }];

const alphaSpell = (cost, verb) => ({ cost, rules: onUse([verb], { cost: [{ type: "mana", amount: String(cost) }] }) });

/** The `system` of a 3D&T spell whose FA is H + `power` + `amount`. */
export const attackSpell = (cost, power, amount = "1d6", damageType = "magic") =>
  alphaSpell(cost, { type: "attack", power: String(power), skill: "with", amount, damageType });

/** The `system` of a 3D&T spell that heals. */
export const healingSpell = (cost, amount, source = "magic") => alphaSpell(cost, { type: "heal", amount, source });

/** An AGE spell that does damage. Whoever passes a test of `resist` takes half, and no `status`. */
export function damageRules(amount, { resist, status } = {}) {
  const verbs = [{ type: "damage", amount, damageType: "physical", armor: "counts" }];
  if (status) verbs.push({ type: "condition", status });
  return onUse(verbs, { resisted: resist ? { type: "test", attribute: resist, result: "halves" } : null });
}

export const healingRules = (amount) => onUse([{ type: "heal", amount }]);

/** An AGE spell that sets a condition for as long as it is kept up. */
export const keptRules = (status) => onUse([{ type: "condition", status }], { until: { type: "kept" } });

const add = (amount, value) => ({ type: "add", amount, value });

/** An AGE stunt of one of the usual kinds, or with no rule if `type` is "none". */
export function stuntRulesOf(type, { amount = 1, condition } = {}) {
  const parts = {
    damage: { do: [add(`+${amount}d6`, "damage")] },
    pierce: { do: [{ type: "multiply", amount: "1/2", value: "otherReduction" }] },
    condition: { do: [{ type: "condition", status: condition }], to: { type: "other" } },
    defense: { do: [add(`+${amount}`, "defense")], until: { type: "nextTurn" } },
    move: { do: [{ type: "move", amount: String(amount) }] },
    spellpower: { do: [add(`+${amount}`, "spellpower")] },
    mana: { do: [add(`-${amount}`, "manaCost")] },
    extraAction: { do: [{ type: "extraAction", amount: String(amount) }] },
  }[type];
  return parts ? [{ when: { type: "stunt" }, ...parts }] : [];
}
