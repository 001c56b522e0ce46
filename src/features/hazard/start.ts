/** From a hazard and its victims to its card. */
import { cardOf } from "#host/cards/card.ts";
import { hazardAction } from "#engine/hazard/action.ts";
import { resistStep, testsOf, type Hazard } from "#engine/hazard/hazard.ts";
import type { Data } from "#engine/system.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { selectedActors, targetedTokens } from "#host/foundry/scene.ts";
import { audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type RulesetId } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { refusing } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { ask, holdsShift } from "#ui/forms/ask.ts";
import { multiField } from "#ui/forms/field.ts";
import { actorOptions, harmMode, heroesAtHand, knownActors, readTargets } from "#ui/party.ts";
import { readPrepared } from "#features/prepared/find.ts";
import { readActors, requireNarrator } from "#features/requests/request.ts";
import { hazardCard } from "./card.ts";
import { answerForAll, rollRow } from "./play.ts";
import { hazardData } from "./model.ts";
import { oddsTable } from "./odds.ts";
import { tableOf } from "./table.ts";

/** Those of a game whom this user targets or, failing that, selects. */
export function markedIn(id: RulesetId): Actor[] {
  const targeted = targetedTokens().flatMap((token) => token.actor ?? []);
  return knownActors(id).filter((actor) => (targeted.length ? targeted : selectedActors()).includes(actor));
}

export function askVictims(id: RulesetId, hazard: Hazard, ticked: Actor[]): Promise<Actor[] | null> {
  const offered = [...new Set([...ticked, ...knownActors(id)])].filter(({ isOwner }) => isOwner);
  const chosen = ticked.map(({ uuid }) => uuid);
  return ask({
    title: hazard.name,
    ruleset: id,
    fields: [multiField("victims", "Hazard.Victims", chosen, actorOptions(offered))],
    buttons: { start: t("Dialog.Continue") },
    read: (values) =>
      readActors(
        offered.filter(({ uuid }) => values.list("victims").includes(uuid)),
        id,
      ),
    preview(victims) {
      const odds = game.user.isGM && oddsTable(tableOf(id), hazard, victims);
      return odds ? render("core/partials/hazard-odds", odds) : "";
    },
  });
}

/** Posts a hazard's card. One that asks for no test is rolled at once. A player's can reach only their own characters. */
export async function postHazard(id: RulesetId, hazard: Hazard, victims: Actor[], sign = ""): Promise<ChatMessage> {
  const stranger = victims.find(({ isOwner }) => !isOwner);
  if (stranger) throw new Refusal("Plain.NotYours", { name: nameOf(subjectOf(stranger)) });
  const { rules } = tableOf(id);
  const whom = victims.map(({ uuid }) => uuid);
  const { plan } = refusing(() => hazardAction(rules, hazard).plan(snapshotOf(rules.game, victims), "", whom));
  const state = { ...plan, game: id, hazard, sign, subjects: victims.map((actor) => subjectOf(actor)) };
  const isOpen = victims.some((actor) => harmMode(actor) === "public");
  const mode = audienceWith(isOpen ? currentMode() : "gm", victims);
  const card = await postCard(hazardCard, { state, mode, actor: game.user.isGM ? null : victims[0] });
  if (!testsOf(hazard).length) await answerForAll(card);
  return card.message;
}

/** Rolls the first test of a hazard that has just been posted for one character. */
export function resistAtOnce(message: ChatMessage, event: Event): unknown {
  const card = cardOf(message, hazardCard);
  return card && rollRow(card, { step: resistStep(0), at: "0", option: "resist" }, event);
}

/** `game.facanha.runHazard`, and a hazard's button. It asks who meets it only with `configure`, or with Shift held. */
export async function runHazard(
  given: unknown,
  whom: unknown,
  { configure, event }: Data,
): Promise<ChatMessage | null> {
  requireNarrator();
  const item = await readPrepared(given, "hazard");
  const { hazard, sign } = hazardData(item);
  const id = rulesetOf(item)?.id;
  if (!id || !hazard.rules.length) throw new Refusal("Hazard.NoRules", { name: item.name });
  const isGiven = whom !== undefined && whom !== null;
  const marked = isGiven ? readActors(readTargets(id, whom), id) : markedIn(id);
  const usual = marked.length ? marked : heroesAtHand(id);
  const asks = configure ?? (!usual.length || holdsShift(event));
  const victims = asks ? await askVictims(id, hazard, usual) : usual;
  return victims && postHazard(id, hazard, victims, sign);
}
