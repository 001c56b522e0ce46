/** The card of rules that a change has set off. It makes no sound, and can be undone. */
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { takeUp, type Triggered } from "#engine/powers/triggers.ts";
import type { KeptUp } from "#engine/powers/upkeep.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Procedure } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { rulesets } from "#host/ruleset.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { triggerLines } from "./forum.ts";
import { gameOf } from "./held.ts";
import { amountsIn } from "#engine/powers/reactions.ts";
import { isInSight, useView } from "./use-view.ts";

export interface TriggerState extends Triggered {
  game: string;
  /** The round whose turn set it off, "time" if the clock did, or null. */
  when: number | "time" | null;
  subjects: Subject[];
  /** Who put on the character each effect that acts here, by the effect's name. */
  origins: { name: string; who: string }[];
  /** What each offer came to, by its index. */
  taken: Record<string, Use | null>;
}

/** Those whom a use concerns. A viewer who sees the numbers of none of them is not told of it. */
export const partiesTo = ({ user, name, targets }: Use, { origins }: TriggerState): string[] => [
  user,
  ...targets.map(({ who }) => who),
  ...origins.flatMap((origin) => (origin.name === name ? origin.who : [])),
];

const isToldOf = (use: Use, state: TriggerState): boolean => partiesTo(use, state).some((who) => seesNumbers(who));

const usesOn = ({ uses, taken }: TriggerState): Use[] => [...uses, ...Object.values(taken).flatMap((use) => use ?? [])];

const taking = cardStep<TriggerState, Use>({
  name: "take",
  // A player's own card could offer anything, so it counts only while there is no narrator to act for them.
  may: ({ state, message }, sender, { index }) =>
    controls(state.offered[Number(index)]?.who, sender) && (Boolean(message.author?.isGM) || !game.users.activeGM),
  isDone: ({ state }, { index }) => Boolean(state.taken[Number(index)]),
  key: ({ index }) => `take${Number(index)}`,
  *procedure({ state }, { index, spent }): Procedure<Use> {
    const offered = state.offered[Number(index)];
    if (!offered) throw new Refusal("Notice.BadRequest");
    const rules = gameOf(actorAt(offered.who));
    const snapshot = snapshotOf(rules, [offered.who, offered.other]);
    const result = yield* takeUp(rules, snapshot, offered, Number.isInteger(spent) ? Number(spent) : undefined);
    return { ...result, changes: result.changes.map((one) => ({ ...one, key: `take${Number(index)}${one.key}` })) };
  },
  keep({ state }, use, { index }) {
    state.taken[Number(index)] = use;
  },
  known: ({ state }) => state.subjects,
});

const upkeepView = ({ name, paid, ended }: KeptUp): object => ({
  name,
  paid,
  text: t(`Power.Trigger.${paid ? "Kept" : (ended ?? "Dropped")}`),
});

function titleOf({ state: { when } }: Card<TriggerState>): string {
  if (when === "time") return t("Power.Trigger.Time");
  return when ? t("Power.Trigger.Round", { round: when }) : t("Power.Trigger.Title");
}

export const triggerCard: CardKind<TriggerState> = {
  type: "core-trigger",
  template: "core/trigger-card",
  title: titleOf,
  forum: ({ state }) =>
    triggerLines(
      state,
      usesOn(state).filter((use) => isToldOf(use, state)),
    ),
  summary: ({ state }) =>
    usesOn(state)
      .flatMap((use) => (isToldOf(use, state) ? use.name : []))
      .join(", "),
  view({ state, subject }) {
    const { subjects, offered, taken } = state;
    const vocabulary = rulesets.find(({ id }) => id === state.game)?.game.vocabulary;
    if (!vocabulary) throw new Refusal("Notice.BadRequest");
    const ownerOf = (who: string): string => {
      const owner = subjects.find(({ uuid }) => uuid === who);
      return owner && who !== subject?.uuid ? nameOf(owner) : "";
    };
    return {
      ruleset: state.game,
      uses: usesOn(state)
        .filter((use) => isToldOf(use, state))
        .map((use) => ({
          name: use.name,
          img: use.img,
          tags: [ownerOf(use.user), use.times ? t("Power.Trigger.Times", { count: use.times }) : ""].filter(Boolean),
          use: useView(vocabulary, use, { subjects, closed: true }),
        })),
      offers: offered.flatMap(({ who, name, range }, index) => {
        const owner = subjects.find(({ uuid }) => uuid === who);
        if (taken[index] || !owner || !actorAt(who) || !seesNumbers(who)) return [];
        const text = t("Power.Trigger.Offered", { name: nameOf(owner), power: name });
        return { index, name, text, mine: controls(who), amounts: range && amountsIn(range) };
      }),
      upkeep: seesNumbers(subject?.uuid) ? state.upkeep.map(upkeepView) : [],
      stopped: state.stopped && t("Power.Trigger.Stopped"),
    };
  },
  shows({ state }, { key, subject }) {
    const [, offer, index] = /^(?:take(\d+))?(?:use|cost|back)(\d+)$/.exec(key) ?? [];
    const use = offer ? state.taken[offer] : state.uses[Number(index)];
    return use ? isToldOf(use, state) && isInSight(subject.uuid) : seesNumbers(subject.uuid);
  },
  clicks: { take: (card, { index, spent }) => taking.take(card, { index, ...(spent && { spent: Number(spent) }) }) },
  commands: { take: taking.command },
};
