/** V4–V6: the narrator says who goes without air, food or sleep. */
import { applyUnrecorded } from "../../core/changes/apply.ts";
import { ask } from "../../core/forms/ask.ts";
import { numberField, optionsOf, selectField } from "../../core/forms/field.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { knownActors } from "../../core/party.ts";
import { enqueue } from "../../core/queue.ts";
import { formatDuration, t } from "../../core/text.ts";
import { alphaData, type AlphaActorModel } from "../data/actor.ts";
import { AIR, subjectOf } from "../rules/privation.ts";
import { DAY, HOUR } from "../rules/settings.ts";
import { RULE_SETTINGS } from "../settings.ts";
import { membersField, ownedMembers, ticked } from "./members.ts";
import { listed } from "./roll-test.ts";
import { vitalsChanges } from "./vitals.ts";

type Marks = AlphaActorModel["marks"];

/** The marks as switches. The two without air exclude each other. */
export const MARKS = ["atEase", "strained", "noFood", "noSleep"] as const;
export type Mark = (typeof MARKS)[number];

export const markName = (mark: Mark): string => t(`Alpha.${mark.startsWith("no") ? "Mark" : "Air"}.${mark}`);

export const hasMark = ({ marks }: AlphaActorModel, mark: Mark): boolean =>
  mark === "noFood" || mark === "noSleep" ? marks[mark] : marks.air === mark;

/** Changes some marks; lifting one clears its counters. It waits for any time that is still being passed. */
export const setMarks = (actor: Actor, marks: Partial<Marks>): Promise<void> =>
  enqueue(() => {
    const data = alphaData(actor);
    const { state } = subjectOf(data.vitals, { ...data.conditions, ...marks }, 0, 1);
    const value = { ...data.marks, ...marks };
    return applyUnrecorded(actor, [{ op: "set", path: "system.marks", value }, ...vitalsChanges(actor, state)]);
  });

export function toggleMark(actor: Actor, mark: Mark): Promise<void> {
  const on = !hasMark(alphaData(actor), mark);
  return setMarks(actor, mark === "noFood" || mark === "noSleep" ? { [mark]: on } : { air: on ? mark : "free" });
}

/** What a character is going through, a few words for each thing. */
export function describeHardship(actor: Actor): string[] {
  const data = alphaData(actor);
  const { breathAtEase, breathStrained, choking, hunger, awake, asleep, lostR } = data.vitals;
  const breath = breathAtEase + breathStrained + choking;
  const elapsed = { atEase: breath, strained: breath, noFood: hunger, noSleep: awake };
  const marks = MARKS.filter((mark) => hasMark(data, mark));
  return [
    ...marks.map((mark) => markName(mark) + (elapsed[mark] ? `: ${formatDuration(elapsed[mark])}` : "")),
    ...(lostR ? [t("Alpha.Mark.LostR", { lostR })] : []),
    ...(asleep ? [t("Alpha.Mark.Asleep", { time: formatDuration(asleep) })] : []),
  ];
}

/** One dialog for everyone's marks, and for the time that then passes. */
export async function askHardship(): Promise<void> {
  const actors = knownActors("alpha").filter((actor) => {
    const { isHero, isDeprived } = alphaData(actor);
    return isHero || isDeprived || actor.isToken;
  });
  const units = { turn: RULE_SETTINGS.turnSeconds.get(), minute: 60, hour: HOUR, day: DAY };
  const bearers = (mark: Mark): Actor[] => actors.filter((actor) => hasMark(alphaData(actor), mark));
  const answer = await ask({
    title: t("Alpha.Mark.Title"),
    ruleset: "alpha",
    fields: [
      ...MARKS.map((mark) => ({ ...membersField(mark, "Alpha.Who", actors, bearers(mark)), label: markName(mark) })),
      numberField("amount", "Alpha.Mark.Pass", 0, 0, 999),
      selectField("unit", "Alpha.Mark.Unit.label", "hour", optionsOf(Object.keys(units), "Alpha.Mark.Unit")),
    ],
    buttons: { ok: t("Alpha.Apply") },
    read: (values) => ({
      seconds: values.number("amount") * units[values.text("unit") as keyof typeof units],
      marks: actors.map((actor): [Actor, Marks] => {
        const has = (mark: string): boolean => ticked(values, mark, [actor]).length > 0;
        return [actor, { air: AIR.findLast(has) ?? "free", noFood: has("noFood"), noSleep: has("noSleep") }];
      }),
    }),
  });
  if (!answer) return;
  for (const [actor, marks] of answer.marks) await setMarks(actor, marks);
  if (answer.seconds) await game.time.advance(answer.seconds);
}

/** `game.facanha.alpha.deprive`, for the narrator. Marks that are left out stay. Resolves to true, or null if refused. */
export const deprive = (who: Actor | Actor[], given?: Partial<Marks>): Promise<true | null> =>
  attempt(async () => {
    if (!game.user.isGM) throw new Refusal("Notice.NotYours");
    const { air, noFood, noSleep } = given ?? {};
    const marks = {
      ...(air !== undefined && { air: listed("Alpha.Air.label", air, AIR) }),
      ...(noFood !== undefined && { noFood: Boolean(noFood) }),
      ...(noSleep !== undefined && { noSleep: Boolean(noSleep) }),
    };
    for (const actor of ownedMembers(who)) await setMarks(actor, marks);
    return true as const;
  });
