/** V4–V6: the narrator says who goes without air, food or sleep. */
import { set } from "#engine/change.ts";
import { ask } from "#ui/forms/ask.ts";
import { attempt } from "#host/notices.ts";
import { knownActors } from "#ui/party.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { readChoice } from "#ui/rolls/arguments.ts";
import { carryOut } from "#host/executor/follow-up.ts";
import { enqueue } from "#host/executor/queue.ts";
import { plan } from "#host/executor/store.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { membersField, ownedMembers, ticked } from "#alpha/character/members.ts";
import { alphaData, type AlphaActorModel } from "#alpha/data/actor.ts";
import { AIR } from "#alpha/rules/privation.ts";
import { MARKS, markName, hasMark, type Mark } from "./marks.ts";

type Marks = AlphaActorModel["marks"];

/** Changes some marks, once any time that is still being passed has been charged under the old ones. */
const setMarks = (list: readonly [Actor, Partial<Marks>][]): Promise<void> =>
  enqueue(() => {
    const actors = list.map(([actor]) => actor);
    const writes = plan(actors, (play) => {
      for (const [{ uuid }, marks] of list) {
        const changes = Object.entries(marks).map(([key, value]) => set(`system.marks.${key}`, value));
        play.apply(uuid, changes, { id: foundry.utils.randomID() });
      }
    });
    return carryOut(writes);
  });

export function toggleMark(actor: Actor, mark: Mark): Promise<void> {
  const on = !hasMark(alphaData(actor), mark);
  return setMarks([[actor, mark === "noFood" || mark === "noSleep" ? { [mark]: on } : { air: on ? mark : "free" }]]);
}

export const askTime = async (): Promise<void> => (await import("#features/panel/clock.ts")).passTime();

/** One dialog for everyone's marks, which leads on to passing time. */
export async function askHardship(): Promise<void> {
  const actors = knownActors("alpha").filter((actor) => {
    const data = alphaData(actor);
    return data.isHero || actor.isToken || MARKS.some((mark) => hasMark(data, mark));
  });
  const bearers = (mark: Mark): Actor[] => actors.filter((actor) => hasMark(alphaData(actor), mark));
  const answer = await ask({
    title: t("Alpha.Mark.Title"),
    ruleset: "alpha",
    fields: MARKS.map((mark) => ({
      ...membersField(mark, "Alpha.Who", actors, bearers(mark)),
      label: markName(mark),
      hint: t(`Alpha.Mark.Rule.${mark}`),
    })),
    preview: () => render("core/partials/odds", { note: t("Alpha.Mark.Pick") }),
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
  await setMarks(answer.marks);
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
    await setMarks(ownedMembers(who).map((actor) => [actor, marks]));
    return true as const;
  });
