import { total } from "#engine/terms.ts";
import { wantsDialog } from "#ui/forms/ask.ts";
import { chipsField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, knownActors, readTargets } from "#ui/party.ts";
import { chanceRow } from "#ui/rolls/views.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { stopPlayer } from "#alpha/character/objections.ts";
import { ownActor } from "#alpha/character/own.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import { gatherHoldTest } from "./rules/hold.ts";
import type { TestSetup } from "#alpha/test/rules/roll-test.ts";
import { HOLD_MODIFIER, holdOdds } from "#alpha/rules/test-table.ts";
import type { TestOptions } from "#alpha/test/roll.ts";
import { previewTest } from "#alpha/test/view.ts";
import { postHold } from "./card.ts";

/** The chance of each result, for a viewer who may know the enemy's Força. */
function preview(setup: TestSetup, actor: Actor, enemy: Actor): Promise<string> {
  if (!seesNumbers(enemy.uuid)) return previewTest(setup);
  const [{ F }, held] = [alphaData(actor).stats, alphaCharacter(enemy)];
  const heldF = held.numbers.stats.F;
  const odds = holdOdds({
    holder: { F, bonus: total(setup.terms) - F - HOLD_MODIFIER },
    held: { F: heldF, bonus: total(gatherHoldTest(held, "held").terms) - heldF },
  });
  const results = (["held", "free", "unchanged"] as const).filter((result) => odds[result] || result !== "unchanged");
  return previewTest(setup, { odds: results.map((result) => chanceRow(t(`Alpha.Hold.Odds.${result}`), odds[result])) });
}

/** Everyone else whom this user knows of, the other side first. */
function opponentsOf(actor: Actor): Actor[] {
  const isAlly = (one: Actor): number => Number(alphaData(one).isHero === alphaData(actor).isHero);
  return knownActors("alpha")
    .filter((one) => one !== actor)
    .sort((a, b) => isAlly(a) - isAlly(b));
}

export type HoldOptions = Pick<TestOptions, "configure" | "event">;

/** T3. With no enemy given or targeted, the dialog opens for choosing one. */
export async function startHold(
  actor: Actor,
  given?: Actor | null,
  options: HoldOptions = {},
): Promise<ChatMessage | null> {
  const down = cannotAct(alphaCharacter(ownActor(actor)));
  stopPlayer(down ? [down] : []);
  const [aimed] = readTargets("alpha", given ?? undefined);
  const others = [...new Set([...(aimed ? [aimed] : []), ...opponentsOf(actor)])];
  const [first] = others;
  if (!first || aimed === actor) throw new Refusal("Alpha.Hold.Nobody");
  let enemy = first;
  return postHold(actor, "holder", () => subjectOf(enemy), {
    configure: !aimed || (options.configure ?? wantsDialog(options.event)),
    own: {
      fields: [chipsField("enemy", "Alpha.Hold.Enemy", first.uuid, actorOptions(others))],
      read: (values) => void (enemy = others.find(({ uuid }) => uuid === values.text("enemy")) ?? first),
      preview: (setup) => preview(setup, actor, enemy),
    },
  });
}
