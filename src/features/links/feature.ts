import { lazy } from "#host/lazy.ts";
import type { Feature } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { inEveryWindow } from "#host/foundry/windows.ts";
import { shortcutFor } from "#features/items/use.ts";
import { attempt } from "#host/notices.ts";
import { wireLink } from "#ui/link-button.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

const assignShortcut = lazy(() => import("./hotbar.ts"), "assignShortcut");
const useShortcut = lazy(() => import("./hotbar.ts"), "useShortcut");
const linkButton = lazy(() => import("./link.ts"), "linkButton");
const readLink = lazy(() => import("./link.ts"), "readLink");

const LINK =
  /\[\[\/(teste?|pedir|request|dano|damage|cura|heal|condi[cç][aã]o|condition|pr[eê]mio|award)(?=[\s\]])([^\]]{0,200})\]\](?:\{([^}]{1,200})\})?/gi;
const TILE = `${SYSTEM_ID}.tile`;

const follow = async ({ verb = "", text = "", title = "" }: DOMStringMap, event: Event): Promise<unknown> =>
  (await readLink(verb, text)).run(event, title);

const enricher = {
  id: `${SYSTEM_ID}-link`,
  pattern: LINK,
  enricher: linkButton,
  onRender: (element: HTMLElement) => wireLink(element, follow),
};

function dragTile({ target, dataTransfer }: DragEvent): void {
  // Selected text is dragged as a text node.
  const dragged = target as Partial<HTMLElement>;
  if (!dragged.matches?.(".facanha [data-actor]")) return;
  const { actor, value: tile, name } = dragged.dataset ?? {};
  dataTransfer?.setData("text/plain", JSON.stringify({ type: TILE, actor, tile, name }));
}

/** The hook must answer at once. */
function claimDrop(data: Data, slot: number): boolean {
  const [owner, id] = data.type === "Item" ? String(data.uuid).split(".Item.") : [];
  const actor = actorAt(data.type === TILE ? data.actor : owner);
  if (!actor) return false;
  const item = actor.items.get(id ?? "");
  const tile = String(data.tile);
  if (!item && !shortcutFor(actor, tile)) return false;
  const look = item ?? { name: String(data.name), img: actor.img };
  void attempt(async () => assignShortcut(actor, item ? { item: id } : { tile }, look, slot));
  return true;
}

export default {
  api: { useShortcut },
  init() {
    CONFIG.TextEditor.enrichers.push(enricher);
    inEveryWindow((page) => page.addEventListener("dragstart", dragTile));
    Hooks.on("hotbarDrop", (_bar, data, slot) => !claimDrop({ ...data }, Number(slot)));
  },
} satisfies Feature;
