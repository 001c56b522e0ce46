import type { CardKind } from "../../core/cards/kind.ts";
import { postCard, send } from "../../core/cards/send.ts";
import { setStatus } from "../../core/engine/change.ts";
import { showDice } from "../../core/foundry/dice.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { controls, nameOf, requireActor, type Subject } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { goOn, isAble } from "../character/fighter.ts";
import { performTest, type TestOptions } from "../test/roll.ts";
import { alphaData } from "../data/actor.ts";
import { acceptRecord, type TestRecord } from "../test/record.ts";
import { recordView } from "../test/view.ts";
import { HOLD_MODIFIER, holdResult, type HoldResult } from "../rules/tests.ts";
import { about } from "../character/about.ts";

export interface HoldState {
  held: Subject;
  grip: TestRecord;
  escape: TestRecord | null;
  result: HoldResult | null;
  /** Whether the enemy is held once this turn is over. */
  holding: boolean;
}

/** T3: the holder's test. */
const gripTest = (): TestOptions => ({
  characteristic: "F",
  title: t("Alpha.Hold.Title"),
  terms: [{ key: "Alpha.Hold.Title", value: HOLD_MODIFIER }],
  fixed: ["hidden", "mode"],
  mode: "public",
});

/** Rolls the holder's test and posts one turn of the hold. `held` is read once any dialog has closed. */
export async function postHold(actor: Actor, held: () => Subject, options: TestOptions): Promise<ChatMessage | null> {
  const rolled = await performTest(actor, { ...gripTest(), ...options });
  if (!rolled) return null;
  const state = { held: held(), grip: rolled.record, escape: null, result: null, holding: false };
  return (await postCard(holdCard, { actor, state, mode: rolled.mode, rolls: [rolled.roll] })).message;
}

/** T3: one turn of holding an enemy. */
export const holdCard: CardKind<HoldState> = {
  type: "alpha-hold",
  template: "alpha/hold-card",
  title: ({ state }) => t("Alpha.Hold.Who", { name: nameOf(state.held) }),
  view(card) {
    const { held, grip, escape, result, holding } = card.state;
    const name = nameOf(held);
    return {
      name,
      grip: recordView(grip),
      escape: escape && recordView(escape),
      result:
        result &&
        t(`Alpha.Hold.${result === "unchanged" ? `unchanged.${holding ? "held" : "free"}` : result}`, { name }),
      mayResist: !escape && controls(held.uuid),
      mayGoOn: holding && card.isMine && !card.applied("release"),
    };
  },
  isOpen: ({ state }) => !state.escape && actorAt(state.held.uuid) !== null,
  clicks: {
    async resist(card, _data, event) {
      const options = { ...gripTest(), title: t("Alpha.Hold.Resist"), terms: [], event };
      const rolled = await performTest(requireActor(card.state.held), options);
      if (!rolled) return;
      showDice(rolled.roll, card.message);
      await send(card, "resist", { record: rolled.record });
    },
    async goOn(card, _data, event) {
      const { actor } = about(card);
      requireActor(card.state.held);
      if (!(await goOn([!isAble(actor) && "down"]))) return;
      await postHold(actor, () => card.state.held, { event });
    },
  },
  commands: {
    resist: {
      may: ({ state }, sender) => controls(state.held.uuid, sender),
      async run(card, args) {
        const { state, sender } = card;
        if (state.escape) return;
        const [holder, held] = [about(card, sender).actor, requireActor(state.held, sender)];
        const escape = acceptRecord(args.record, { actor: held.uuid, characteristic: "F" });
        const result = holdResult({
          holder: { F: alphaData(holder).stats.F, success: acceptRecord(state.grip).success },
          held: { F: alphaData(held).stats.F, success: escape.success },
        });
        const holding = result === "unchanged" ? held.statuses.has("held") : result === "held";
        await card.apply({ key: "hold", subject: state.held, changes: [setStatus("held", holding)] });
        Object.assign(state, { escape, result, holding });
      },
    },
    release: {
      may: (card, sender) => controls(card.subject?.uuid, sender),
      async run(card) {
        if (!card.state.holding) return;
        await card.apply({ key: "release", subject: card.state.held, changes: [setStatus("held", false)] });
      },
    },
  },
  onUndo({ state, voided }, keys) {
    if (!voided && keys.includes("hold")) Object.assign(state, { escape: null, result: null, holding: false });
  },
};
