/** M5 at the table: the cards that keep a spell up, and those that tell of its end. */
import { takeAction } from "#engine/turn-actions.ts";
import { findReceipt } from "#host/executor/receipts.ts";
import { drawnFromReport, isUndone } from "#ui/cards/report.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import type { Posting } from "#host/cards/create.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { endEffect } from "#engine/change.ts";
import { secondsLeft } from "#engine/time.ts";
import type { Feature } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { audienceWith, type Audience } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { apply } from "#host/executor/commit.ts";
import { followerOf } from "#host/executor/editable-card.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { t } from "#host/text.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { canAct } from "#age/harm/rules/fallen.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { ACTIONS } from "#age/rules/turns.ts";
import * as rules from "./rules/upkeep.ts";
import { warnIfSpent } from "#ui/actions/spent.ts";

interface UpkeepState {
  name: string;
  /** The id of the card that cast the spell. */
  source: string;
  step: "kept" | "dropped" | "lapsed" | "broken" | "expired";
}

/** Whether what a card tells has been taken back: its own change, or the fall or the time that ended the spell. */
function isUndoneSince(card: Card<UpkeepState>): boolean {
  const { actor, cause, state } = card;
  if (isUndone(card, "cost")) return true;
  if (!actor || (state.step !== "broken" && state.step !== "expired")) return false;
  return Boolean(findReceipt(actor, cause)?.undone || rules.findUpkeep(ageCharacter(actor), state.source));
}

export const upkeepCard: CardKind<UpkeepState> = {
  ...drawnFromReport,
  type: "age-upkeep",
  title: ({ state }) => state.name,
  report(card) {
    const text = t(isUndoneSince(card) ? "Undo.Row" : `Age.Upkeep.${card.state.step}`);
    return { result: text, notes: [text] };
  },
  watches: ({ subject }) => [subject?.uuid],
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        const { step, source } = card.state;
        const { actor } = card.about(card.sender);
        const upkeep = rules.findUpkeep(ageCharacter(actor), source);
        if (!upkeep) return;
        const changes = step === "kept" ? rules.keepingUp(ageSnapshot(actor), actor.uuid, source) : [endEffect(upkeep)];
        await apply(card, [{ who: actor.uuid, key: "cost", changes, cost: true }]);
      },
    },
  },
};

/** Those who saw the casting see what becomes of it. Format 1 left that to the casting's card, which may be gone. */
function postingFor(actor: Actor, { name, flags }: rules.Upkeep, step: UpkeepState["step"]): Posting<UpkeepState> {
  const casting = cardOf(game.messages.get(flags.upkeep));
  const mode = casting?.readers ?? (flags.audience as Audience | undefined) ?? audienceWith("gm", [actor]);
  return { actor, mode, state: { name, source: flags.upkeep, step } };
}

/** Takes the action Manter for a spell, or lets it go. */
export async function maintain(actor: Actor, source: unknown, step: "kept" | "dropped" = "kept"): Promise<void> {
  const upkeep = rules.findUpkeep(ageCharacter(actor), source);
  if (!upkeep) throw new Refusal("Age.Upkeep.Over");
  const cause = upkeep.flags.upkeep;
  if (step === "kept") {
    if (!(await playOut(rules.maintain(ageSnapshot(actor), actor.uuid, cause)))) return;
    warnIfSpent(actor, takeAction(ageSnapshot(actor), actor.uuid, ACTIONS.maintain));
  }
  await postCard(upkeepCard, { ...postingFor(actor, upkeep, step), cause });
}

/** A spell that a turn did not keep up ends on a card, so that it can be brought back. The turn's end does the rest. */
export const tellUnkept: Feature["onEvent"] = async (event) => {
  const actor = event.name === "endTurn" && actorAt(event.who);
  if (!actor) return false;
  for (const upkeep of rules.unkept(ageCharacter(actor)))
    await followerOf(upkeep.flags.upkeep)(
      `${event.fight}.${event.round}`,
      upkeepCard,
      postingFor(actor, upkeep, "lapsed"),
    );
  return false;
};

/** Tells of the spells that ended because their caster went down, or with time. */
export const tellEnded: Feature["onChange"] = async ({ before, after, actor }, follow) => {
  for (const upkeep of rules.upkeepsOf(before)) {
    const { upkeep: casting, timer } = upkeep.flags;
    if (rules.findUpkeep(after, casting)) continue;
    // The cast: a ruleset's features hear only of its own characters.
    const broken = !canAct(after as AgeCharacter);
    if (broken || (timer && !secondsLeft(timer, ageSnapshot().clock)))
      await follow(casting, upkeepCard, postingFor(actor, upkeep, broken ? "broken" : "expired"));
  }
};
