/** Stands in the sheet's template for the HTML of the section at an index. */
export const slot = (index: number): string => `<template data-slot="${index}"></template>`;

function parse(html: string): Node[] {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.childNodes];
}

/** Puts sections in their slots. Parsing is the dearest step of a redraw, so one that is as it was is not parsed again. */
export class Slots {
  /** Play mode and edit mode each keep their own, so that going back to one parses nothing. */
  private parsed = new Map<boolean, Map<string, Node[]>>();

  fill(page: HTMLElement, sections: string[], editing: boolean): void {
    const [before, other] = [this.parsed.get(editing), this.parsed.get(!editing)];
    const now = new Map<string, Node[]>();
    this.parsed.set(editing, now);
    for (const place of page.querySelectorAll<HTMLElement>("template[data-slot]")) {
      const html = sections[Number(place.dataset.slot)] ?? "";
      // Two sections that are alike cannot share their nodes.
      const known = now.has(html) ? undefined : (before?.get(html) ?? other?.get(html));
      const nodes = known ?? parse(html);
      now.set(html, nodes);
      place.replaceWith(...nodes);
    }
  }

  /** For when the filled page itself goes on screen, where others change it. */
  forget(): void {
    this.parsed.clear();
  }
}
