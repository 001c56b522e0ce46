import { ItemModel } from "#host/data/item.ts";
import { readInput } from "#ui/forms/values.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { isInput } from "#host/foundry/windows.ts";
import { Refusal, warn } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";

/** The name of a field in a row: the list's path, and the path within it. */
const IN_LIST = /^(.+?)\.(\d+\..+)$/;

/** Whether a changed input may be stored. If not, says why and puts the old value back. */
export function accepts(document: Actor | Item, target: EventTarget | null): boolean {
  if (!isInput(target)) return true;
  try {
    if (target.type === "number") readInput(target);
    if (target.name === "name" && !target.value.trim()) throw new Refusal("Notice.NoName");
    const path = target.name.replace(/^system\.|\.\d+/g, "");
    const problem = document.system instanceof ItemModel && document.system.problemWith(path, target.value);
    if (!problem) return true;
    warn(problem);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
  }
  target.value = target.defaultValue;
  return false;
}

/**
 * What a form submits: after a change, that field alone, so that a stale sheet overwrites nothing else. A list is
 * stored whole, so a change to one of its rows carries the list's other fields, which may be on their way to the server
 * too, and the rest from the stored data.
 */
export function submitted(document: Actor | Item, event: Event | null, form: HTMLFormElement, values: Data): Data {
  const changed = event?.type === "change" ? (event.target as HTMLElement).getAttribute("name") : null;
  const update: Data = {};
  const changedList = IN_LIST.exec(changed ?? "")?.[1];
  // An editor is stored when it is saved or closed. Until then it may hold older text than the document.
  const editors = [...form.querySelectorAll("prose-mirror")].map((editor) => editor.getAttribute("name"));
  const all = Object.keys(values).filter((name) => !editors.includes(name));
  const names = changedList ? all.filter((name) => name.startsWith(`${changedList}.`)) : changed ? [changed] : all;
  for (const name of names) {
    const [, list, rest] = IN_LIST.exec(name) ?? [];
    const ticks = [...form.querySelectorAll<HTMLInputElement>("input[data-multi]")].filter((one) => one.name === name);
    const value = ticks.length ? ticks.filter(({ checked }) => checked).map((one) => one.value) : values[name];
    if (list && rest)
      foundry.utils.setProperty((update[list] ??= structuredClone(storedAt(document, list))) as object, rest, value);
    else update[name] = value;
  }
  return foundry.utils.expandObject(update) as Data;
}
