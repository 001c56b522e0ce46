import { askRest } from "./dialog.ts";
import { postCard } from "../../core/cards/send.ts";
import { overrule, wantsDialog } from "../../core/forms/ask.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import { Refusal, attempt, inform } from "../../core/notices.ts";
import { harmMode } from "../../core/party.ts";
import { subjectOf } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { REST_KINDS, mayRest, restCard, restRefusal, type Rester } from "./card.ts";
import { ageData } from "../data/actor.ts";
import type { RestKind } from "../rules/rest.ts";
import { readName } from "../test/arguments.ts";
import { healersFor, healingTest, type RestPlan } from "./plan.ts";
import { rollPrepared } from "../test/roll.ts";

export interface RestOptions {
  /** Who tends the others on a short rest; the user's best healer unless given. */
  healer?: Actor;
  /** False leaves the world clock alone. */
  clock?: boolean;
  configure?: boolean;
  event?: Event;
}

/** Rolls each character's dice: a test by the healer, or a d6. */
async function rollFor(kind: RestKind, plan: RestPlan): Promise<{ resters: Rester[]; rolls: Roll[] }> {
  const test = await healingTest(plan);
  const [resters, rolls]: [Rester[], Roll[]] = [[], []];
  for (const actor of plan.actors) {
    const subject = subjectOf(actor);
    if (test && plan.healer) {
      const { record, roll } = await rollPrepared(plan.healer, test);
      rolls.push(roll);
      resters.push({ subject, record });
    } else if (kind === "long") {
      const roll = await new foundry.dice.Roll("1d6").evaluate();
      rolls.push(roll);
      resters.push({ subject, die: facesOf(roll)[0] });
    } else resters.push({ subject });
  }
  return { resters, rolls };
}

async function takeRest(given: Actor[], kind: RestKind, options: RestOptions): Promise<ChatMessage | null> {
  readName(kind, REST_KINDS, "Age.Rest.Unknown");
  const wanted = [...new Set(given.map((actor) => ageData(actor).parent))];
  if (!wanted.length) throw new Refusal("Age.Rest.Nobody");
  if (!wanted.every((actor) => mayRest(actor, kind))) throw new Refusal("Notice.NotYours");
  // One member whom a rule refuses does not hold up the party.
  const fit = wanted.filter((actor) => !restRefusal(actor, kind));
  const healers = kind === "short" ? healersFor(wanted, options.healer) : [];
  const usual = { actors: fit.length ? fit : wanted, healer: healers[0], modifier: 0, clock: options.clock !== false };
  const asks = options.configure ?? wantsDialog(options.event);
  const plan = asks ? await askRest(kind, usual, wanted, healers) : usual;
  if (!plan) return null;

  const { actors, healer, clock } = plan;
  for (const actor of asks ? actors : wanted) {
    const [refusal, slots] = [restRefusal(actor, kind), { name: actor.name }];
    if (refusal && !actors.includes(actor)) inform(t(refusal, slots));
    else if (refusal && !(await overrule(refusal, slots))) return null;
  }
  const from = clock ? game.time.worldTime : null;
  const { resters, rolls } = await rollFor(kind, plan);
  const actor = healer ?? (game.user.isGM && actors.length > 1 ? null : actors[0]);
  const mode = actors.some((one) => harmMode(one) === "public") ? "public" : "gm";
  return (await postCard(restCard, { actor, rolls, mode, state: { kind, resters, from } })).message;
}

/** H9–H11: `game.facanha.age.rest`, for one character or several. */
export const rest = (actors: Actor | Actor[], kind: RestKind, options?: RestOptions): Promise<ChatMessage | null> =>
  attempt(() => takeRest(Array.isArray(actors) ? actors : [actors], kind, options ?? {}));
