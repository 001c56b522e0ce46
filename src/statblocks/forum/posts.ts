/** A sheet, a card or the party as a post, with only what this user may see. */
import { flagOf } from "#host/foundry/documents.ts";
import { plainLinesOf } from "#ui/cards/report.ts";
import { formatMoney } from "#host/coins.ts";
import { purseOf } from "#features/belongings/money.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { oneLine, partsGiven } from "#ui/cards/lines.ts";
import { ledgerView } from "#ui/cards/ledger.ts";
import { effectName } from "#host/conditions.ts";
import { POOLS, characterOf } from "#host/data/character.ts";
import { Refusal } from "#host/notices.ts";
import { clockText } from "#features/panel/clock.ts";
import { partsOf } from "#features/panel/context.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { t, typeLabel } from "#host/text.ts";
import { drawFor } from "#host/viewer.ts";
import { pasteGame } from "../games.ts";
import { linesOf } from "./lines.ts";
import { figureLine, labelled, outlinePost, type Figure, type Outline, type Post } from "#statblocks/common/post.ts";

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
      { label: t("Paste.Money.label"), value: purseOf(actor) ? formatMoney(purseOf(actor)) : "" },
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

/** A row of `ledgerView`. */
interface LedgerRow {
  name: string;
  parts: string[];
  remark: string | false | undefined;
}

function writeCard(card: Card): Post {
  const { kind, subject } = card;
  // The cast: the rows are typed only for their template.
  const ledger = (ledgerView(card).ledger as LedgerRow[]).map(({ name, parts, remark }) => [
    { text: name, bold: true },
    { text: ` ${oneLine(parts, remark)}` },
  ]);
  return {
    title: partsGiven(subject && nameOf(subject), kind.title(card)).join(": "),
    lines: [...plainLinesOf(card).map((text) => [{ text }]), ...ledger],
  };
}

/** A card's outcome and ledger: as this user sees them with `secrets`, and otherwise as a player who owns nothing does. */
export async function cardPost(message: ChatMessage, secrets: boolean): Promise<Post> {
  const card = cardOf(message);
  if (!card || !message.isContentVisible) throw new Refusal("Forum.Unreadable");
  if (!secrets && message.whisper.length) return { title: t("Card.Private"), lines: [] };
  return drawFor(secrets ? "user" : "onlooker", async () => writeCard(card));
}

/** The fight's id and the round in which a card was posted, as "id.round", if it was in one. */
const roundOf = (message: ChatMessage): string => String(flagOf(message, "fight") ?? "");

/**
 * Some cards as one post, in the order given, under a heading for each round unless the title is that. Left out are
 * other messages, and a card that the reader may not see, was voided, or has nothing to tell them.
 */
export async function cardsPost(messages: readonly ChatMessage[], secrets: boolean, title: string): Promise<Post> {
  const cards = messages.filter((message) => cardOf(message) && message.isContentVisible);
  if (!cards.length) throw new Refusal("Forum.Unreadable");
  const lines: Post["lines"] = [];
  let last = "";
  for (const message of cards.filter(({ whisper }) => secrets || !whisper.length)) {
    const post = await cardPost(message, secrets);
    if (!post.lines.length || cardOf(message)?.voided) continue;
    const round = roundOf(message);
    const heading = round && round !== last && t("Battle.Round", { round: Number(round.split(".")[1]) });
    if (heading && heading !== title) lines.push([], [{ text: `— ${heading} —`, bold: true }]);
    last = round || last;
    lines.push([], [{ text: post.title, bold: true }], ...post.lines);
  }
  return { title, lines };
}

export async function partyPost(heroes: Actor[], secrets: boolean): Promise<Post> {
  const lines: Post["lines"] = [[{ text: clockText(game.time.worldTime) }]];
  const rulesets = new Set(heroes.map(readableRuleset));
  for (const hero of heroes.filter((one) => secrets || !subjectOf(one).masked)) {
    const { columns } = await partsOf(rulesetOf(hero));
    const cells = columns.map(({ label, cell }) => labelled(t(label), cell(hero)));
    const partsGiven = cells.filter(([, value]) => value?.text.trim());
    lines.push([], [{ text: hero.name, bold: true }], figureLine(poolFigures(hero)), ...partsGiven);
  }
  return { title: t("Panel.Party", { ruleset: [...rulesets].map(({ id }) => t(`Ruleset.${id}`)).join(", ") }), lines };
}
