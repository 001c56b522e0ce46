import { namesTrainedBy } from "#alpha/character/rules/training.ts";
import { GRADE_MAX, type GradeRange } from "#alpha/builder/rules/grades.ts";
import { isIdleOption } from "#alpha/builder/rules/options.ts";
import { storedSource } from "#features/builder/source.ts";
import { flag, group, optional, text, whole } from "#host/data/fields.ts";
import { ItemModel, itemsOf } from "#host/data/item.ts";
import { grantedOf } from "#engine/grants/read.ts";
import { playable } from "#engine/powers/held.ts";
import type { Field } from "#ui/forms/field.ts";
import { granterOf } from "#host/data/granter.ts";
import { Refusal } from "#host/notices.ts";
import { gameIcon } from "#engine/system.ts";
import { fold, signed, t } from "#host/text.ts";
import { costFor } from "#alpha/builder/rules/budget.ts";
import { traitRules } from "#alpha/migration/rules/format-1.ts";
import { purchaseProblems } from "#alpha/builder/rules/purchases.ts";
import { LEVELLED_EFFECTS, TYPED_EFFECTS, traitsIn, traitWordsOf, type Trait } from "#alpha/rules/traits.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { isAlpha } from "./actor.ts";
import { alphaCharacter } from "./snapshot.ts";

const { ArrayField } = foundry.data.fields;

/** Purchases of extra PV or PM add up, and a character may know several special attacks. */
const REPEATED_EFFECTS: readonly string[] = ["extraPv", "extraPm", "specialAttack"];

/** The fields that only advantages and disadvantages have a use for. */
const ADVANTAGES_ONLY = /^(?:repeatable|reserved|grades)/;

/** C5: something bought with points. Its rules are data, so a renamed or home-made one works. */
export abstract class TraitModel extends ItemModel {
  /** In points. A disadvantage gives them back, whatever the sign. */
  declare cost: number;
  /** Bought once for each ally, enemy or the like. */
  declare repeatable: boolean;
  /** It cannot be bought: a rule or the narrator gives it. */
  declare reserved: boolean;
  declare grades: GradeRange;

  static usualCost = 1;
  static override rulesFromFormat1 = traitRules;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      cost: whole(-99, 99, this.usualCost),
      repeatable: flag(),
      reserved: flag(),
      grades: group({ least: optional(0, GRADE_MAX), most: optional(0, GRADE_MAX) }),
    };
  }

  override get listedUnderGranter(): boolean {
    return true;
  }

  /** What its rules give to the game's arithmetic. */
  get traits(): Trait[] {
    return traitsIn(traitWordsOf({ rules: this.rules ?? [] }));
  }

  /** It came with another item, and costs nothing. */
  get isFree(): boolean {
    return Boolean(granterOf(this.parent)) && !grantedOf(this.parent).bought;
  }

  /** Its points for its owner, whose other traits may make it cheaper or dearer. */
  protected get ownCost(): number {
    const { actor } = this.parent;
    if (!actor || !isAlpha(actor)) return this.cost;
    return costFor(alphaCharacter(actor), storedSource(this.parent), actor.items.map(storedSource));
  }

  protected get price(): number {
    return this.ownCost;
  }

  override get tags(): string[] {
    const details = this.traits.flatMap(({ effect, level = 1, damageTypes = [] }) => {
      if (TYPED_EFFECTS.some((one) => one === effect))
        return [...damageTypes].map((type) => t(`Alpha.DamageType.${type}`));
      return level > 1 && LEVELLED_EFFECTS.some((one) => one === effect) ? [t("Alpha.Level", { level })] : [];
    });
    const { price } = this;
    if (this.isFree) return details;
    const cost = t("Alpha.Cost", { cost: price < 0 ? signed(price) : price });
    return [this.reserved && !price ? t("Alpha.Points.NotForSale") : cost, ...details];
  }

  /** What tells two purchases of one name apart. */
  protected get details(): string {
    return String(this.traits.flatMap(({ damageTypes = [] }) => [...damageTypes]).sort());
  }

  /** Why the traits that a character has bar this one, or what this one requires and the character lacks. */
  protected purchaseObjection(others: readonly Item[]): Refusal | null {
    const actor = others[0]?.actor;
    if (!actor || !isAlpha(actor)) return null;
    const { name, type, _source } = this.parent;
    const [self, owned] = [alphaCharacter(actor), others.map((item) => item._source)];
    const own = playable(VOCABULARY, this.rules, { id: "", type, name, level: 1 });
    const [first] = [
      ...purchaseProblems(self, [_source]).filter(({ key }) => key === "Alpha.Points.barred"),
      ...purchaseProblems(self, owned, own).filter(({ key }) => key !== "Alpha.Points.barred"),
    ];
    return first ? new Refusal(first.key, first.slots) : null;
  }

  override objection(others: readonly Item[]): Refusal | null {
    const barred = this.purchaseObjection(others);
    if (barred) return barred;
    const own = storedSource(this.parent);
    if (isIdleOption(own, others.map(storedSource))) return new Refusal("Alpha.Points.idleOption", { item: own.name });
    const mayRepeat = this.repeatable || this.traits.some(({ effect }) => REPEATED_EFFECTS.includes(effect));
    const alike = others.filter(({ system }) => system instanceof TraitModel && system.details === this.details);
    const second = mayRepeat ? null : this.twice(alike);
    return second ?? (this.reserved ? new Refusal("Alpha.Points.reserved", { item: own.name }) : null);
  }
}

