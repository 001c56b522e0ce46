/** V4–V6: the narrator says who goes without air, food or sleep. */
import { applyUnrecorded } from "../../core/table/apply.ts";
import { ask } from "../../core/forms/ask.ts";
import { attempt } from "../../core/notices.ts";
import { knownActors } from "../../core/party.ts";
import { enqueue } from "../../core/table/queue.ts";
import { requireNarrator } from "../../core/requests/request.ts";
import { formatDuration, t } from "../../core/text.ts";
import { alphaData, type AlphaActorModel } from "../data/actor.ts";
import { AIR, subjectOf } from "../rules/privation.ts";
import { readChoice } from "../test/choice.ts";
import { membersField, ownedMembers, ticked } from "../character/members.ts";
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

export const askTime = async (): Promise<void> => (await import("../../core/panel/clock.ts")).passTime();

/** One dialog for everyone's marks, which leads on to passing time. */
export async function askHardship(): Promise<void> {
  const actors = knownActors("alpha").filter((actor) => {
    const { isHero, isDeprived } = alphaData(actor);
    return isHero || isDeprived || actor.isToken;
  });
  const bearers = (mark: Mark): Actor[] => actors.filter((actor) => hasMark(alphaData(actor), mark));
  const answer = await ask({
    title: t("Alpha.Mark.Title"),
    ruleset: "alpha",
    fields: MARKS.map((mark) => ({ ...membersField(mark, "Alpha.Who", actors, bearers(mark)), label: markName(mark) })),
    buttons: { pass: t("Alpha.Mark.AndPass"), only: t("Alpha.Mark.Only") },
    read: (values) => ({
      pass: values.button === "pass",
      marks: actors.map((actor): [Actor, Marks] => {
        const has = (mark: string): boolean => ticked(values, mark, [actor]).length > 0;
        return [actor, { air: AIR.findLast(has) ?? "free", noFood: has("noFood"), noSleep: has("noSleep") }];
      }),
    }),
  });
  if (!answer) return;
  for (const [actor, marks] of answer.marks) await setMarks(actor, marks);
  if (answer.pass) await askTime();
}

/** `game.facanha.alpha.deprive`, for the narrator. Marks that are left out stay. Resolves to true, or null if refused. */
export const deprive = (who: Actor | Actor[], given?: Partial<Marks>): Promise<true | null> =>
  attempt(async () => {
    requireNarrator();
    const { air, noFood, noSleep } = given ?? {};
    const marks = {
      ...(air !== undefined && { air: readChoice("Alpha.Air.label", air, AIR) }),
      ...(noFood !== undefined && { noFood: Boolean(noFood) }),
      ...(noSleep !== undefined && { noSleep: Boolean(noSleep) }),
    };
    for (const actor of ownedMembers(who)) await setMarks(actor, marks);
    return true as const;
  });
