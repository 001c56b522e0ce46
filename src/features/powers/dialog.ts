/** What there is to choose as a power is used. */
import { areaOf } from "#engine/powers/area.ts";
import { factHolds, switchKey } from "#engine/powers/held.ts";
import { planPower, hasTargets, objectionsTo, powerPrice, type PowerChoice } from "#engine/powers/power.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Picks } from "#engine/powers/vocabulary.ts";
import { modeField, type Question } from "#ui/forms/ask.ts";
import { numberField, type Field } from "#ui/forms/field.ts";
import { actorAt } from "#host/foundry/documents.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { say, slotsOf } from "#host/phrases.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { asRefusal } from "#host/executor/host.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { targetPicker } from "./area.ts";
import { gameOf, type Power } from "./held.ts";
import { picker } from "./picks.ts";
import { capitalized, sentenceOf } from "./sentence.ts";

export interface Choices {
  targets: Actor[];
  /** The PM chosen, where the power has a range. */
  spent: number;
  picks: Picks;
  mode: Mode;
  /** Others who stand close enough to bear on it. */
  near?: string[];
}

export const choiceOf = (actor: Actor, { key }: Power, { targets, spent, picks, near }: Choices): PowerChoice => ({
  ...(near?.length && { near }),
  who: actor.uuid,
  power: key,
  spent,
  picks,
  targets: targets.map(({ uuid }) => uuid),
});

function planned(actor: Actor, power: Power, choices: Choices): ReturnType<typeof planPower> {
  const rules = gameOf(actor);
  try {
    return planPower(rules, snapshotOf(rules, [actor, ...choices.targets]), choiceOf(actor, power, choices));
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Whether the power waits on a switch that is not as it needs. */
export function needsSwitch(actor: Actor, power: Power, choices: Choices): boolean {
  const { context } = planned(actor, power, choices);
  return power.held.rule.if.some((word) => word.type === "switch" && !factHolds(context, word));
}

export function powerDialog(actor: Actor, power: Power, start: Choices): Question<Choices> {
  const rules = gameOf(actor);
  const { vocabulary } = rules;
  const { held, range } = power;
  const aim = hasTargets(vocabulary, held.rule) && targetPicker(actor, areaOf(vocabulary, held.rule), start.targets);
  const { context: first } = planned(actor, power, start);
  const { self } = first;
  const paying = picker(vocabulary, payingContext(first));
  const switches = held.rule.if.flatMap((word, index) => {
    const key = switchKey(held, word);
    const value = Boolean(start.picks[key] ?? self.system.switches.includes(key));
    const field: Field = { kind: "check", wide: true, name: `own${index}`, label: capitalized(String(word.label)) };
    return word.type === "switch" ? [{ key, field: { ...field, value } }] : [];
  });
  const varies = range[0] < range[1];
  const costsMana = range[1] > 0;
  return {
    title: `${nameOf(subjectOf(actor))}: ${power.name}`,
    ruleset: rules.id,
    text: sentenceOf(vocabulary, held.rule),
    fields: [
      ...(aim ? aim.fields : []),
      ...switches.map(({ field }) => field),
      ...(costsMana ? paying.fields : []),
      ...(varies ? [numberField("spent", "Power.Spent", start.spent, ...range)] : []),
      modeField(start.mode),
    ],
    buttons: { use: t("Power.Use") },
    onInput: aim ? aim.onInput : undefined,
    read(values) {
      const choices = {
        targets: values.list("targets").flatMap((uuid) => actorAt(uuid) ?? []),
        spent: varies ? values.number("spent") : start.spent,
        near: start.near,
        picks: {
          ...start.picks,
          ...(costsMana ? paying.read(values) : {}),
          ...Object.fromEntries(switches.map(({ key, field }) => [key, values.flag(field.name)])),
        },
        mode: readMode(values.text("mode")),
      };
      // Whether a target is of the right kind may be a secret, which trying the list must not give away.
      const [reason] = objectionsTo(rules, planned(actor, power, choices).context).filter(
        ({ key }) => key !== "Rule.Refused.conditions",
      );
      if (reason && !isNarrator()) throw new Refusal(reason.key, slotsOf(reason));
      return choices;
    },
    preview(choices) {
      const { context } = planned(actor, power, choices);
      const priced = isNarrator() ? context : { ...context, targets: Math.max(1, choices.targets.length) };
      const { mana } = powerPrice(priced);
      const notes = isNarrator() ? objectionsTo(rules, context).map(say) : [];
      const note = [...notes, aim && !choices.targets.length ? t("Power.NoTarget") : ""].join(" ").trim();
      return mana || note ? render("core/partials/odds", { formula: mana && t("Power.Costs", { mana }), note }) : "";
    },
  };
}