export class AdvantageModel extends TraitModel {
  static override icon = gameIcon("upgrade");
}

export class DisadvantageModel extends TraitModel {
  static override usualCost = -1;
  static override icon = gameIcon("armor-downgrade");

  protected override get price(): number {
    return -Math.abs(this.ownCost);
  }
}

export class UniqueModel extends TraitModel {
  static override usualCost = 0;
  static override icon = gameIcon("dna2");

  override objection(others: Item[]): Refusal | null {
    const held = others.find(({ system }) => system instanceof UniqueModel);
    return held ? new Refusal("Alpha.SecondUnique", { name: held.name }) : null;
  }

  override formField(path: string, field: Field): Field | null {
    return ADVANTAGES_ONLY.test(path) ? null : super.formField(path, field);
  }
}

/** A role: powers that come together, with what they require. It counts among the advantages. */
export class KitModel extends TraitModel {
  static override usualCost = 0;
  static override icon = gameIcon("knapsack");

  override formField(path: string, field: Field): Field | null {
    return ADVANTAGES_ONLY.test(path) ? null : super.formField(path, field);
  }
}

/** A whole skill or, if it lists specialisations, only those: three to a point, in place of its cost. */
export class SkillModel extends TraitModel {
  declare specialisations: { name: string }[];

  static override usualCost = 2;
  static override icon = gameIcon("skills");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), specialisations: new ArrayField(group({ name: text() })) };
  }

  /** What it trains: its specialisations, or else itself. */
  get names(): string[] {
    return namesTrainedBy(this.parent.name, this);
  }

  protected override get details(): string {
    return String(this.names.map(fold).sort());
  }

  override get tags(): string[] {
    return this.specialisations.length ? this.specialisations.flatMap(({ name }) => name || []) : super.tags;
  }

  override formField(path: string, field: Field): Field | null {
    return ADVANTAGES_ONLY.test(path) || (path === "cost" && this.specialisations.length)
      ? null
      : super.formField(path, field);
  }
}

/** What an actor is trained in: each whole skill, and each specialisation. */
export const skillNames = (actor: Actor): string[] => itemsOf(actor, SkillModel).flatMap(({ names }) => names);

/** The actor's own spelling of a skill, whatever its case and accents; "" if untrained. */
export const trainingIn = (actor: Actor, skill: string): string =>
  skillNames(actor).find((name) => fold(name) === fold(skill)) ?? "";
