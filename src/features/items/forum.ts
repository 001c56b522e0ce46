import { oneLine, partsGiven } from "#ui/cards/forum.ts";
import { ItemModel } from "#host/data/item.ts";
import { withoutHiddenLinks } from "#host/link-text.ts";
import { summaryOf } from "#features/powers/summary.ts";
import { typeLabel } from "#host/text.ts";

/** A shown item in a forum post: its kind, its rules and its description, which was stored without secrets. */
export function itemLines(item: Item): string[] {
  const data = item.system instanceof ItemModel ? item.system : undefined;
  const html = withoutHiddenLinks(data?.description ?? "").replace(/<\/(?:p|li|div|h\d|tr)>|<br\s*\/?>/gi, "$&\n");
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const unsaid of content.querySelectorAll(".secret, script, style")) unsaid.remove();
  const paragraphs = (content.textContent ?? "").replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").split("\n");
  return partsGiven(
    oneLine(typeLabel("Item", item.type), data?.tags),
    summaryOf(item, data?.rules),
    paragraphs.map((text) => text.trim()),
  );
}
