import type { Bag } from "./host.ts";

/** Binds by handler property, so binding again after a render replaces the earlier handlers. */
export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  dragSelector: string | null;
  dropSelector: string | null;
  permissions: Bag;
  callbacks: Bag;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: Bag = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions, callbacks } = this;
    if (dragSelector) {
      const allowed = Boolean(permissions.dragstart?.(dragSelector) ?? true);
      for (const element of root.querySelectorAll<HTMLElement>(dragSelector)) {
        element.draggable = allowed;
        element.ondragend = allowed ? (callbacks.dragend ?? null) : null;
        element.ondragstart = (event) => {
          if (allowed) callbacks.dragstart?.(event);
          if (event.dataTransfer?.items.length) event.stopPropagation();
        };
      }
    }
    const allowed = permissions.drop?.(dropSelector) ?? true;
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const type of ["dragover", "drop", "dragenter", "dragleave"] as const) {
        zone[`on${type}`] = (event) => {
          if (!allowed) return;
          event.preventDefault();
          callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}

export function getDragEventData(event: DragEvent): Bag {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") ?? {};
  } catch {
    return {};
  }
}

export const setDragData = (event: DragEvent, data: Bag): void =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
