/** Stands in the sheet's template for the HTML of the section at an index. */
export const slot = (index: number): string => `<template data-slot="${index}"></template>`;

function parse(html: string): Node[] {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.childNodes];
}

/** Puts sections in their slots. Parsing is the dearest step of a redraw, so one that is as it was is not parsed again. */
export class Slots {
  private parsed = new Map<string, Node[]>();

  fill(page: HTMLElement, sections: string[]): void {
    const before = this.parsed;
    this.parsed = new Map();
    for (const place of page.querySelectorAll<HTMLElement>("template[data-slot]")) {
      const html = sections[Number(place.dataset.slot)] ?? "";
      const nodes = before.get(html) ?? parse(html);
      before.delete(html);
      this.parsed.set(html, nodes);
      place.replaceWith(...nodes);
    }
  }

  /** For when the filled page itself goes on screen, where others change it. */
  forget(): void {
    this.parsed.clear();
  }
}
