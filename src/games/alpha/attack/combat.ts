/** The rest of a fight: initiative, the manoeuvres that a character's traits allow, and dodging. */
import { chipsField, fieldViews, optionsOf } from "#ui/forms/field.ts";
import { combatantOf, joinCombat } from "#host/initiative.ts";
import type { Button, Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { button } from "#alpha/character/buttons.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { DODGE_ORDERS } from "#alpha/character/rules/character.ts";
import { gatherAttack } from "./rules/gather-attack.ts";
import { gatherDefence } from "./rules/defend.ts";
import { dodgeOrder } from "./rules/stance.ts";
import { isFirstClick } from "#ui/forms/ask.ts";
import type { AttackPlan } from "./rules/manoeuvres.ts";
import { specialsOf, specialPm, type Special } from "./rules/special.ts";
import { gatherInitiative } from "#alpha/turns/rules/turns.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { postAttack } from "./attack.ts";
import { formulaLine } from "./lines.ts";
import { postDefence } from "./sums.ts";
import { reachesOf } from "./moves.ts";

interface Row {
  name: string;
  text: string;
  badge?: string;
  buttons?: Button[];
}

const limitsOf = (actor: Actor, ranged: boolean): AttackPlan =>
  gatherAttack(alphaSnapshot(actor), actor.uuid, { ranged }).limits;

function initiativeRow(actor: Actor): Row {
  const combatant = combatantOf(actor);
  const rolled = combatant?.initiative ?? null;
  const total = t("Alpha.Initiative.Total");
  const row = {
    name: t("Alpha.Initiative.Title"),
    text: formulaLine(total, gatherInitiative(alphaCharacter(actor), 1)),
  };
  if (rolled !== null) return { ...row, badge: `${total} ${rolled}` };
  return { ...row, buttons: [button("joinCombat", "dice", t(combatant ? "Initiative.Roll" : "Initiative.Join"))] };
}

/** K8: each opens the attack's dialog with the most that the trait allows. */
function manoeuvres(actor: Actor, value: "melee" | "ranged"): Row[] {
  const ranged = value === "ranged";
  const {
    limits: { maxAttacks: max },
    specials,
  } = gatherAttack(alphaSnapshot(actor), actor.uuid, { ranged });
  const text = t(`Alpha.Attack.Reach.${value}`);
  const row = (run: string, name: string, does: string, id = ""): Row => ({
    name,
    text: does,
    buttons: [
      button(run, ranged ? "crosshairs" : "hand-fist", text, {
        value: `${value} ${id}`.trim(),
        label: `${name}: ${text}`,
      }),
    ],
  });
  const special = ({ level, options }: Special): string =>
    [
      t("Alpha.Attack.Special", {
        pm: specialPm(level, options),
        power: t(`Alpha.Short.${ranged ? "PdF" : "F"}`),
        bonus: 2 * level,
      }),
      ...options.map((id) => t(`Alpha.Option.${id}`)),
    ].join(" · ");
  const multiple = t(`Alpha.Effect.${ranged ? "multipleShot" : "multipleAttack"}`);
  return [
    ...specials.map((one) => row("special", one.name, special(one), specials.length > 1 ? one.id : "")),
    ...(max > 1 ? [row("multiple", multiple, t("Alpha.Attack.Multiple", { max }))] : []),
  ];
}

/** K6, K11. */
function recoveries(actor: Actor): Row[] {
  const { numbers, ammoUsed, profile } = alphaData(actor);
  const [name, use] = [t("Alpha.Power.Title.energy"), t("Alpha.Power.Use")];
  const ammo = {
    name: t("Alpha.Power.Ammo"),
    text: t("Alpha.Power.Shots", { left: limitsOf(actor, true).ammoLeft ?? 0, max: numbers.ammo ?? 0 }),
    buttons: ammoUsed ? [button("reload", "rotate", t("Alpha.Power.Reload"))] : [],
  };
  const energy = {
    name,
    text: t(profile.extraEnergy > 1 ? "Alpha.Power.EnergyCost" : "Alpha.Power.EnergyNearDeath"),
    buttons: [button("energy", "heart", use, { label: `${use}: ${name}` })],
  };
  return [...(numbers.ammo === null ? [] : [ammo]), ...(profile.extraEnergy ? [energy] : [])];
}

/** With PdF0, an NPC keeps only the manoeuvres that it cannot make in melee. */
function manoeuvresOf(actor: Actor): Row[] {
  const melee = manoeuvres(actor, "melee");
  const shoots = reachesOf(actor).includes("ranged");
  const ranged = manoeuvres(actor, "ranged").filter(({ name }) => shoots || !melee.some((one) => one.name === name));
  return [...melee, ...ranged, ...recoveries(actor)];
}

/** A hero has these in the Combate block. */
export const npcManoeuvres: Section = {
  tab: "combat",
  order: 9,
  leads: 10,
  render({ actor, editable }) {
    const rows = alphaData(actor).isHero ? [] : manoeuvresOf(actor);
    return rows.length ? render("alpha/combat", { title: t("Alpha.Attack.Manoeuvres"), editable, rows }) : "";
  },
};

export const combat: Section = {
  tab: "combat",
  order: 10,
  render({ actor, editable, id }) {
    const character = alphaCharacter(actor);
    const dodge = t("Alpha.Attack.DodgeRule", { value: gatherDefence(alphaSnapshot(actor), actor.uuid).tests.dodge });
    const rows: Row[] = [
      initiativeRow(actor),
      ...(character.hero ? manoeuvresOf(actor) : []),
      { name: t("Alpha.Attack.DodgeTest"), text: dodge },
    ];
    const left = character.system.pe;
    if (left) {
      const buttons = [button("buyDefence", "shield-halved", t("Alpha.Spend.Defence", { pe: 1 }))];
      rows.push({ name: t("Alpha.Spend.Label"), text: t("Alpha.Spend.Sheet", { left }), buttons });
    }
    const orders = optionsOf(
      DODGE_ORDERS.filter((order) => order !== "ask" || character.hero || character.played),
      "Alpha.DodgeOrder",
    );
    const order = chipsField("system.dodge.order", "Alpha.Attack.Order", dodgeOrder(character), orders);
    return render("alpha/combat", { title: t("Tab.combat"), editable, rows, fields: fieldViews([order], id) });
  },
  actions: {
    joinCombat: ({ actor }) => joinCombat(actor),
    buyDefence: ({ actor, event }) => isFirstClick(event) && postDefence(actor, { pe: true }),
    special({ actor, data }) {
      const [reach, id] = (data.value ?? "").split(" ");
      const ranged = reach === "ranged";
      const move = id ?? specialsOf(VOCABULARY, alphaCharacter(actor), ranged)[0]?.id;
      return postAttack(actor, { ranged, move, configure: true });
    },
    multiple({ actor, data }) {
      const ranged = data.value === "ranged";
      return postAttack(actor, { ranged, attacks: limitsOf(actor, ranged).maxAttacks, configure: true });
    },
  },
};
