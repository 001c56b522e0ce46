/** What an export from another system has beside its numbers. */
import { fitsType, plainName } from "#engine/grants/read.ts";
import { sameJson } from "#engine/json.ts";
import { t } from "#host/text.ts";
import { linesOf } from "../forum/lines.ts";
import type { Foreign } from "../text/json.ts";
import { splitList } from "../text/list.ts";
import { sameName } from "#statblocks/common/catalogue.ts";
import type { Reading, ActorData } from "#statblocks/common/game.ts";
import { publicHtml, paragraphs } from "#statblocks/common/html.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";

/** Rich text from elsewhere, or plain text where the other system stores that. */
const richText = (text: string): string => (/<[a-z]/i.test(text) ? publicHtml(text) : paragraphs([text]));

const plainLines = (html: string): string[] => linesOf(html).map((line) => line.map(({ text }) => text).join(""));

/** The passages that `publicHtml` leaves out. */
function secretsIn(html: string): string[] {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  return [...content.querySelectorAll(".secret")].flatMap((secret) => plainLines(secret.innerHTML));
}

/** Adds it to a reading's data. Gives the rich text of the story, and what could not be carried over. */
export function addForeign(
  reading: Reading,
  data: ActorData,
  foreign: Foreign,
  lookup: Lookup,
): { story: string; lost: string[] } {
  for (const { name, type, system } of foreign.items) {
    const item = lookup.item(name, [type]);
    const { quantity, equipped } = system;
    // The compendium's item keeps its own rules and numbers.
    Object.assign(item.system, item._stats ? quantity !== undefined && { quantity, equipped } : system);
    data.items.push(item);
  }
  // A trait that was bought twice has its text twice.
  const texts = foreign.texts.filter((one, at, all) => one.html && at === all.findIndex((twin) => sameJson(twin, one)));
  for (const { name, html, type } of texts) {
    const fitting = data.items.filter((one) => fitsType(one.type, { type }));
    const item =
      fitting.find((one) => sameName(one.name, name)) ?? fitting.find((one) => plainName(one.name) === plainName(name));
    if (item) item.system.description = publicHtml(html) + String(item.system.description ?? "");
  }
  Object.assign(data.system, foreign.fields);
  data.system.concept = [foreign.concept, data.system.concept].filter(Boolean).join(". ");
  if (foreign.img) Object.assign(data, { img: foreign.img, prototypeToken: { texture: { src: foreign.img } } });

  const lost = foreign.lost.map(({ code, name }) => t(`Paste.Lost.${code}`, { name }));
  const secrets = [...foreign.story, ...foreign.secrets, ...texts.map(({ html }) => html)].flatMap(secretsIn);
  reading.notes = [...foreign.secrets.flatMap(plainLines), ...secrets, ...lost];
  reading.money = splitList(foreign.money);
  return { story: foreign.story.map(richText).join(""), lost };
}
