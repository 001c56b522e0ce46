/** The sample world's characters, and what a macro can have them do. */

export const CASTS = {
  age: ["iaraVentania0000", "luziaFogareu0000", "firminoDasErvas0", "salteador0000000"].map((id) => `Actor.${id}`),
  alpha: ["dandaraRelampago", "meiGaroa00000000", "doutorCaju000000", "ninjaDoMetro0000"].map((id) => `Actor.${id}`),
};

export const MOVES = {
  age: "test attack cast act initiative advanced opposed hazard request heal damage aid rest".split(" "),
  alpha: "test attack cast hold fall request heal damage rest".split(" "),
};

/** Runs in the page. `n` is any whole number, and picks the weapon, the amount and the like. */
export async function moveInPage({ id, move, who, whom, n, configure = false }) {
  const [actor, other, api] = [fromUuidSync(who), fromUuidSync(whom), game.facanha[id]];
  const pick = (list) => list[n % list.length];
  const owned = (kind) => pick(actor.itemTypes[`${id}-${kind}`]);
  const aimed = { targets: [other], configure };
  const question = id === "age" ? { attribute: "strength", target: 9 } : { characteristic: "H" };
  const shared = {
    test: () => api.rollTest(actor, { ...question, configure }),
    cast: () => owned("spell") && api.cast(actor, owned("spell"), aimed),
    request: () => game.facanha.requestTest(id, question, [actor, other]),
    heal: () => game.facanha.heal(other, n),
    damage: () => game.facanha.damage(other, n),
  };
  const own = {
    age: {
      attack: () => api.attack(actor, owned("weapon"), aimed),
      act: () => api.act(actor, pick(["aim", "defend", "move"])),
      initiative: () => api.rollInitiative(actor),
      advanced: () => api.advancedTest({ participants: [actor], attempts: 4, dangerous: n % 2 === 0, configure }),
      opposed: () => api.opposedTest(actor, other, { attribute: "strength" }),
      hazard: () => api.rollHazard([other], { target: 9 + (n % 12) }),
      aid: () => api.firstAid(actor, other, { configure }),
      rest: () => api.rest([actor, other], pick(["short", "long", "total"]), { configure }),
    },
    alpha: {
      attack: () => api.attack(actor, aimed),
      hold: () => api.hold(actor, other, { configure }),
      fall: () => api.fall(other, 10 + n),
      rest: () => api.rest([actor, other]),
    },
  };
  await { ...shared, ...own[id] }[move]();
}
