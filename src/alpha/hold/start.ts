import { wantsDialog } from "../../core/forms/ask.ts";
import { chipsField } from "../../core/forms/field.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { actorOptions, knownActors, readTargets } from "../../core/party.ts";
import { seesNumbers, subjectOf } from "../../core/subject.ts";
import { total } from "../../core/engine/terms.ts";
import { postHold } from "./card.ts";
import { alphaData } from "../data/actor.ts";
import type { TestSetup } from "../test/record.ts";
import { oddsRow, previewTest } from "../test/view.ts";
import { HOLD_MODIFIER, holdOdds } from "../rules/tests.ts";
import { goOn, isAble, ownData } from "../character/fighter.ts";
import type { TestOptions } from "../test/roll.ts";

/** The chance of each result, for a viewer who may know the enemy's Força. */
function preview(setup: TestSetup, actor: Actor, enemy: Actor): Promise<string> {
  if (!seesNumbers(enemy.uuid)) return previewTest(setup);
  const [{ F }, held] = [alphaData(actor).stats, alphaData(enemy)];
  const odds = holdOdds({
    holder: { F, bonus: total(setup.terms) - F - HOLD_MODIFIER },
    held: { F: held.stats.F, bonus: total(held.bonusTerms("tests")) },
  });
  const rows = Object.entries(odds).filter(([result, chance]) => chance || result !== "unchanged");
  return previewTest(setup, { odds: rows.map(([result, chance]) => oddsRow(`Alpha.Hold.Odds.${result}`, chance)) });
}

/** Everyone else whom this user knows of, the other side first. */
function opponentsOf(actor: Actor): Actor[] {
  const isAlly = (one: Actor): number => Number(alphaData(one).isHero === alphaData(actor).isHero);
  return knownActors("alpha")
    .filter((one) => one !== actor)
    .sort((a, b) => isAlly(a) - isAlly(b));
}

type HoldOptions = Pick<TestOptions, "configure" | "event">;

/** T3. With no enemy given or targeted, the dialog opens for choosing one. */
export async function startHold(
  actor: Actor,
  given?: Actor | null,
  options: HoldOptions = {},
): Promise<ChatMessage | null> {
  ownData(actor);
  if (!(await goOn([!isAble(actor) && "down"]))) return null;
  const [aimed] = readTargets("alpha", given ?? undefined);
  const others = [...new Set([...(aimed ? [aimed] : []), ...opponentsOf(actor)])];
  const [first] = others;
  if (!first || aimed === actor) throw new Refusal("Alpha.Hold.Nobody");
  let enemy = first;
  return postHold(actor, () => subjectOf(enemy), {
    configure: !aimed || (options.configure ?? wantsDialog(options.event)),
    own: {
      fields: [chipsField("enemy", "Alpha.Hold.Enemy", first.uuid, actorOptions(others))],
      read: (values) => void (enemy = others.find(({ uuid }) => uuid === values.text("enemy")) ?? first),
      preview: (setup) => preview(setup, actor, enemy),
    },
  });
}

/** `game.facanha.alpha.hold`. */
export const hold = (actor: Actor, enemy?: Actor, options?: HoldOptions): Promise<ChatMessage | null> =>
  attempt(() => startHold(actor, enemy, options ?? {}));
