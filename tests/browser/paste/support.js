import { readFileSync } from "node:fs";

export const blocksOf = (ruleset) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/statblocks/${ruleset}.json`, import.meta.url), "utf8"));

/** The sample block that has some words. */
export const block = (ruleset, words) => blocksOf(ruleset).find(({ text }) => text.includes(words)).text;

/** Clicks the button in the Actors tab, pastes, and gives the window. */
export async function paste(seat, text, title = "Colar ficha") {
  await (await seat.showTab("actors")).getByRole("button", { name: title }).click();
  const window = seat.window(title);
  await window.locator("textarea").fill(text);
  return window;
}

export const figure = (window, name) => window.getByRole("group", { name, exact: true }).locator("b");

export const actorCount = (seat) => seat.run(() => game.actors.size);

/** Clicks the button that creates, waits for the new sheet, and gives it with the actor's UUID. */
export async function create(seat, window, name) {
  await window.locator("[type=submit]").click();
  const sheet = seat.window(name);
  await sheet.waitFor();
  return {
    sheet,
    uuid: await seat.run((wanted) => game.actors.filter((one) => one.name === wanted).at(-1).uuid, name),
  };
}

/** Clicks the copy window's button, and gives what lands on the clipboard. */
export async function copied(seat, window) {
  await seat.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await seat.run(() => navigator.clipboard.writeText(""));
  await window.locator("[type=submit]").click();
  await seat.page.waitForFunction(() => document.querySelector(".fc-source[readonly]") === null);
  return seat.run(async () => {
    for (;;) {
      const text = await navigator.clipboard.readText();
      if (text) return text;
    }
  });
}

export async function copyWindow(seat, sheet, title = "Copiar para o fórum") {
  await sheet.locator("[data-action=toggleControls]").click();
  await seat.page.getByText(title).click();
  return seat.window(title);
}
