/** Text as HTML: escaped, and with a word joiner wherever Foundry would otherwise see an inline roll or a link. */
export const inert = (text: string): string =>
  foundry.utils.escapeHTML(text).replace(/\[(?=\[)|@(?=[a-z]{1,30}\[)/gi, "$&\u2060");

/** Rich text without the pages set inside it. Foundry's cleaning may keep an iframe, whose `srcdoc` runs script. */
export function withoutFrames(html: string): string {
  if (!/<iframe/i.test(html)) return html;
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const frame of template.content.querySelectorAll("iframe, template")) frame.remove();
  return template.innerHTML;
}
