import { begin } from "#engine/action/action.ts";
import { checkField, multiField, optionsOf, type Field } from "#ui/forms/field.ts";
import { attempt } from "#host/notices.ts";
import { readTargets, targetChoice } from "#ui/party.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { t } from "#host/text.ts";
import { checkedParts, partsText } from "#age/data/formula.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import { FACTS, type Facts } from "./rules/weapon-attack.ts";
import { favouriteStunts } from "#age/stunts/offers.ts";
import type { Choices } from "#age/test/arguments.ts";
import type { OwnChoices, TestOptions } from "#age/test/options.ts";
import { performWith } from "#age/test/roll.ts";
import { oddsRows, previewTest } from "#age/test/view.ts";
import { attackCard } from "./card.ts";
import {
  blockPlayer,
  ownedItem,
  planned,
  postStrike,
  rollOptions,
  targetOdds,
  contextsOf,
  type StrikeOptions,
} from "./strike.ts";
import {
  knownDistance,
  readTargetChoices,
  sight,
  targetChoicesIn,
  targetingFields,
  type TargetChoices,
} from "./targets.ts";
import * as rules from "./rules/weapon-attack.ts";

interface WeaponChoices extends TargetChoices {
  situation: Facts;
  nonLethal: boolean;
}

export type AttackOptions = StrikeOptions & Partial<WeaponChoices>;

function readWeaponChoices(weapon: WeaponModel, given: Partial<WeaponChoices>): WeaponChoices {
  const situation = { ...given.situation };
  for (const name of Object.keys(situation)) readName(name, FACTS, "Age.Attack.UnknownFact");
  return { ...readTargetChoices(given), situation, nonLethal: weapon.nonLethal && given.nonLethal !== false };
}

/** What the rules take, as things stand. */
const forRules = (
  actor: Actor,
  weapon: WeaponModel,
  chosen: Choices & WeaponChoices,
): Parameters<typeof rules.planAttack> => [
  ageSnapshot(actor, ...chosen.targets),
  actor.uuid,
  { ...chosen, weapon: weapon.parent.id ?? "", targets: sight(actor, chosen.targets) },
];

/** What the conditions say of all the targets alike. */
function sharedFacts(actor: Actor, targets: Actor[]): string[] {
  const all = (targets.length ? targets.map(ageCharacter) : [null]).map((target) =>
    rules.factsBetween(ageCharacter(actor), target),
  );
  return FACTS.filter((fact) => all.every((facts) => facts[fact]));
}

function ownChoices(actor: Actor, weapon: WeaponModel, initial: WeaponChoices): OwnChoices<WeaponChoices> {
  let shared: string[] = [];
  return {
    initial,
    check: (given) => readWeaponChoices(weapon, given),
    fields(chosen): Field[] {
      shared = sharedFacts(actor, chosen.targets);
      const facts = FACTS.filter((fact) => fact !== (weapon.isRanged ? "prone" : "inMelee"));
      const ticked = facts.filter((fact) => chosen.situation[fact] ?? shared.includes(fact));
      return [
        targetChoice(actor, chosen.targets),
        ...targetingFields(actor, chosen, weapon.reach, true),
        multiField("situation", "Age.Attack.Situation", ticked, optionsOf(facts, "Age.Term")),
        ...(weapon.nonLethal
          ? [checkField("nonLethal", "Age.Attack.NonLethal", chosen.nonLethal, { wide: true })]
          : []),
      ];
    },
    onInput(name, values) {
      if (name !== "targets") return;
      const targets = readTargets("age", values.list("targets"));
      const byHand = values.list("situation").filter((fact) => !shared.includes(fact));
      shared = sharedFacts(actor, targets);
      values.set("situation", [...byHand, ...shared]);
      values.set("distance", knownDistance(actor, targets));
    },
    read(values) {
      // A fact left unticked still counts against those few targets of whom the map knows it.
      const ticked = values.list("situation");
      const situation = Object.fromEntries([...shared, ...ticked].map((fact) => [fact, ticked.includes(fact)]));
      return { ...targetChoicesIn(values), situation, nonLethal: values.flag("nonLethal") };
    },
    contexts: (chosen) =>
      contextsOf(actor, planned(rules.planAttack, forRules(actor, weapon, chosen)).plan, chosen.targets),
    verify: (chosen) => blockPlayer(planned(rules.planAttack, forRules(actor, weapon, chosen)).objections),
    preview(chosen) {
      const { plan } = planned(rules.planAttack, forRules(actor, weapon, chosen));
      return previewTest(plan.setup, {
        odds: [...targetOdds(plan), ...oddsRows(plan.setup).slice(-1)],
        note: `${t("Age.SpellEffect.damage")} ${partsText(plan.parts)}`,
      });
    },
  };
}

async function performAttack(actor: Actor, given: unknown, options: AttackOptions): Promise<ChatMessage | null> {
  const weapon = ownedItem(actor, given, WeaponModel, "Age.Attack.NoWeapon");
  const item = weapon.parent;
  checkedParts(() => weapon.damage());
  const initial = readWeaponChoices(weapon, options);
  const test: TestOptions<WeaponChoices> = {
    ...rollOptions(options, initial.targets.length > 0 || initial.defense !== null),
    kind: "attack",
    title: item.name,
    attribute: weapon.attributes.attack,
    focus: weapon.focus,
    fixed: weapon.attack === null ? ["target", "helpers"] : ["target", "helpers", "attribute", "focus"],
    own: ownChoices(actor, weapon, initial),
  };
  const stunts = await favouriteStunts(actor);
  const played = await performWith(actor, test, {
    hook: "age.preAttack",
    item,
    procedure(chosen) {
      const [snapshot, who, choices] = forRules(actor, weapon, chosen);
      return begin(rules.WEAPON_ATTACK, snapshot, who, { ...choices, stunts });
    },
  });
  return played && postStrike({ kind: attackCard, actor, item }, played);
}

/** `game.facanha.age.attack`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const attack = (actor: Actor, item: unknown, options?: AttackOptions): Promise<ChatMessage | null> =>
  attempt(() => performAttack(actor, item, options ?? {}));

/** What the rules take for an attack with nothing left to choose. */
export async function plainChoices(
  actor: Actor,
  id: string,
  given: Partial<WeaponChoices>,
): Promise<rules.AttackChoices> {
  const weapon = ownedItem(actor, id, WeaponModel, "Age.Attack.NoWeapon");
  const { targets, ...chosen } = readWeaponChoices(weapon, given);
  return { ...chosen, weapon: id, targets: sight(actor, targets), stunts: await favouriteStunts(actor) };
}
