/** What an attacker chooses at the table, and what the dialog shows of it. */
import { orNobody } from "./rules/targets.ts";
import { chanceOf } from "#engine/action/odds.ts";
import { attempt } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { fixedChoice, flagChoice, type Choice, type ChoiceList } from "#ui/actions/choices.ts";
import { checked, type ActionForm, type Preview } from "#ui/actions/form.ts";
import { multiField, optionsOf } from "#ui/forms/field.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { chanceRow, type Chance } from "#ui/rolls/views.ts";
import { targetsChoice } from "#features/powers/area.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { checkedParts, partsText } from "#age/data/formula.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import type { NamedStunt } from "#age/stunts/rules/buy.ts";
import { favouriteStunts } from "#age/stunts/offers.ts";
import type { AskedTest } from "#age/test/form.ts";
import { isSecret, testChances, testPreview } from "#age/test/view.ts";
import { attackCard } from "./card.ts";
import type { OrderedStrike } from "./rules/strike-action.ts";
import type { Strike } from "./rules/strike.ts";
import {
  FACTS,
  WEAPON_ATTACK,
  factsAgainst,
  planAttack,
  type AttackChoices,
  type Facts,
} from "./rules/weapon-attack.ts";
import {
  isAimed,
  ownedItem,
  postStrike,
  strikeTest,
  targetChances,
  type StrikeChosen,
  type StrikeOptions,
} from "./strike.ts";
import { aimChoices, placeFacts, sight, tickedTargets } from "./targets.ts";

interface Chosen extends StrikeChosen {
  situation: Facts;
  nonLethal: boolean;
}

export type AttackOptions = StrikeOptions & Partial<Chosen>;

/** What the conditions and the map say of all the targets alike. */
function sharedFacts(actor: Actor, { isRanged: ranged }: WeaponModel, targets: Actor[]): string[] {
  const [snapshot, place] = [ageSnapshot(actor, ...targets), placeFacts(actor)];
  const all = orNobody({ targets: sight(actor, targets) }).map((target) =>
    factsAgainst(snapshot, actor.uuid, target, { place, ranged }),
  );
  return FACTS.filter((fact) => all.every((facts) => facts[fact]));
}

/** K8: ticked from what is known, and again whenever the targets change. */
const situationChoice = (actor: Actor, weapon: WeaponModel): Choice<Facts, Chosen> => ({
  check(given) {
    // The cast: each name is checked next, and a fact counts by whether it is truthy.
    const situation = { ...(given as Facts) };
    for (const name of Object.keys(situation)) readName(name, FACTS, "Age.Attack.UnknownFact");
    return situation;
  },
  control(name, situation, chosen) {
    let shared = sharedFacts(actor, weapon, chosen.targets);
    const facts = FACTS.filter((fact) => fact !== (weapon.isRanged ? "prone" : "inMelee"));
    const known = facts.filter((fact) => situation[fact] ?? shared.includes(fact));
    return {
      fields: [multiField(name, "Age.Attack.Situation", known, optionsOf(facts, "Age.Term"))],
      onInput(changed, values) {
        if (changed !== "targets") return;
        const byHand = values.list(name).filter((fact) => !shared.includes(fact));
        shared = sharedFacts(actor, weapon, tickedTargets(values));
        values.set(name, [...byHand, ...shared]);
      },
      read(values) {
        // A fact left unticked still counts against those few targets of whom the map knows it.
        const ticked = values.list(name);
        return Object.fromEntries([...shared, ...ticked].map((fact) => [fact, ticked.includes(fact)]));
      },
    };
  },
});

/** T4: against one target PF come only with a hit, which its reaction may undo. */
function stuntChances(snapshot: AgeSnapshot, who: string, plan: OrderedStrike): Chance[] {
  if (plan.setup.target === null || isSecret(plan.setup)) return testChances(plan.setup);
  const chance = chanceOf(WEAPON_ATTACK, snapshot, who, plan, ({ record }) => record.outcome.stuntPoints > 0);
  return [chanceRow(t("Age.Test.StuntChance"), chance)];
}

function preview(snapshot: AgeSnapshot, who: string, plan: OrderedStrike): Preview {
  const { odds } = targetChances(WEAPON_ATTACK, snapshot, who, plan);
  return testPreview(plan.setup, {
    odds: [...odds, ...stuntChances(snapshot, who, plan)],
    notes: [`${t("Age.SpellEffect.damage")} ${partsText(plan.parts)}`],
  });
}

type AttackForm = ActionForm<Chosen, AttackChoices, OrderedStrike, Strike, AgeSnapshot> & { item: Item };

/** `stunts` are those that a standing order buys. */
function attackForm(actor: Actor, weapon: WeaponModel, stunts: NamedStunt[]): AttackForm {
  const item = weapon.parent;
  const asked: AskedTest = {
    kind: "attack",
    attribute: weapon.attributes.attack,
    focus: weapon.focus,
    fixed: weapon.attack === null ? ["target", "helpers"] : ["target", "helpers", "attribute", "focus"],
  };
  const forRules = ({ mode: _mode, ...chosen }: Chosen): [AgeSnapshot, AttackChoices] => [
    ageSnapshot(actor, ...chosen.targets),
    { ...chosen, weapon: item.id ?? "", targets: sight(actor, chosen.targets), place: placeFacts(actor), stunts },
  ];
  function choices(): ChoiceList<Chosen> {
    const test = strikeTest<Chosen>(actor, asked, (chosen) => {
      const [snapshot, now] = forRules(chosen);
      return planAttack(snapshot, actor.uuid, now).plan;
    });
    const { cover, ...aim } = aimChoices(actor, weapon.reach, true);
    return {
      targets: targetsChoice(actor, "age"),
      situation: situationChoice(actor, weapon),
      cover,
      nonLethal: weapon.nonLethal ? flagChoice("Age.Attack.NonLethal", true, { wide: true }) : fixedChoice(false),
      ...aim,
      ...test,
    };
  }
  return {
    rules: WEAPON_ATTACK,
    actor,
    item,
    hook: "age.preAttack",
    title: item.name,
    button: t("Dialog.Roll"),
    width: 460,
    choices,
    forRules,
    preview: (plan, _odds, snapshot) => preview(snapshot, actor.uuid, plan),
  };
}

async function formFor(actor: Actor, item: unknown): Promise<AttackForm> {
  const weapon = ownedItem(actor, item, WeaponModel, "Age.Attack.NoWeapon");
  checkedParts(() => weapon.damage());
  return attackForm(actor, weapon, await favouriteStunts(actor));
}

/** `game.facanha.age.attack`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const attack = (actor: Actor, item: unknown, given?: AttackOptions): Promise<ChatMessage | null> =>
  attempt(async () => {
    const [form, options] = [await formFor(actor, item), given ?? {}];
    // With nothing left to choose, the dialog opens only when asked for.
    const configure = options.configure ?? (isAimed(options) ? false : undefined);
    return postStrike(attackCard, form, { ...options, configure });
  });

/** What the rules take for an attack with nothing left to choose. */
export async function plainChoices(actor: Actor, id: string, given: Partial<Chosen>): Promise<AttackChoices> {
  const form = await formFor(actor, id);
  return form.forRules(checked(form, given))[1];
}
