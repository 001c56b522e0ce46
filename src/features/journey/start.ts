/** From a saved journey to its card. */
import { paceOf, type Pace, type Route } from "#engine/journey/journey.ts";
import type { Data } from "#engine/system.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type RulesetId } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { refusing } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { heroesAtHand } from "#ui/party.ts";
import { chooseHeroes } from "#features/prepared/heroes.ts";
import { journeyCard } from "./card.ts";
import { journeyData, journeyRules } from "./model.ts";

/** The dead do not travel. */
export const usualTravellers = (id: RulesetId): Actor[] =>
  heroesAtHand(id).filter(({ statuses }) => !statuses.has("dead"));

export async function paceFor(id: RulesetId, route: Route, actors: Actor[]): Promise<Pace> {
  const rules = await journeyRules(id);
  const uuids = actors.map(({ uuid }) => uuid);
  return refusing(() => paceOf(rules, snapshotOf(rules.game, actors), uuids, route));
}

/** It posts the card, and passes no time. Null if cancelled. */
export async function startJourney(item: Item, options: Data): Promise<ChatMessage | null> {
  const id = rulesetOf(item)?.id;
  if (!id) throw new Refusal("Prepared.Gone");
  const actors = await chooseHeroes(item, usualTravellers(id), options);
  if (!actors) return null;
  const { route } = journeyData(item);
  const members = actors.map((actor) => subjectOf(actor));
  const state = {
    game: id,
    name: item.name,
    route,
    pace: await paceFor(id, route, actors),
    members,
    done: 0,
    stopped: false,
  };
  const mode = audienceWith(currentMode() === "public" ? "public" : "gm", actors);
  return (await postCard(journeyCard, { state, mode })).message;
}
