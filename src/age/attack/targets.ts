/** Whom an attack or spell is aimed at: what the scene knows of them, and the dialog's fields for the rest. */
import { chipsField, numberField, type Field } from "../../core/forms/field.ts";
import { readNumber, type Values } from "../../core/forms/values.ts";
import { distanceBetween, targetedTokens, tokenOf } from "../../core/foundry/scene.ts";
import { Refusal } from "../../core/notices.ts";
import { readTargets } from "../../core/party.ts";
import { nameOf, subjectOf, type Subject } from "../../core/subject.ts";
import type { Term } from "../../core/engine/terms.ts";
import { formatNumber, signed, t } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { COVER, coveredDefense, rangeBand, type Cover, type RangeBand } from "../rules/attack.ts";
import { showDefense } from "./setup.ts";
import { TARGET_RANGE, readName } from "../test/arguments.ts";

/** What a user chooses about targets. A null distance is measured, and a null Defesa is each target's own. */
export interface Aim {
  targets: Actor[];
  distance: number | null;
  defense: number | null;
  cover: Cover;
}

/** One target of a roll. With no subject, it is a Defesa that was typed, or no one at all. */
export interface Mark {
  subject: Subject | null;
  /** With cover; null if there is none to beat. */
  defense: number | null;
  /** Players may not see that Defesa. */
  hidden: boolean;
  /** What counts against this target and not against all. */
  terms: Term[];
}

/** A rule's reason against a roll, as the arguments of a Refusal. */
export type Objection = [key: string, slots: Refusal["slots"]];

const COVERS = Object.keys(COVER) as Cover[];

const tokenFor = (actor: Actor): TokenDocument | null =>
  actor.token ?? targetedTokens().find((token) => token.actor === actor) ?? tokenOf(actor);

/** Checks what a macro passed, which may be anything. */
export function readAim({ targets, distance = null, defense = null, cover = "none" }: Partial<Aim>): Aim {
  return {
    targets: readTargets("age", targets),
    distance: distance === null ? null : readNumber(distance, t("Age.Strike.Distance"), 0, 99_999, false),
    defense: defense === null ? null : readNumber(defense, t("Age.Defense"), ...TARGET_RANGE),
    cover: readName(cover, COVERS, "Age.Strike.UnknownCover"),
  };
}

function measure(actor: Actor, target: Actor | null | undefined): number | null {
  const distance = target ? distanceBetween(tokenOf(actor), tokenFor(target)) : null;
  return distance && Math.round(distance * 100) / 100;
}

/** What the dialog's distance starts as: the one target's, if it can be measured. */
export const knownDistance = (actor: Actor, targets: Actor[]): number | null =>
  targets.length === 1 ? measure(actor, targets[0]) : null;

/** K7: where a target lies and, if that is out of range, the reason to refuse. */
export function reach(
  actor: Actor,
  target: Actor | null,
  aim: Aim,
  range: Omit<Parameters<typeof rangeBand>[0], "distance">,
): { band: RangeBand; objection?: Objection } {
  const distance = aim.distance ?? measure(actor, target);
  const band = rangeBand({ distance, ...range });
  if (band !== "out") return { band };
  const name = target ? nameOf(subjectOf(target, tokenFor(target))) : t("Age.Strike.Target");
  return { band, objection: ["Age.Strike.OutOfRange", { name, distance: formatNumber(distance ?? 0) }] };
}

/** K9: a target with the Defesa to beat. Defender is already in an actor's Defesa. */
export function markOf(target: Actor | null, { defense: typed, cover }: Aim): Mark {
  const defense = typed ?? (target && ageData(target).defense.value);
  return {
    subject: target && subjectOf(target, tokenFor(target)),
    defense: defense === null ? null : coveredDefense(defense, cover),
    hidden: typed === null && target !== null && !target.hasPlayerOwner && !showDefense.get(),
    terms: [],
  };
}

/** The fields for distance, if there is a range (as text), and for Defesa and cover, if there is one to beat. */
export function aimFields(actor: Actor, aim: Aim, range: string, defended: boolean): Field[] {
  const distance = aim.distance ?? knownDistance(actor, aim.targets);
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
          numberField("defense", "Age.Defense", aim.defense, ...TARGET_RANGE, blank),
          chipsField("cover", "Age.Cover.label", aim.cover, covers),
        ]
      : []),
  ];
}

export const aimOf = (values: Values): Aim => ({
  targets: readTargets("age", values.list("targets")),
  distance: values.optional("distance"),
  defense: values.optional("defense"),
  cover: (values.text("cover") || "none") as Cover,
});
