/**
 * Creatures in a player's area whom that player could not see. The narrator is told in private, and may add them: they
 * get a private card of their own with the same dice, so that the player's says nothing of them.
 */
import type { Area, Place } from "#engine/powers/area.ts";
import { cardIdOf } from "#engine/play.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Report } from "#host/cards/report.ts";
import { apply } from "#host/executor/commit.ts";
import { followerOf, type EditableCard } from "#host/executor/editable-card.ts";
import { receiptsOf } from "#host/executor/receipts.ts";
import { actorAt, flagOf, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { isStash } from "#host/stash.ts";
import { knowsOf, nameOf, subjectOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { reportView } from "#ui/cards/report.ts";
import { actorsIn } from "./inside.ts";

/** What a player's card keeps of its area. `listed` are those inside whom they could see, ticked or not. */
interface Aimed {
  area: Area;
  place: Place;
  listed: string[];
  /** No narrator was online, and none has looked at it since. */
  waits?: boolean;
}

/** For a card's `Posting`. */
export function aimedAt(
  user: Actor,
  area: Area | undefined,
  place: Place | null | undefined,
  targets: readonly Actor[],
): Aimed | undefined {
  if (!area || !place || game.user.isGM) return undefined;
  const seen = actorsIn(user, area, place).filter((one) => knowsOf(one));
  const listed = [...new Set([...seen, ...targets])].map(({ uuid }) => uuid);
  return { area, place, listed, waits: !game.users.activeGM };
}

interface UnseenState {
  name: string;
  unseen: (Subject & { added?: boolean })[];
}

/** What is kept up must not end for want of targets while it still acts on those who were added. */
async function keepUpOn(card: EditableCard, original: Card, added: string[]): Promise<void> {
  const { actor } = original;
  if (!actor) return;
  const steps = receiptsOf(actor).flatMap(({ id, steps: own }) => (cardIdOf(id) === original.id ? own : []));
  const changes = steps.flatMap((step) => {
    const effect = step.op === "create" && actor.effects.get(step.id);
    const keeps = effect && !flagOf(effect, "zone") && (flagOf(effect, "keeps") as string[] | undefined);
    return keeps ? ({ op: "set", effect: step.id, path: "flags.keeps", value: [...keeps, ...added] } as const) : [];
  });
  if (changes.length) await apply(card, [{ who: actor.uuid, key: `keep${card.ledger.length}`, changes }]);
}

const report = ({ state }: Card<UnseenState>): Report => ({
  result: t("Map.Unseen.Text"),
  notes: [t("Map.Unseen.Text")],
  rows: state.unseen.flatMap(({ added, ...subject }) => (added ? { subject, verdict: t("Map.Unseen.Added") } : [])),
});

export const unseenCard: CardKind<UnseenState> = {
  type: "core-unseen",
  template: "core/unseen-card",
  title: ({ state }) => t("Map.Unseen.Title", { name: state.name }),
  report,
  view(card) {
    const offers = card.state.unseen.flatMap((one, index) =>
      card.voided || one.added || !actorAt(one.uuid) ? [] : { index, name: nameOf(one) },
    );
    return { ...reportView(report(card)), offers, several: offers.length > 1 };
  },
  commands: {
    add: {
      may: narratorOnly,
      async run(card, { index }) {
        const original = cardOf(game.messages.get(card.cause));
        if (!original || original.voided) throw new Refusal("Notice.CardGone");
        const { actor } = original.about();
        const chosen = card.state.unseen.filter((one, at) => !one.added && Number(index ?? at) === at);
        const actors = chosen.flatMap(({ uuid }) => actorAt(uuid) ?? []);
        const state = actors.length > 0 && original.kind.forOthers?.(original, actors);
        if (!state) return;
        const uuids = actors.map(({ uuid }) => uuid);
        card.expectWrites();
        await followerOf(original.id)(uuids.join(), original.kind, { actor, state, mode: "gm", costless: true });
        await keepUpOn(card, original, uuids);
        for (const one of chosen) one.added = true;
      },
    },
  },
};

/** On the executor, as a card with an area is posted. */
export async function offerUnseen(message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  const user = card?.actor;
  if (!card || card.voided || !user || !card.kind.forOthers?.(card, [])) return;
  const { area, place, listed } = flagOf(message, "area") as Aimed;
  const unseen = actorsIn(user, area, place)
    .filter((one) => !listed.includes(one.uuid) && rulesetOf(one) === rulesetOf(user) && !isStash(one))
    .map((one) => subjectOf(one));
  const state = { name: card.kind.title(card), unseen };
  if (unseen.length) await followerOf(card.id)("unseen", unseenCard, { state, mode: "gm" });
}

/** Each card is looked at once, or whoever walks into its area later would be offered at every reload. */
export async function catchUpOnUnseen(): Promise<void> {
  for (const message of game.messages.filter((one) => Boolean((flagOf(one, "area") as Aimed | undefined)?.waits))) {
    await offerUnseen(message);
    await write(message, { [`flags.${SYSTEM_ID}.area.waits`]: false });
  }
}
