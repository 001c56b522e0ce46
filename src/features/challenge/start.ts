/** From a saved race or task to its card. */
import { testsOpenTo } from "#engine/challenge/action.ts";
import type { Challenge } from "#engine/challenge/challenge.ts";
import type { Data } from "#engine/system.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type RulesetId } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { postCard } from "#ui/cards/send.ts";
import { heroesAtHand } from "#ui/party.ts";
import { chooseHeroes } from "#features/prepared/heroes.ts";
import { challengeCard } from "./card.ts";
import { challengeData, challengeRules } from "./model.ts";
import { opponentInPlay } from "./opponent.ts";

/** The heroes at hand who can make one of its tests, since anyone else would only fail on their turn. */
export function usualHeroes(id: RulesetId, challenge: Challenge): Actor[] {
  const [rules, heroes] = [challengeRules(id), heroesAtHand(id)];
  const snapshot = snapshotOf(rules.game, heroes);
  const able = heroes.filter(({ uuid }) => testsOpenTo(rules, challenge, snapshot, uuid).length);
  return able.length ? able : heroes;
}

/** Null if cancelled. */
export async function startChallenge(item: Item, options: Data): Promise<ChatMessage | null> {
  const { challenge, kind } = challengeData(item);
  const id = rulesetOf(item)?.id;
  if (!id || !challenge.tests.length) throw new Refusal("Challenge.NoTests", { name: item.name });
  const chosen = await chooseHeroes(item, usualHeroes(id, challenge), options);
  if (!chosen) return null;
  const rival = kind === "race" ? await opponentInPlay(item, options) : undefined;
  if (kind === "race" && !rival) throw new Refusal("Challenge.NoOpponent", { name: item.name });
  const heroes = chosen.filter((actor) => actor !== rival);
  if (!heroes.length) throw new Refusal("Request.Nobody");
  const sides = rival ? [heroes, [rival]] : [heroes];
  const state = {
    game: id,
    name: item.name,
    challenge,
    sides: sides.map((members) => members.map(({ uuid }) => uuid)),
    subjects: sides.flat().map((actor) => subjectOf(actor)),
    out: [],
    attempts: [],
  };
  // Whoever is to roll must be able to read the card.
  const mode = audienceWith(currentMode() === "public" ? "public" : "gm", sides.flat());
  return (await postCard(challengeCard, { state, mode })).message;
}
