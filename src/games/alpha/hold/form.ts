/** The dialogs of a hold: each is the test's own, and the holder's first may ask whom. */
import { chanceOf } from "#engine/action/odds.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { fixedChoice, optionChoice } from "#ui/actions/choices.ts";
import type { ActionForm, Preview } from "#ui/actions/form.ts";
import { actorOptions } from "#ui/party.ts";
import { chanceRow } from "#ui/rolls/views.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { IN_THE_OPEN, afterTest, previewTest, testForm, type Chosen, type TestForm } from "#alpha/test/form.ts";
import { TEST } from "#alpha/test/rules/roll-test.ts";
import {
  HOLD,
  HOLD_TESTS,
  TEST_OF,
  secondOf,
  type HoldChoices,
  type HoldPlan,
  type HoldTurn,
  type Side,
} from "./rules/hold.ts";

export const sideForm = (actor: Actor, side: Side): TestForm =>
  testForm(actor, {
    title: t(side === "holder" ? "Alpha.Hold.Title" : "Alpha.Hold.Resist"),
    terms: HOLD_TESTS[side].terms,
    fixed: { ...IN_THE_OPEN, situation: "", characteristic: HOLD_TESTS[side].characteristic },
  });

/** The chance of each result, for a viewer who may know the other side's Força. */
function preview(plan: HoldPlan, snapshot: AlphaSnapshot): Preview {
  const { turn, test } = plan;
  if (!test) return { notes: [t("Alpha.Hold.Helpless")] };
  const own = previewTest(test, () => chanceOf(TEST, snapshot, test.actor, test, ({ success }) => success));
  if (!seesNumbers(turn[secondOf(turn)].uuid)) return own;
  const odds = (["held", "free", "unchanged"] as const).flatMap((one) => {
    const chance = chanceOf(HOLD, snapshot, test.actor, plan, ({ result }) => result === one);
    return chance || one !== "unchanged" ? chanceRow(t(`Alpha.Hold.Odds.${one}`), chance) : [];
  });
  return { ...own, odds };
}

/** `others` are those who may be on the other side, the likeliest first. With `asks`, the dialog names them even if there is one. */
export function holdForm(
  actor: Actor,
  others: Actor[],
  { side = "holder", inherits, asks }: Pick<HoldChoices, "side" | "inherits"> & { asks?: boolean },
): ActionForm<Chosen & { enemy: string }, HoldChoices, HoldPlan, HoldTurn, AlphaSnapshot> {
  const [test, [first]] = [sideForm(actor, side), others];
  if (!first) throw new Refusal("Alpha.Hold.Nobody");
  const enemy = asks
    ? optionChoice<string>("Alpha.Hold.Enemy", first.uuid, actorOptions(others), { kind: "chips" })
    : fixedChoice<string>(first.uuid);
  return {
    ...test,
    rules: HOLD,
    choices: (given) => ({ enemy, ...test.choices(given) }),
    forRules: ({ enemy: other, modifier, picks, pe }) => [
      alphaSnapshot(actor, other),
      { side, other, inherits, modifier, picks, pe },
    ],
    preview: (plan, _odds, snapshot) => preview(plan, snapshot),
    afterRoll(turn, chosen) {
      const record = turn[TEST_OF[side]];
      return record ? afterTest(actor, record, chosen) : undefined;
    },
  };
}
