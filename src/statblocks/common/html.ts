/** Rich text on its way to or from a forum. */
import { inert } from "#host/foundry/inert.ts";
import { withoutHiddenLinks } from "#host/link-text.ts";

export const paragraphs = (texts: readonly string[]): string =>
  texts
    .filter((text) => text.trim())
    .map((text) => `<p>${inert(text.trim()).replace(/\r\n?|\n/g, "<br>")}</p>`)
    .join("");

/** A headed passage that only the owners and the narrator read; nothing if it has no text. */
export const secretSection = (heading: string, texts: readonly string[]): string =>
  texts.some((text) => text.trim())
    ? `<section class="secret" id="secret-${foundry.utils.randomID()}">${paragraphs([heading, ...texts])}</section>`
    : "";

const KEPT =
  "p, br, hr, div, span, section, blockquote, pre, code, h1, h2, h3, h4, h5, h6, ul, ol, li, a, img, b, strong, i, em, u, s, sub, sup, table, thead, tbody, tr, th, td";

/** HTML as elements that neither load nor run, without its secrets. */
export function inertCopy(html: string): HTMLTemplateElement {
  const template = Object.assign(document.createElement("template"), { innerHTML: withoutHiddenLinks(html) });
  for (const element of template.content.querySelectorAll(".secret, script, style, template")) element.remove();
  return template;
}

/** Rich text with no secrets, and nothing but formatting, links and pictures. */
export function publicHtml(html: string): string {
  const template = inertCopy(html);
  for (const element of template.content.querySelectorAll("*")) {
    if (!element.matches(KEPT)) element.replaceWith(...element.childNodes);
    for (const { name, value } of [...element.attributes]) {
      const isAddress = (name === "href" || name === "src") && /^(?:https?:|[^:]*$)/i.test(value);
      if (!isAddress && name !== "alt") element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
