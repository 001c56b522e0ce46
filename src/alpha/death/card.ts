import type { Card } from "../../core/cards/card.ts";
import type { EditableCard } from "../../core/table/editable-card.ts";
import { narratorOnly, subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import type { Change } from "../../core/engine/change.ts";
import { readFaces, rollD6 } from "../../core/foundry/dice.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { Refusal } from "../../core/notices.ts";
import { controls, subjectOf } from "../../core/subject.ts";
import type { Data } from "../../core/system.ts";
import { total } from "../../core/engine/terms.ts";
import { t } from "../../core/text.ts";
import { readChoice } from "../test/choice.ts";
import { deathChanges } from "./state.ts";
import { medicRefusal, treat } from "./medicine.ts";
import { alphaData, type AlphaActorModel } from "../data/actor.ts";
import { acceptRecord } from "../test/record.ts";
import { DEATH_STATES, applyMedicine, deathState, enterDeath, worsens, type DeathState } from "../rules/death.ts";
import { ruleSettings } from "../settings.ts";
import { about } from "../character/about.ts";
import { DEATH_CARD, awaitsTest, deathView, isTimeUp, type DeathCardState } from "./view.ts";

/** Out of any death state, with at least 1 PV. */
const standUp = (data: AlphaActorModel): Change[] => [
  data.adjust("health", data.health.value ? 0 : 1),
  ...deathChanges(null),
];

/** D4: only a new countdown takes dice. */
const startsCountdown = (card: Card, state: DeathState): boolean =>
  state === "dying" && worsens(about(card).data.down, state);

const rollTurns = async (card: Card, state: DeathState): Promise<number[]> =>
  startsCountdown(card, state) ? rollD6(2, card.actor?.hasPlayerOwner ? card.message : undefined) : [];

async function settle(
  card: EditableCard<DeathCardState>,
  state: DeathState,
  die: number | null,
  args: Data,
): Promise<void> {
  const { subject, data } = about(card, card.sender);
  if (!awaitsTest(card)) return;
  const turns = startsCountdown(card, state) ? readFaces(args.turns, 2) : [];
  const death = enterDeath({ death: data.down, state, now: game.time.worldTime, dice: turns }, ruleSettings());
  card.state.result = { state, die, turns };
  await card.apply({ key: "test", subject, changes: deathChanges(death) });
}

/** D1–D6: the death test, how the character stands, and what can be done about it. */
export const deathCard: CardKind<DeathCardState> = {
  type: DEATH_CARD,
  template: "alpha/death-card",
  title: ({ state }) => t(`Alpha.Death.Event.${state.event}`),
  view: deathView,
  isOpen: awaitsTest,
  clicks: {
    async roll(card) {
      const [die = 0] = await rollD6(1, card.message);
      await send(card, "roll", { faces: [die], turns: await rollTurns(card, deathState(die)) });
    },
    choose: async (card, { state }) =>
      send(card, "choose", { state, turns: await rollTurns(card, state as DeathState) }),
    medicine: (card, _data, event) => treat(card, about(card).actor, event),
  },
  commands: {
    /** D3: the clock posts this card once the hour is over. */
    open: {
      may: subjectOwner,
      async run(card) {
        const { subject, data } = about(card, card.sender);
        const { state, until } = data.down ?? {};
        if (card.state.event !== "cameRound" || state !== "unconscious" || (until ?? 0) > game.time.worldTime) return;
        await card.apply({ key: "cameRound", subject, changes: standUp(data) });
      },
    },
    roll: {
      may: subjectOwner,
      run(card, args) {
        const [die = 0] = readFaces(args.faces, 1);
        return settle(card, deathState(die), die, args);
      },
    },
    choose: {
      may: narratorOnly,
      run: (card, args) => settle(card, readChoice("Alpha.Death.Choose", args.state, DEATH_STATES), null, args),
    },
    medicine: {
      may: (_card, sender, args) => controls(String(args.medic), sender),
      async run(card, args) {
        const { subject, actor, data } = about(card, card.sender);
        const medic = alphaData(actorAt(args.medic)).parent;
        const refusal = medicRefusal(medic, actor);
        if (!data.down || (refusal && !(args.anyway === true && card.sender.isGM)))
          throw new Refusal(`Alpha.Refusal.${refusal ?? "notDown"}`);
        const { die, terms, success } = acceptRecord(args.record);
        const attempt = { death: data.down, medic: medic.uuid, success, now: game.time.worldTime };
        const { death } = applyMedicine(attempt, ruleSettings());
        const index =
          card.state.attempts.push({ medic: subjectOf(medic), check: { die, value: total(terms), success } }) - 1;
        await card.apply({ key: `medicine${index}`, subject, changes: death ? deathChanges(death) : standUp(data) });
      },
    },
    /** D4: the narrator's answer when time runs out: death, or one turn more. */
    decide: {
      may: narratorOnly,
      async run(card, args) {
        const { subject, data } = about(card);
        if (!data.down || !isTimeUp(data.down)) return;
        const now = game.time.worldTime;
        const spared = { ...data.down, until: now + (ruleSettings().turnSeconds ?? 0) };
        const death = args.fate === "dead" ? enterDeath({ state: "dead", now }) : spared;
        await card.apply({ key: `fate${card.entries.length}`, subject, changes: deathChanges(death) });
      },
    },
    /** The narrator's own miracle. */
    raise: {
      may: narratorOnly,
      async run(card) {
        const { subject, data } = about(card);
        if (data.down) await card.apply({ key: `raise${card.entries.length}`, subject, changes: standUp(data) });
      },
    },
  },
};
