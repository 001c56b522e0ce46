import { overrule, wantsDialog } from "../../core/forms/ask.ts";
import { chipsField } from "../../core/forms/field.ts";
import { targetedTokens } from "../../core/foundry/scene.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { actorOptions, knownActors } from "../../core/party.ts";
import { seesNumbers, subjectOf } from "../../core/subject.ts";
import { total } from "../../core/terms.ts";
import { postHold } from "../cards/hold.ts";
import { alphaData } from "../data/actor.ts";
import type { TestSetup } from "../dice/record.ts";
import { oddsRow, previewTest } from "../dice/view.ts";
import { HOLD_MODIFIER, holdOdds } from "../rules/tests.ts";
import type { TestOptions } from "./test.ts";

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

type HoldOptions = Pick<TestOptions, "configure" | "event">;

/** T3. With no enemy given or targeted, the dialog opens for choosing one. */
export async function startHold(
  actor: Actor,
  given?: Actor | null,
  options: HoldOptions = {},
): Promise<ChatMessage | null> {
  if (!alphaData(actor).canAct && !(await overrule("Alpha.Hold.Unable"))) return null;
  const aimed = given ?? targetedTokens()[0]?.actor;
  const known = [...new Set([...(aimed ? [alphaData(aimed).parent] : []), ...knownActors("alpha")])];
  const others = known.filter((other) => other !== actor);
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
