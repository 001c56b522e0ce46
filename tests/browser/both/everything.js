import { CASTS, MOVES, moveInPage } from "./moves.js";
import { Tour } from "./tour.js";

const FACES = Array.from({ length: 900 }, (_, index) => [4, 4, 5, 2, 1, 3, 6][index % 7]);

const openPanel = async () => void (await game.facanha.openPanel());

/**
 * As the narrator of the sample world, opens every sheet, dialog and card of a game, and then the panel and what it
 * offers. `visit(kind, locator)` is awaited for each.
 */
export async function seeEverything(table, gm, id, visit) {
  const [victim, actor, ...others] = CASTS[id];
  const tour = new Tour(table, gm, visit);
  await gm.page.context().grantPermissions(["clipboard-write"]);
  await gm.dice(FACES);
  for (const uuid of [actor, ...others]) await tour.readSheets(uuid);
  await tour.pressAll(
    await gm.openSheet(actor),
    "[data-run]:not([data-run=addItem], [data-run=effect], [data-run=grow])",
  );
  await tour.close(actor);
  for (const move of MOVES[id]) {
    await tour.finish(gm.run(moveInPage, { id, move, who: actor, whom: victim, n: 40, configure: true }));
    await tour.followCards();
  }
  await tour.readSheets(victim);

  await gm.run(openPanel);
  const panel = gm.page.locator(".application:has(.fc-party)");
  await visit("panel", panel);
  await tour.pressAll(panel, `[data-action=passTime], [data-action=run][data-ruleset=${id}]`);
  for (const menu of await panel.locator(`[data-action=menu][data-key^=${id}]`).all()) {
    await menu.dispatchEvent("click");
    await menu.and(panel.locator("[aria-expanded=true]")).waitFor();
    await visit("panel", panel);
    await tour.pressAll(panel, ".fc-menu [data-action=run]");
  }
  return tour;
}
