/** K4–K10: what bears on a weapon's attack against each target. */
import { total, type Term } from "../../core/engine/terms.ts";
import { ageData } from "../data/actor.ts";
import type { Part } from "../data/formula.ts";
import type { WeaponModel } from "../data/weapon.ts";
import type { TestSetup } from "../test/record.ts";
import { attackTerms } from "../rules/attack.ts";
import { situationFromConditions } from "../rules/conditions.ts";
import { ruleSettings } from "../settings.ts";
import { labelled } from "../terms.ts";
import { markOf, reach, type Aim, type Mark, type Objection } from "./targets.ts";

/** K8, K10: what can be ticked in the dialog, each labelled by `Age.Term.<fact>`. */
export const FACTS = [
  "prone",
  "disarmed",
  "surprised",
  "outnumbered",
  "inMelee",
  "poorFooting",
  "poorSight",
  "underwater",
] as const;
export type Facts = Partial<Record<(typeof FACTS)[number], boolean>>;

export interface AttackChoice extends Aim {
  /** Overrides, for every target, what the scene knows. */
  situation: Facts;
  nonLethal: boolean;
}

const sceneFacts = (actor: Actor, target: Actor | null): Facts =>
  situationFromConditions([...actor.statuses], [...(target?.statuses ?? [])]);

const orNobody = (targets: Actor[]): (Actor | null)[] => (targets.length ? targets : [null]);

/** What the scene says of all the targets alike. */
export const sharedFacts = (actor: Actor, targets: Actor[]): string[] =>
  FACTS.filter((fact) => orNobody(targets).every((target) => sceneFacts(actor, target)[fact]));

/** K5: a weapon's damage in an actor's hands. */
export function weaponDamage(actor: Actor, weapon: WeaponModel): Part[] {
  const data = ageData(actor);
  const { damage } = weapon.attributes;
  return weapon.damage((damage ? data.attributes[damage].value : 0) + total(data.bonusTerms("damage")));
}

/** The terms that count against every target, each target with the rest, and the reasons against attacking. */
export function planAttack(
  actor: Actor,
  weapon: WeaponModel,
  choice: AttackChoice,
): { terms: Term[]; marks: Mark[]; objections: Objection[] } {
  const { aim, swims } = ageData(actor);
  const { isRanged: ranged, piercing, kind, range } = weapon;
  const limits = ranged ? { normal: range.normal, max: range.maximum, underwater: choice.situation.underwater } : {};
  const settings = ruleSettings();
  const objections: Objection[] = [];
  const marks = orNobody(choice.targets).map((target) => {
    const { band, objection } = reach(actor, target, choice, limits);
    if (objection) objections.push(objection);
    const facts = { ...sceneFacts(actor, target), ...choice.situation };
    const situation = { ...facts, [kind]: true, ranged, piercing, aim, swims, range: band };
    return { ...markOf(target, choice), terms: labelled(attackTerms(situation, settings)) };
  });
  const isShared = ({ key }: Term): boolean => marks.every(({ terms }) => terms.some((term) => term.key === key));
  return {
    terms: marks[0]?.terms.filter(isShared) ?? [],
    marks: marks.map((mark) => ({ ...mark, terms: mark.terms.filter((term) => !isShared(term)) })),
    objections,
  };
}

/** The test of an attack. A printed total stands for attribute and focus; a lone target's Defesa is the NA. */
export function attackSetup(actor: Actor, weapon: WeaponModel, setup: TestSetup, choice: AttackChoice): TestSetup {
  const { terms, marks } = planAttack(actor, weapon, choice);
  const [, ...others] = setup.terms;
  const own =
    weapon.attack === null
      ? setup.terms
      : [{ key: "Age.Term.printed", value: weapon.attack }, ...others.filter(({ key }) => key !== "Age.Term.focus")];
  const target = marks.length === 1 ? (marks[0]?.defense ?? null) : null;
  return { ...setup, terms: [...own, ...terms], target, hidden: marks.some(({ hidden }) => hidden) };
}
