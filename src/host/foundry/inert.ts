/** Text as HTML: escaped, and with a word joiner wherever Foundry would otherwise see an inline roll or a link. */
export const inert = (text: string): string =>
  foundry.utils.escapeHTML(text).replace(/\[(?=\[)|@(?=[a-z]{1,30}\[)/gi, "$&\u2060");
