/** Whom an attack or spell is aimed at: what the map knows of them, and the dialog's fields for the rest. */
import { enemiesBeside } from "#features/battle/melee.ts";
import type { Facts } from "./rules/weapon-attack.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { numberChoice, optionChoice, rare, type Choice, type ChoiceList } from "#ui/actions/choices.ts";
import type { Values } from "#ui/forms/values.ts";
import { placeOf, distanceBetween, targetedTokens, tokenOf } from "#host/foundry/scene.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { defineSetting } from "#host/settings.ts";
import { knowsOf, subjectOf, type Subject } from "#host/subject.ts";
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

/** Targets as the rules take them. */
export function sight(actor: Actor, targets: Actor[]): Sighted[] {
  const [from, secret] = [tokenOf(actor), !showDefense.get()];
  return targets.map((target) => {
    const distance = distanceBetween(from, tokenFor(target));
    return {
      who: target.uuid,
      distance: distance && Math.round(distance * 100) / 100,
      unseen: distance !== null && !knowsOf(target),
      hidden: secret && !hasOpenNumbers(target.uuid),
      beside: enemiesBeside(tokenFor(target), from),
    };
  });
}

/** K8, K10: what the narrator has said of the scene. */
export function placeFacts(actor: Actor, { dark, underwater } = placeOf(tokenOf(actor)?.parent)): Facts {
  return { poorSight: dark, underwater };
}

/** What the dialog's distance starts as: the one target's, if it can be measured and this user sees it. */
function knownDistance(actor: Actor, targets: Actor[]): number | null {
  const [only] = targets.length === 1 ? sight(actor, targets) : [];
  return only?.unseen ? null : (only?.distance ?? null);
}

/** Those that a dialog has ticked. Someone may be deleted while it is open. */
export const tickedTargets = (values: Values): Actor[] => values.list("targets").flatMap((uuid) => actorAt(uuid) ?? []);

/** A number that stands in for a target is in view only while the dialog starts with none. */
const rareOnceAimed = (choice: Choice<number | null, TargetChoices>): Choice<number | null, TargetChoices> => ({
  check: choice.check,
  control: (name, value, chosen) => (chosen.targets.length ? rare(choice) : choice).control?.(name, value, chosen),
});

/** Distance is offered if there is a range (as text), and Defesa and cover if there is a Defesa to beat. */
export function aimChoices(actor: Actor, range: string, defended: boolean): Omit<ChoiceList<TargetChoices>, "targets"> {
  const blank = { placeholder: t("Sheet.Automatic") };
  const hint = t("Age.Strike.Range", { range });
  const look = { ...blank, step: "any", hint, offered: range !== "" } as const;
  const distance = numberChoice("Age.Strike.Distance", null, [0, 99_999], look);
  const covers = COVERS.map((value) => ({
    value,
    label: t(`Age.Cover.${value}`),
    hint: COVER[value] ? signed(COVER[value]) : "",
  }));
  return {
    distance: rareOnceAimed({
      check: distance.check,
      control(name, value, chosen) {
        const control = distance.control?.(name, value ?? knownDistance(actor, chosen.targets), chosen);
        const onInput = (changed: string, values: Values): void => {
          if (changed === "targets") values.set(name, knownDistance(actor, tickedTargets(values)));
        };
        return control && { ...control, onInput };
      },
    }),
    defense: rareOnceAimed(numberChoice("Age.Defense", null, TARGET_RANGE, { ...blank, offered: defended })),
    cover: {
      ...optionChoice<Cover>("Age.Cover.label", "none", covers, { kind: "chips", offered: defended }),
      check: (given) => readName(given ?? "none", COVERS, "Age.Strike.UnknownCover"),
    },
  };
}
