/** `[[/iniciar <UUID or name>]]`: in a journal, the narrator's button for a prepared thing. */
import { iconButton } from "#features/plain/rolls.ts";
import { openSheet } from "#host/foundry/documents.ts";
import { t } from "#host/text.ts";
import { findPrepared, readPrepared } from "./find.ts";
import { kindOf } from "./kind.ts";
import { startPrepared } from "./start.ts";

export const linkTo = (item: Item): string => `[[/${t("Prepared.Link.Verb")} ${item.uuid}]]`;

/** A player gets nothing: even the label would tell what lies ahead. */
export function drawLink([typed, text = "", label]: RegExpMatchArray): HTMLElement {
  const holder = document.createElement("span");
  if (!game.user.isGM) return holder;
  const found = findPrepared(text.trim());
  const kind = kindOf(found);
  const start = kind && found ? iconButton(kind.icon, label ?? found.name) : iconButton("triangle-exclamation", typed);
  start.dataset.start = found?.uuid ?? text;
  holder.className = "fc-prepared-link";
  holder.append(start);
  if (!kind || !found) {
    start.classList.add("fc-broken");
    return holder;
  }
  start.dataset.tooltipText = t(kind.startLabel);
  const open = iconButton("eye", "");
  open.ariaLabel = open.dataset.tooltipText = t("Sheet.Open", { name: found.name });
  open.dataset.open = found.uuid;
  holder.append(open);
  return holder;
}

/** For a link's buttons, and the panel's. */
export async function follow({ start, open }: DOMStringMap, event: Event): Promise<unknown> {
  return open ? openSheet(await readPrepared(open)) : startPrepared(start, { event });
}
