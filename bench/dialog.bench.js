import { atTheTable } from "./browser.js";
import { GAMES, character } from "./characters.js";
import { startFight, timeWaited } from "./fight.js";

const ON_TARGETS = { when: { type: "use" }, cost: [{ type: "mana", amount: "1" }], to: { type: "targets" } };
const DAMAGE = { type: "damage", amount: "10d6" };

const holding = (name, type, rule) => ({ name, type, system: { rules: [{ ...ON_TARGETS, ...rule }] } });

const ITEMS = {
  age: [
    holding("Rajada", "age-spell", { cost: [], do: [DAMAGE] }),
    holding("Estouro", "age-talent", { do: [DAMAGE], resisted: { type: "test", target: "13", result: "halves" } }),
  ],
  alpha: [
    holding("Rajada", "alpha-spell", { do: [{ type: "attack", amount: "10d" }] }),
    holding("Estouro", "alpha-advantage", { do: [DAMAGE], resisted: { type: "test", result: "halves" } }),
  ],
};

const ACTIONS = { weapon: "a weapon", spell: "a spell of ten dice", power: "a resisted power" };

/** Runs in the page. */
function openDialog([id, action, uuid, targets]) {
  const [actor, options, api] = [fromUuidSync(uuid), { targets, configure: true }, game.facanha[id]];
  const weapon = id === "age" ? [actor.itemTypes["age-weapon"][0]] : [];
  if (action === "weapon") void api.attack(actor, ...weapon, options);
  else if (action === "spell") void api.cast(actor, "Rajada", options);
  else void game.facanha.usePower(actor, "Estouro", options);
}

/** Runs in the page: the milliseconds from a change in the open dialog until its odds are drawn and laid out. */
async function changed() {
  const form = document.querySelector(".fc-dialog");
  const preview = form.querySelector(".fc-preview");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
  const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(preview, { childList: true }));
  const start = performance.now();
  form.querySelector("[name=mode]").dispatchEvent(new Event("input", { bubbles: true }));
  await drawn;
  const odds = preview.querySelector(".fc-chance");
  if (!odds) throw new Error(`The dialog shows no odds: ${form.textContent}`);
  odds.getBoundingClientRect();
  return performance.now() - start;
}

async function measure({ gm }, id) {
  const { foes } = await startFight(gm, id);
  const own = character(id, 50);
  const hero = await gm.createActor({ ...own, items: [...own.items, ...ITEMS[id]] });
  const rows = [];
  for (const [action, what] of Object.entries(ACTIONS))
    for (const count of [1, 20]) {
      await gm.run(openDialog, [id, action, hero, foes.slice(0, count).map(({ actor }) => actor)]);
      const dialog = gm.page.locator(".fc-dialog");
      await dialog.locator(".fc-chance").first().waitFor();
      const name = `${GAMES[id]}: odds after a change in the dialog of ${what}, on ${count === 1 ? "1 target" : "20 targets"}`;
      rows.push({ name, value: await timeWaited(gm, changed), unit: "ms", limit: 16 });
      await dialog.locator("[data-button]").first().press("Escape");
      await dialog.waitFor({ state: "detached" });
    }
  return rows;
}

/** Times the odds in a dialog as its user waits for them. */
export default async function () {
  const rows = [];
  for (const id of Object.keys(GAMES)) rows.push(...(await atTheTable((at) => measure(at, id))));
  return rows;
}
