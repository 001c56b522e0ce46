/** When days pass on the clock, the narrator is offered the rest that they allow. It moves the clock no further. */
import { builderPart, type Builder } from "../builder.ts";
import type { Card } from "#host/cards/card.ts";
import { createCard } from "#host/cards/create.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import type { Stored } from "#engine/character.ts";
import { isRecord } from "#engine/json.ts";
import type { Phrase } from "#engine/text.ts";
import { rollD6, readFaces } from "#host/foundry/dice.ts";
import { actorAt, storedAt } from "#host/foundry/documents.ts";
import { party } from "#ui/party.ts";
import { rulesets } from "#host/ruleset.ts";
import { nameOf, subjectOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { onNarrator } from "#host/executor/queue.ts";
import { plural } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";

const DAY = 86_400;

interface DowntimeState {
  ruleset: string;
  members: Subject[];
  /** Where the clock stood, and the whole days by which it moved. */
  from: number;
  days: number;
}

interface Offer {
  key: string;
  subject: Subject;
  actor: Actor;
  label: string;
  dice: number;
}

const builderFor = ({ ruleset }: DowntimeState): Promise<Builder> =>
  builderPart(rulesets.find(({ id }) => id === ruleset)).load();

/** Whoever has rested since then has had those days, and a clock that went back has taken them away. */
function offersOf(builder: Builder, { members, from, days }: DowntimeState): Offer[] {
  if (game.time.worldTime < from + days * DAY) return [];
  return members.flatMap((subject, index) => {
    const actor = actorAt(subject.uuid);
    const rested = actor && (storedAt(actor, "system.rested") as Stored["rested"]);
    if (!actor || (rested?.world === game.world.id && rested.at > from)) return [];
    const offer = builder.rest.offer(actor, days);
    return offer ? { ...offer, actor, subject, key: String(index) } : [];
  });
}

const openOffers = async (card: Card<DowntimeState>): Promise<Offer[]> =>
  offersOf(await builderFor(card.state), card.state).filter(({ key }) => !card.applied(key));

export const downtimeCard: CardKind<DowntimeState> = {
  type: "core-downtime",
  template: "core/downtime-card",
  title: ({ state }) => plural("Downtime.Title", state.days),
  report: ({ entries }) => ({ result: entries.map(({ subject }) => nameOf(subject)).join(", ") }),
  folds: false,
  watches: ({ state }) => state.members.map(({ uuid }) => uuid),
  async view(card) {
    const offers = isNarrator() ? await openOffers(card) : [];
    const rows = offers.map(({ key, subject, label }) => ({ key, label, name: nameOf(subject) }));
    return { ruleset: card.state.ruleset, rows, several: rows.length > 1 };
  },
  clicks: {
    async rest(card, data) {
      const dice: Record<string, number[]> = {};
      for (const { key, dice: count } of await openOffers(card))
        if ((data.key ?? key) === key) dice[key] = count ? await rollD6(count, card.message) : [];
      await send(card, "rest", { dice });
    },
  },
  commands: {
    rest: {
      may: narratorOnly,
      async run(card, { dice }) {
        const { members, days } = card.state;
        const builder = await builderFor(card.state);
        const rolled = isRecord(dice) ? dice : {};
        const applications = (await openOffers(card))
          .filter(({ key }) => key in rolled)
          .map(({ key, actor, dice: count }) => {
            const faces = readFaces(rolled[key], count);
            const note: Phrase = faces.length
              ? { key: "Downtime.Rolled", slots: { dice: faces.join(", ") } }
              : { key: "Downtime.Rested" };
            return { key, note, who: actor.uuid, changes: builder.rest.take(actor, days, faces, card.id) };
          });
        await apply(card, applications, members);
      },
    },
  },
};

/** For `updateWorldTime`. There is no card unless someone would gain by it. */
export function offerRest(now: number, passed: number): void {
  if (!(passed >= DAY)) return;
  onNarrator(async () => {
    for (const ruleset of rulesets) {
      const members = party(ruleset).map((actor) => subjectOf(actor));
      if (!members.length) continue;
      const all = { ruleset: ruleset.id, members, from: now - passed, days: Math.floor(passed / DAY) };
      const due = offersOf(await builderFor(all), all).map(({ subject }) => subject);
      if (due.length) await createCard(downtimeCard, { mode: "gm", state: { ...all, members: due } });
    }
  });
}
