/**
 * M5: a spell that is kept up is an effect on its caster, so it outlives its card. It falls due as each of the
 * caster's turns starts, and ends, with the conditions that it set, if that turn passes without Manter or the
 * caster falls.
 */
import { cardOf, type Card } from "../../core/cards/card.ts";
import type { Posting } from "../../core/cards/create.ts";
import { followerOf, type Application } from "../../core/table/editable-card.ts";
import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { postCard } from "../../core/cards/send.ts";
import { applyUnrecorded } from "../../core/table/apply.ts";
import type { Reaction } from "../../core/table/change.ts";
import type { Change } from "../../core/engine/change.ts";
import { flagOf } from "../../core/foundry/documents.ts";
import { actorsInPlay } from "../../core/foundry/scene.ts";
import { Refusal } from "../../core/notices.ts";
import { subjectOf } from "../../core/subject.ts";
import { SYSTEM_ID, gameIcon, type Data } from "../../core/system.ts";
import { t } from "../../core/text.ts";
import { takeAction, warnIfSpent } from "../turns/turn.ts";
import { ACTIONS } from "../rules/turns.ts";

interface UpkeepState {
  name: string;
  /** The id of the card that cast the spell. */
  source: string;
  step: "kept" | "dropped" | "lapsed" | "broken";
}

const dueOn = (actor: Actor): string[] => (flagOf(actor, "upkeepDue") ?? []) as string[];
const setDue = (value: string[]): Change => ({ op: "set", path: `flags.${SYSTEM_ID}.upkeepDue`, value });

/** The spells that an actor is keeping up. */
export const upkeepsOf = (actor: Actor): { name: string; source: string; due: boolean }[] =>
  actor.effects.contents.flatMap((effect) => {
    const source = flagOf(effect, "upkeep");
    return typeof source === "string" ? [{ name: effect.name, source, due: dueOn(actor).includes(source) }] : [];
  });

export const beginUpkeep = (card: Card, name: string): Change => ({
  op: "create",
  name: "ActiveEffect",
  data: { name, img: gameIcon("meditation"), flags: { [SYSTEM_ID]: { upkeep: card.id } } },
});

/** Effect data that makes a condition end with the spell of a card. */
export const upheldBy = (card: Card): Data => ({
  flags: { [SYSTEM_ID]: { upheld: `${card.subject?.uuid} ${card.id}` } },
});

function endings(caster: Actor, source: string): Application[] {
  return [...new Set([caster, ...actorsInPlay()])].flatMap((actor, index) => {
    const changes = actor.effects
      .filter(
        (effect) =>
          flagOf(effect, "upheld") === `${caster.uuid} ${source}` ||
          (actor === caster && flagOf(effect, "upkeep") === source),
      )
      .map((effect): Change => ({ op: "delete", name: "ActiveEffect", id: effect.id ?? "" }));
    return changes.length ? [{ key: `end${index}`, subject: subjectOf(actor), changes, cost: true }] : [];
  });
}

export const upkeepCard: CardKind<UpkeepState> = {
  type: "age-upkeep",
  template: "core/block",
  title: ({ state }) => state.name,
  view: ({ state, entries }) => ({ notes: entries.length ? [{ text: t(`Age.Upkeep.${state.step}`) }] : [] }),
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        const { subject, state } = card;
        if (!subject) return;
        const actor = card.reach(subject);
        if (state.step !== "kept") return card.apply(...endings(actor, state.source));
        const due = setDue(dueOn(actor).filter((source) => source !== state.source));
        await card.apply({ key: "cost", subject, changes: [due, ...takeAction(actor, ACTIONS.maintain)], cost: true });
      },
    },
  },
};

/** Those who saw the casting see what becomes of it. */
const audienceOf = (source: string): Card["audience"] | undefined => cardOf(game.messages.get(source))?.audience;

/** Takes the action Manter for a spell, or lets it go. */
export async function maintain(actor: Actor, source: unknown, step: UpkeepState["step"] = "kept"): Promise<void> {
  const upkeep = upkeepsOf(actor).find((one) => one.source === source);
  if (!upkeep) throw new Refusal("Age.Upkeep.Over");
  if (step === "kept") warnIfSpent(actor, ACTIONS.maintain);
  const state = { name: upkeep.name, source: upkeep.source, step };
  await postCard(upkeepCard, { actor, state, cause: upkeep.source, mode: audienceOf(upkeep.source) });
}

export async function fallDue(actor: Actor): Promise<void> {
  const sources = upkeepsOf(actor).map(({ source }) => source);
  if (sources.length) await applyUnrecorded(actor, [setDue(sources)]);
}

const ending = (actor: Actor, state: UpkeepState): Posting<UpkeepState> => ({
  actor,
  state,
  mode: audienceOf(state.source) ?? "public",
});

export async function endUnkept(actor: Actor, combat: Combat): Promise<void> {
  for (const { name, source } of upkeepsOf(actor).filter(({ due }) => due)) {
    const posting = ending(actor, { name, source, step: "lapsed" });
    await followerOf(source)(`${combat.id}.${combat.round}.${combat.turn}`, upkeepCard, posting);
  }
}

/** Someone at 0 Saúde keeps nothing up, and the tracker may skip their turn. */
export const breaking: Reaction = {
  async after({ actor, moved }, follow) {
    const move = moved("system.health.value");
    if (!move?.from || move.to) return;
    for (const { name, source } of upkeepsOf(actor))
      await follow(source, upkeepCard, ending(actor, { name, source, step: "broken" }));
  },
};
