import { effectName } from "../conditions.ts";
import { POOLS } from "../data/character.ts";
import { actorAt } from "../foundry/documents.ts";
import { attempt } from "../notices.ts";
import { rulesetOf } from "../ruleset.ts";
import { nameOf, portraitOf, seesNumbers } from "../subject.ts";
import { SYSTEM_ID } from "../system.ts";
import { render } from "../templates.ts";
import { t } from "../text.ts";
import { cardOf, type Card } from "./card.ts";
import type { Entry, Line } from "./model.ts";
import { askToUndo, mayUndo } from "./undo.ts";

/** A number is shown if it has a label: a pool, or a text at `Step.<ruleset>.<path within system>`. */
function describeLine(line: Line, uuid: string): string[] {
  if (!("path" in line)) {
    if (!line.statuses.length && !seesNumbers(uuid)) return [];
    return [`${line.gained ? "+" : "−"} ${effectName({ ...line, flags: { [SYSTEM_ID]: { named: line.named } } })}`];
  }
  const ruleset = rulesetOf(actorAt(uuid));
  const pool = POOLS.find((name) => line.path === `system.${name}.value`);
  const key = pool ? ruleset?.poolLabels[pool] : `Step.${ruleset?.id}.${line.path.replace("system.", "")}`;
  if (!key || !game.i18n.has(`FACANHA.${key}`) || !seesNumbers(uuid)) return [];
  return line.from === line.to ? [] : [`${t(key)} ${line.from} → ${line.to}`];
}

function ledgerRows(entry: Entry): object[] {
  const text = entry.lines.flatMap((line) => describeLine(line, entry.subject.uuid)).join(" · ");
  if (entry.cost && !text) return [];
  const name = nameOf(entry.subject);
  return [{ id: entry.id, name, text: text || t("Card.Applied"), undoable: !entry.cost && mayUndo(entry) }];
}

/** A card as this viewer may see it. */
export async function cardHtml(card: Card): Promise<string> {
  const { kind, subject, entries, voided } = card;
  return render("core/card", {
    ruleset: rulesetOf(card.message)?.id ?? rulesetOf(card.actor)?.id,
    type: kind.type,
    title: kind.title(card),
    name: subject && nameOf(subject),
    img: subject && portraitOf(subject),
    body: await render(kind.template, await kind.view(card)),
    ledger: entries.flatMap(ledgerRows),
    voidable: (game.user.isGM || card.message.isAuthor) && entries.length > 0,
    voided,
  });
}

function formOf(root: HTMLElement): Record<string, string> {
  const inputs = [...root.querySelectorAll<HTMLInputElement>("[name]")];
  const filled = inputs.filter(({ type, checked }) => checked || (type !== "checkbox" && type !== "radio"));
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

/** Clicks in progress, so that a double click, or one in each view of a card, counts once. */
const busy = new Set<string>();

async function onClick(message: ChatMessage, root: HTMLElement, event: MouseEvent): Promise<void> {
  const button = (event.target as HTMLElement).closest<HTMLElement>("[data-click]");
  const card = cardOf(message);
  if (!button || !card || event.detail > 1) return;
  const { click = "", ...data } = button.dataset;
  const key = JSON.stringify([card.id, click, data]);
  if (busy.has(key)) return;
  busy.add(key);
  button.ariaBusy = "true";
  const handler = click === "undo" ? askToUndo : card.kind.clicks?.[click];
  const form = formOf(root);
  await attempt(() => (handler ? handler(card, data, event, form) : card.send(click, { ...form, ...data }))).finally(
    () => {
      busy.delete(key);
      button.ariaBusy = null;
    },
  );
}

/** A redraw replaces the element, so what was unfolded stays so, and the keyboard keeps its place in the card. */
function carryOver(id: string, root: HTMLElement): void {
  const before = document.querySelectorAll(`[data-message-id="${id}"] details[open][data-fold]`);
  const open = [...before].map((details) => (details as HTMLElement).dataset.fold);
  for (const details of root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    details.open ||= open.includes(details.dataset.fold);
  }
  const focused = document.activeElement;
  if (!focused?.closest(`[data-message-id="${id}"]`)) return;
  const same = [...root.querySelectorAll<HTMLElement>("[data-click]")].find((one) => one.isEqualNode(focused));
  setTimeout(() => {
    if (document.activeElement === document.body) (same ?? root.querySelector<HTMLElement>(".fc-card"))?.focus();
  }, 50);
}

/** Fills a message's element with its card, for viewers who may see it. */
export async function drawCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const card = cardOf(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!card || !content || !message.isContentVisible) return;
  try {
    content.innerHTML = await cardHtml(card);
  } catch (error) {
    // One damaged card must not take the chat log down with it.
    content.textContent = t("Card.Damaged");
    console.warn(error);
    return;
  }
  if (card.voided) for (const control of content.querySelectorAll("button, input, select")) control.remove();
  carryOver(card.id, content);
  content.addEventListener("click", (event) => void onClick(message, content, event));
  content.addEventListener("keydown", (event) => {
    const input = event.target as HTMLElement;
    if (event.key === "Enter" && input.matches("input")) input.closest(".fc-inline")?.querySelector("button")?.click();
  });
}
