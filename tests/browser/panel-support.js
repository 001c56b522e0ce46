import { expect } from "./driver/index.js";

/** Presses a button of the narrator's panel, first opening whichever menu holds it. */
export async function pressInPanel(panel, name) {
  const wanted = panel.getByRole("button", { name, exact: true });
  const menus = panel.locator("[data-action=menu]");
  await expect(wanted.or(menus).first()).toBeVisible();
  for (const menu of await menus.all()) {
    if (await wanted.count()) break;
    if ((await menu.getAttribute("aria-expanded")) === "false") await menu.click();
    await expect(menu).toHaveAttribute("aria-expanded", "true");
  }
  await wanted.click();
}

/** Ends a fight in which some foes still stand. */
export async function endFightAnyway(gm, panel) {
  await panel.locator("[data-does=end]").click();
  await gm.page.locator(".fc-dialog [data-button=end]").click();
}
