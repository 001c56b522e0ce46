/** A redraw replaces a card's elements. What the user had done to the old ones passes to the new. */

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROLS = "input[name], select[name], textarea[name]";

const isTick = (control: Control): control is HTMLInputElement => control.matches("[type=checkbox], [type=radio]");

/** What a control holds, and what the card drew in it. */
function valuesOf(control: Control): [held: unknown, drawn: unknown] {
  if (isTick(control)) return [control.checked, control.defaultChecked];
  if (!("options" in control)) return [control.validity.badInput || control.value, control.defaultValue];
  const options = [...control.options];
  return [control.value, (options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value];
}

/** An edit stays, unless the user has left it and the card has another value to show there. */
function carryEdit(old: Control, fresh: Control, focused: boolean): void {
  const [held, drawn] = valuesOf(old);
  const changed = valuesOf(fresh)[1] !== drawn;
  if (held === drawn ? changed || !focused : changed && !focused) return;
  if (isTick(old) && isTick(fresh)) fresh.checked = old.checked;
  else if ("options" in old || old.matches("textarea")) fresh.value = old.value;
  else {
    // A number field tells neither its caret nor a half-typed number, so the element itself moves over.
    for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    fresh.replaceWith(old);
  }
}

/** What a control is for, which stays the same while its label and state change. */
function roleOf(element: HTMLElement): string {
  const tick = element.matches("[type=checkbox], [type=radio]") && element.getAttribute("value");
  const fold = element.matches("summary") && element.parentElement?.dataset.fold;
  const named = element.matches(".fc-named") && element.textContent;
  return JSON.stringify([element.localName, element.getAttribute("name"), tick, fold, named, { ...element.dataset }]);
}

function twinOf<E extends HTMLElement>(old: E, root: HTMLElement): E | undefined {
  const role = roleOf(old);
  return [...root.querySelectorAll<E>(old.localName)].find((one) => roleOf(one) === role);
}

export function carryFolds(old: Element, root: HTMLElement): void {
  const open = [...old.querySelectorAll<HTMLElement>("details[open][data-fold]")].map(({ dataset }) => dataset.fold);
  for (const details of root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    details.open ||= open.includes(details.dataset.fold);
  }
}

/** `old` has left the page, and `root` is in its place. `focused` is the element of `old` that had the keyboard. */
export function carryOver(old: Element, root: HTMLElement, focused: HTMLElement | null): void {
  carryFolds(old, root);
  for (const control of old.querySelectorAll<Control>(CONTROLS)) {
    const [held, drawn] = valuesOf(control);
    const fresh = (held !== drawn || control === focused) && twinOf(control, root);
    if (fresh) carryEdit(control, fresh, control === focused);
  }
  const { activeElement, body } = root.ownerDocument;
  if (!focused || activeElement !== body) return;
  (twinOf(focused, root) ?? root.querySelector<HTMLElement>(".fc-card"))?.focus({ preventScroll: true });
}
