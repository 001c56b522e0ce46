/**
 * The two games behind one face, so that a scenario is written once. In both, a fighter has the given health, is hit
 * by the dice of `blow(n)` for exactly n (5 to 10), and owns a spell that costs 2 PM and deals the same.
 */
import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { attackSpell, damageRules } from "../../unit/support/rules.js";

export const HEALTH = "system.health.value";
export const MANA = "system.mana.value";
export const SPELL_COST = 2;

const pools = ({ health = 20, max = health, mana = 10 }) => ({
  health: { override: max, value: health },
  mana: { override: mana, value: mana },
});

const AGE = {
  id: "age",
  /** FOR 4 and Magia 4 with 1d6 against Defesa 12 and no RD. */
  fighter: (kind, name, options = {}) =>
    age[kind](
      name,
      { strength: 4, magic: 4, dexterity: 2, constitution: 2 },
      {
        system: pools(options),
        items: [
          age.item("weapon", "Espada", { parts: [{ formula: "1d6" }], natural: true }),
          age.item("spell", "Raio", { cost: SPELL_COST, rules: damageRules("1d6+4") }),
        ],
      },
    ),
  blow: (amount) => [3, 4, 5, amount - 4],
  weapon: "Espada",
  attackButton: "Atacar com Espada",
  stat: { path: "system.attributes.strength.value", label: "Força" },
  test: { options: { attribute: "strength", target: 11 }, faces: [4, 4, 5] },
  fall: {
    card: "age-dying",
    // CON 2: 12 against 11 is stable with a wound, and 8 is dying.
    mild: { faces: [2, 3, 5], statuses: ["defeated", "stable"], gained: 1 },
    grave: { faces: [1, 2, 3], statuses: ["defeated", "dying"] },
  },
};

const ALPHA = {
  id: "alpha",
  /** FA is 6 and a die, and FD a die alone. */
  fighter: (kind, name, options = {}) =>
    alpha[kind](
      name,
      { F: 6, R: 2 },
      {
        system: { ...pools(options), dodge: { order: "never" } },
        items: [alpha.item("spell", "Raio", attackSpell(SPELL_COST, 6))],
      },
    ),
  blow: (amount) => (amount === 10 ? [5, 1] : [amount - 4, 2]),
  attackButton: "Atacar: Ataque corpo a corpo",
  stat: { path: "system.characteristics.F.value", label: "Força" },
  test: { options: { characteristic: "R" }, faces: [2] },
  fall: {
    card: "alpha-death",
    mild: { faces: [1], statuses: ["weak"], gained: 0 },
    grave: { faces: [4, 1, 2], statuses: ["defeated", "nearlyDead"] },
  },
};

export const GAMES = [AGE, ALPHA];

export const press = (place, name, options) => place.getByRole("button", { name }).click(options);

/** Creates a fighter and its token, and gives the UUIDs `{ base, token, actor }`. */
export async function enter(gm, data, { owner, ...token } = {}) {
  const base = await gm.createActor(data, { owner });
  return { base, ...(await gm.placeToken(base, token)) };
}

/** Runs in the page: attacks or casts with no dialog, and gives the message's id. */
export async function strikeInPage({ id, weapon, spell, attacker, target }) {
  const [actor, options] = [fromUuidSync(attacker), { targets: [fromUuidSync(target)], configure: false }];
  const api = game.facanha[id];
  const message = await (spell
    ? api.cast(actor, "Raio", options)
    : api.attack(actor, ...(weapon ? [weapon] : []), options));
  return message?.id ?? null;
}

/** Hits a target for an amount, and gives the message's id. */
export async function strike(seat, { id, weapon, blow }, attacker, target, amount, spell = false) {
  await seat.dice(blow(amount));
  return seat.run(strikeInPage, { id, weapon, spell, attacker: attacker.actor, target: target.actor });
}

export const statusesOf = async (seat, { actor }) => (await seat.read(actor, "statuses")).sort();

export const cardsOf = (seat, type) => seat.cards().locator(`[data-card="${type}"]`);

/** An actor as it is stored, without its receipts, its count of tests, the rolls that it has paid and Foundry's bookkeeping. */
export const snapshot = (seat, uuid) =>
  seat.run((id) => {
    const { name, system, items, effects } = fromUuidSync(id).toObject();
    delete system.testsRolled;
    for (const [fall, roll] of Object.entries(system.owed ?? {})) if (!roll) delete system.owed[fall];
    const byId = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
    const data = { name, system, items: byId(items), effects: byId(effects) };
    return JSON.parse(JSON.stringify(data, (key, value) => (key === "_stats" ? undefined : value)));
  }, uuid);
