/** A sheet, a card or the party as a post, with only what this user may see. */
import { cardOf } from "../../core/cards/card.ts";
import { cardHtml } from "../../core/cards/render.ts";
import { effectName } from "../../core/conditions.ts";
import { POOLS, characterOf } from "../../core/data/character.ts";
import { Refusal } from "../../core/notices.ts";
import { clockText } from "../../core/panel/clock.ts";
import { partsOf } from "../../core/panel/context.ts";
import { pasteGame } from "../games.ts";
import { rulesetOf, type Ruleset } from "../../core/ruleset.ts";
import { nameOf, subjectOf } from "../../core/subject.ts";
import { t, typeLabel } from "../../core/text.ts";
import { asOnlooker } from "../../core/viewer.ts";
import { linesOf } from "./lines.ts";
import { figureLine, labelled, outlinePost, type Figure, type Outline, type Post } from "./post.ts";

/** The ruleset of a character whose sheet this user can read. */
export function readableRuleset(actor: Actor): Ruleset {
  const ruleset = rulesetOf(actor);
  if (!ruleset || !actor.testUserPermission(game.user, "OBSERVER")) throw new Refusal("Forum.Unreadable");
  return ruleset;
}

function poolFigures(actor: Actor): Figure[] {
  const [character, ruleset] = [characterOf(actor), rulesetOf(actor)];
  if (!character || !ruleset) return [];
  return POOLS.map((name) => ({
    label: t(ruleset.poolLabels[name]),
    value: `${character[name].value}/${character[name].max}`,
  }));
}

/** The ruleset's outline, with what every character has. */
export async function outlineOf(actor: Actor, ruleset: Ruleset): Promise<Outline> {
  const { facts, scores, ratings, lists } = pasteGame(ruleset).outline(actor);
  const conditions = actor.effects.filter(({ active }) => active).map(effectName);
  return {
    facts: [
      { label: t("Sheet.Concept"), value: characterOf(actor)?.concept ?? "" },
      { label: t("Paste.Type"), value: typeLabel("Actor", actor.type) },
      ...facts,
    ].filter(({ value }) => value),
    scores,
    ratings: [...poolFigures(actor), ...ratings],
    lists: [...lists, { label: t("Tab.status"), entries: conditions }].filter(({ entries }) => entries.length),
  };
}

export async function sheetPost(actor: Actor): Promise<Post> {
  const post = outlinePost(actor.name, await outlineOf(actor, readableRuleset(actor)));
  const [first, ...rest] = linesOf(characterOf(actor)?.biography ?? "");
  if (first) post.lines.push([], [...labelled(t("Tab.biography"), ""), ...first], ...rest);
  return post;
}

/**
 * The card without its controls: as this user sees it with `secrets`, and otherwise as a player who owns nothing
 * does. Of its folds, the sum and the open ones stay.
 */
export async function cardPost(message: ChatMessage, secrets: boolean): Promise<Post> {
  const card = cardOf(message);
  if (!card || !message.isContentVisible) throw new Refusal("Forum.Unreadable");
  if (!secrets && message.whisper.length) return { title: t("Card.Private"), lines: [] };
  const unfolded = document.querySelectorAll<HTMLElement>(`[data-message-id="${card.id}"] details[open]`);
  const folds = ["sum", ...[...unfolded].map(({ dataset }) => dataset.fold)];
  const [title = [], ...lines] = linesOf(await cardHtml(card, secrets ? "user" : "onlooker"), (element) =>
    element.matches("details")
      ? folds.includes(element.getAttribute("data-fold") ?? "") && !element.querySelector("button, input")
      : !element.matches("button, select, textarea, label:has(input, select), [hidden], .fc-card-who"),
  );
  const heading = (): string => (card.subject ? `${nameOf(card.subject)}: ` : "");
  const who = secrets ? heading() : asOnlooker(heading);
  return { title: who + title.map(({ text }) => text).join(""), lines };
}

export async function partyPost(heroes: Actor[], secrets: boolean): Promise<Post> {
  const lines: Post["lines"] = [[{ text: clockText(game.time.worldTime) }]];
  const rulesets = new Set(heroes.map(readableRuleset));
  for (const hero of heroes.filter((one) => secrets || !subjectOf(one).masked)) {
    const { columns } = await partsOf(rulesetOf(hero));
    const cells = columns.map(({ label, cell }) => labelled(t(label), cell(hero)));
    const filled = cells.filter(([, value]) => value?.text.trim());
    lines.push([], [{ text: hero.name, bold: true }], figureLine(poolFigures(hero)), ...filled);
  }
  return { title: t("Panel.Party", { ruleset: [...rulesets].map(({ id }) => t(`Ruleset.${id}`)).join(", ") }), lines };
}
