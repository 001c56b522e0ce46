import { t } from "#host/text.ts";
import { trackAction } from "#host/work.ts";

/** Puts a button above a sidebar's list, once. `label` is a text key, and `name` the button's class. */
export function addDirectoryButton(
  directory: HTMLElement,
  { name, icon, label, after = ".header-actions" }: { name: string; icon: string; label: TextKey; after?: string },
  run: () => unknown,
): void {
  if (directory.querySelector(`.${name}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: name });
  button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i> `;
  button.append(t(label));
  button.addEventListener("click", (event) => event.detail < 2 && void trackAction(Promise.resolve(run())));
  const actions = directory.querySelector(after);
  // Some builds and themes have no such row.
  if (actions) actions.after(button);
  else directory.prepend(button);
}
