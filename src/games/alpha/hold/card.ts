import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { Report, ReportRow } from "#host/cards/report.ts";
import { apply } from "#host/executor/commit.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { nameOf, requireActor, subjectOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { actionCard, type Telling } from "#ui/actions/card.ts";
import { performAction, stepDialog, type Prompting } from "#ui/actions/form.ts";
import { postCard, send } from "#ui/cards/send.ts";
import { isAble } from "#alpha/character/rules/able.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { ALPHA } from "#alpha/game.ts";
import { recordSummary, recordView, testLine } from "#alpha/test/view.ts";
import { holdForm, sideForm } from "./form.ts";
import {
  HOLD,
  TEST_OF,
  decide,
  isHeldIn,
  letsGo,
  releaseChanges,
  secondOf,
  type HoldTurn,
  type Side,
} from "./rules/hold.ts";

export type HoldState = HoldTurn & Record<Side, Subject>;

const bothExist = ({ holder, held }: HoldState): boolean => Boolean(actorAt(holder.uuid) && actorAt(held.uuid));

const isHelpless = (state: HoldState): boolean => bothExist(state) && !isAble(alphaCharacter(actorAt(state.held.uuid)));

/** Rolls the first test of a turn, and posts the card. One who cannot act is held at once. */
export async function postHold(form: ReturnType<typeof holdForm>, prompting: Prompting): Promise<ChatMessage | null> {
  const played = await performAction(form, prompting);
  if (!played) return null;
  const { value: turn, chosen, rolls } = played;
  const named = (side: Side): Subject => subjectOf(actorAt(turn[side].uuid) ?? form.actor);
  const state = { ...turn, holder: named("holder"), held: named("held") };
  const card = await postCard(holdCard, {
    actor: form.actor,
    state,
    mode: chosen.mode,
    rolls: rolls.map(({ roll }) => roll),
  });
  if (turn.result) await send(card, "apply");
  return card.message;
}

function verdictOf(state: HoldState): Pick<ReportRow, "key" | "verdict"> {
  const { result, holding } = state;
  const name = nameOf(state.held);
  if (letsGo(state)) return { key: "release", verdict: t("Alpha.Hold.Released", { name }) };
  if (result === "unchanged")
    return { key: "hold", verdict: t(`Alpha.Hold.unchanged.${holding ? "held" : "free"}`, { name }) };
  if (result) return { key: "hold", verdict: t(`Alpha.Hold.${result}`, { name }) };
  if (!bothExist(state)) return { verdict: "" };
  if (isHelpless(state)) return { verdict: t("Alpha.Hold.Helpless") };
  return { verdict: t("Alpha.Hold.Waiting", { name: nameOf(state[secondOf(state)]) }) };
}

function holdReport({ state }: Telling<HoldState>): Report {
  const lines = [state.first, secondOf(state)].flatMap((side) => {
    const record = state[TEST_OF[side]];
    return record ? { ...testLine(record), text: `${nameOf(state[side])}: ${recordSummary(record)}` } : [];
  });
  const first = state[TEST_OF[state.first]];
  return {
    result: first && !state.result ? recordSummary(first) : "",
    lines,
    rows: [{ subject: null, ...verdictOf(state) }],
  };
}

/** Refuses a card whose first side is not its own subject. */
function checkSides({ state, subject }: Card<HoldState>): void {
  if (state[state.first].uuid !== subject?.uuid) throw new Refusal("Notice.BadRequest");
}

const derived = actionCard<HoldState, AlphaSnapshot>({
  report: holdReport,
  plays(card) {
    checkSides(card);
    return { game: ALPHA, rules: HOLD };
  },
  subjects: ({ holder, held }) => [holder, held],
  button: (_option, _step, state) => ({ text: t(state?.first === "held" ? "Alpha.Hold.Keep" : "Alpha.Hold.Resist") }),
  dialog: ({ state }, { actor }) =>
    stepDialog(sideForm(actor, secondOf(state)), (turn) => turn[TEST_OF[secondOf(turn)]]),
  mayApply: ({ state }, _who, user) => controls(state.holder.uuid, user) || controls(state.held.uuid, user),
  afterApply(card) {
    const { state } = card;
    if (state.result || !card.applied("hold")) return;
    Object.assign(state, decide(alphaSnapshot(state.holder.uuid, state.held.uuid), state).outcome);
  },
});

/** T3: one turn of holding an enemy. */
export const holdCard: CardKind<HoldState> = {
  ...derived,
  type: "alpha-hold",
  template: "alpha/hold-card",
  title: ({ state: { first, holder, held } }) =>
    first === "holder" ? t("Alpha.Hold.Who", { name: nameOf(held) }) : t("Alpha.Hold.From", { name: nameOf(holder) }),
  // The cast: format 1 stored the rest as it is.
  upgrade: (state, { subject }) =>
    ({ ...state, holder: subject, first: "holder", overruled: false, inherits: true }) as HoldState,
  watches: ({ state }) => (state.holding || !state.result ? [state.holder.uuid, state.held.uuid] : []),
  view(card) {
    const { state } = card;
    const side = secondOf(state);
    const [first, second] = [state[TEST_OF[state.first]], state[TEST_OF[side]]];
    const holds = state.holding && bothExist(state) && isHeldIn(alphaCharacter(actorAt(state.held.uuid)), state);
    return {
      ...derived.view(card),
      first: first && recordView(first),
      second: second && recordView(second),
      heading: t(side === "held" ? "Alpha.Hold.Resists" : "Alpha.Hold.Grips", { name: nameOf(state[side]) }),
      holds: holds && !card.voided && controls(state.holder.uuid),
    };
  },
  isOpen: (card) => bothExist(card.state) && derived.isOpen(card),
  clicks: {
    ...derived.clicks,
    nextTurn: ({ state: { holder, held, inherits } }, _data, event) =>
      postHold(holdForm(requireActor(holder), [requireActor(held)], { inherits }), { event }),
  },
  commands: {
    ...derived.commands,
    release: {
      may: ({ state }, sender) => controls(state.holder.uuid, sender),
      async run(card) {
        checkSides(card);
        const { state } = card;
        const held = requireActor(state.held, card.sender);
        if (isHeldIn(alphaCharacter(held), state))
          await apply(card, releaseChanges(alphaSnapshot(held), state), [state.held]);
      },
    },
  },
  onUndo({ state, voided }, keys) {
    if (!voided && keys.includes("hold") && state[TEST_OF[state.first]])
      Object.assign(state, { [TEST_OF[secondOf(state)]]: null, result: null, holding: false });
  },
};
