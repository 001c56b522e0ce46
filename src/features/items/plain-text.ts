import { withoutHiddenLinks } from "#host/link-text.ts";

/** A description as plain text. */
export function paragraphsOf(description: string): string[] {
  const html = withoutHiddenLinks(description).replace(/<\/(?:p|li|div|h\d|tr)>|<br\s*\/?>/gi, "$&\n");
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const unsaid of content.querySelectorAll(".secret, script, style")) unsaid.remove();
  const text = (content.textContent ?? "").replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1");
  return text.split("\n").map((line) => line.trim());
}
