/** Format 1 kept moments of the world clock where there are countdowns, and owed rolls only on their cards. */
import { cardOf, type Card } from "#host/cards/card.ts";
import { effectsWith, poolOf } from "#engine/character.ts";
import { isRecord } from "#engine/json.ts";
import { stampNow, startTimer } from "#engine/time.ts";
import { setAll, type Migration } from "#host/migration/steps.ts";
import type { Data } from "#engine/system.ts";
import { worldClock } from "#host/executor/snapshot.ts";
import { AgeActorModel } from "#age/data/actor.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import type { OwedRoll } from "#age/character/rules/character.ts";
import { fallenStatus } from "./rules/fallen.ts";
import { AGE } from "#age/game.ts";
import { dyingSeconds, traumaFor } from "#age/rules/harm.ts";
import { weekId } from "./rules/weekly-tests.ts";
import { TOO_LATE_SECONDS } from "./rules/wounds.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { dyingCard, type DyingState } from "./dying-card.ts";
import { traumaCard } from "./trauma-card.ts";

const secondsSince = (moment: unknown): number =>
  typeof moment === "number" ? Math.max(0, game.time.worldTime - moment) : 0;

const cardsAbout = <S>({ uuid }: Actor, kind: CardKind<S>): Card<S>[] =>
  game.messages.contents
    .flatMap((message) => cardOf(message, kind) ?? [])
    .filter(({ subject, voided }) => subject?.uuid === uuid && !voided);

function owedAfterTest(card: Card<DyingState>): OwedRoll | undefined {
  const { record, trauma } = card.state;
  if (!card.applied("test") || record?.outcome.success || card.applied("loss")) return undefined;
  if (!card.applied("trauma") || !trauma) return "trauma";
  return traumaFor(trauma) === "permanentDamage" ? "loss" : undefined;
}

function stateFromCards(actor: Actor): Data {
  const character = ageCharacter(actor);
  const falls = cardsAbout(actor, dyingCard).filter(({ state }) => !state.timeUp);
  const update: Data = {};
  for (const card of falls) if (owedAfterTest(card)) update[`system.owed.${card.id}`] = owedAfterTest(card);
  for (const card of cardsAbout(actor, traumaCard)) {
    if (card.applied("test") && card.state.result?.permanentDamage && !card.applied("loss"))
      update[`system.owed.${weekId(card.state)}`] = "loss";
  }
  const last = falls.at(-1);
  if (last && !poolOf(character, "health").value) {
    update["system.fall"] = last.id;
    if (fallenStatus(character) === "defeated" && !last.applied("test")) update[`system.owed.${last.id}`] = "test";
  }
  const [dying] = effectsWith(character, "dying");
  if (dying) {
    const seconds = dyingSeconds({ ...character.numbers.attributes, elapsed: secondsSince(dying.flags.since) });
    update["system.countdown"] = startTimer(seconds, "second", worldClock(AGE));
  }
  return update;
}

export const harmMigration: Migration = {
  format: 2,
  item({ type, system }) {
    const { since } = system;
    if (type === "age-trauma" && typeof since === "number")
      Object.assign(system, { since: null, elapsed: { ...stampNow(worldClock(AGE)), seconds: secondsSince(since) } });
  },
  actor(actor, document) {
    if (!(document.system instanceof AgeActorModel)) return;
    const { rest } = actor.system;
    if (isRecord(rest) && typeof rest.harmedAt === "number") {
      const left = Math.max(0, TOO_LATE_SECONDS - secondsSince(rest.harmedAt));
      Object.assign(rest, { harmedAt: null, timer: startTimer(left, "second", worldClock(AGE)) });
    }
    setAll(actor, stateFromCards(document));
  },
};
