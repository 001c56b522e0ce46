/** Whom an attack or spell is aimed at: what the map knows of them, and the dialog's fields for the rest. */
import { chipsField, numberField, type Field } from "#ui/forms/field.ts";
import { readNumber, type Values } from "#ui/forms/values.ts";
import { distanceBetween, targetedTokens, tokenOf } from "#host/foundry/scene.ts";
import { readTargets } from "#ui/party.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { defineSetting } from "#host/settings.ts";
import { subjectOf, type Subject } from "#host/subject.ts";
import { signed, t } from "#host/text.ts";
import { hasOpenNumbers } from "#host/viewer.ts";
import { COVER, type Cover } from "./rules/hit.ts";
import type { Sighted } from "./rules/targets.ts";
import { TARGET_RANGE } from "#age/test/arguments.ts";

export const showDefense = defineSetting("age-showDefense", { default: true });

/** What a user chooses about targets. A null distance is measured, and a null Defesa is each target's own. */
export interface TargetChoices {
  targets: Actor[];
  distance: number | null;
  defense: number | null;
  cover: Cover;
}

const COVERS = Object.keys(COVER) as Cover[];

const tokenFor = (actor: Actor): TokenDocument | null =>
  actor.token ?? targetedTokens().find((token) => token.actor === actor) ?? tokenOf(actor);

export const targetSubject = (actor: Actor): Subject => subjectOf(actor, tokenFor(actor));

/** Checks what a macro or a hook's listener passed, which may be anything. */
export function readTargetChoices(given: Partial<TargetChoices>): TargetChoices {
  const { targets, distance = null, defense = null, cover = "none" } = given;
  return {
    targets: readTargets("age", targets),
    distance: distance === null ? null : readNumber(distance, t("Age.Strike.Distance"), 0, 99_999, false),
    defense: defense === null ? null : readNumber(defense, t("Age.Defense"), ...TARGET_RANGE),
    cover: readName(cover, COVERS, "Age.Strike.UnknownCover"),
  };
}

/** Targets as the rules take them. */
export function sight(actor: Actor, targets: Actor[]): Sighted[] {
  const [from, secret] = [tokenOf(actor), !showDefense.get()];
  return targets.map((target) => {
    const distance = distanceBetween(from, tokenFor(target));
    return {
      who: target.uuid,
      distance: distance && Math.round(distance * 100) / 100,
      hidden: secret && !hasOpenNumbers(target.uuid),
    };
  });
}

/** What the dialog's distance starts as: the one target's, if it can be measured. */
export const knownDistance = (actor: Actor, targets: Actor[]): number | null =>
  targets.length === 1 ? (sight(actor, targets)[0]?.distance ?? null) : null;

/** The fields for distance, if there is a range (as text), and for Defesa and cover, if there is one to beat. */
export function targetingFields(actor: Actor, chosen: TargetChoices, range: string, defended: boolean): Field[] {
  const distance = chosen.distance ?? knownDistance(actor, chosen.targets);
  const blank = { optional: true, placeholder: t("Sheet.Automatic") };
  const hint = t("Age.Strike.Range", { range });
  const covers = COVERS.map((value) => ({
    value,
    label: t(`Age.Cover.${value}`),
    hint: COVER[value] ? signed(COVER[value]) : "",
  }));
  return [
    ...(range
      ? [numberField("distance", "Age.Strike.Distance", distance, 0, 99_999, { ...blank, step: "any", hint })]
      : []),
    ...(defended
      ? [
          numberField("defense", "Age.Defense", chosen.defense, ...TARGET_RANGE, blank),
          chipsField("cover", "Age.Cover.label", chosen.cover, covers),
        ]
      : []),
  ];
}

export const targetChoicesIn = (values: Values): TargetChoices => ({
  targets: readTargets("age", values.list("targets")),
  distance: values.optional("distance"),
  defense: values.optional("defense"),
  cover: (values.text("cover") || "none") as Cover,
});
