/**
 * Cuts a browser off after each write of an action in turn, with no page load. From the cut on, every write of that
 * browser fails, so the world is left as a closed tab would leave it. The narrator's catching up then runs, as on joining.
 */
import { expect } from "@playwright/test";

/** Runs in the page: lets so many writes through (all, if null), and keeps quiet about the failure of the rest. */
function cutInPage(allowed) {
  const installed = Boolean(globalThis.cut);
  globalThis.cut = { allowed: allowed ?? Infinity, writes: 0, off: false };
  if (installed) return;
  const guard = (owner, method, counts = () => true) => {
    const original = owner[method];
    owner[method] = async function (...parameters) {
      const { cut } = globalThis;
      if (counts(...parameters) && cut.writes++ >= cut.allowed) {
        cut.off = true;
        throw new Error("This browser was cut off.");
      }
      return original.apply(this, parameters);
    };
  };
  for (const name of ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "Token", "JournalEntry"]) {
    for (const verb of ["create", "update", "delete"]) guard(CONFIG[name].documentClass, `${verb}Documents`);
  }
  guard(game.time, "advance");
  guard(game.settings, "set", (namespace) => namespace === game.system.id);
  const hush = (owner, method) => {
    const original = owner[method];
    owner[method] = (...parameters) => (globalThis.cut.off ? undefined : original.apply(owner, parameters));
  };
  hush(console, "error");
  hush(ui.notifications, "error");
  addEventListener("unhandledrejection", (event) => globalThis.cut.off && event.preventDefault());
}

/** Lets a seat make so many more writes, and no others until `comeBack`. With no number, only counts them. */
export const cutAfter = (seat, writes = null) => seat.run(cutInPage, writes);

/** Lets a seat write again, and has the narrator catch up. Gives how many writes the seat had tried. */
export async function comeBack(table, seat, narrator = seat) {
  await table.settle();
  const tried = await seat.run(() => globalThis.cut.writes);
  await cutAfter(seat);
  await narrator.run(() => void Hooks.callAll("userConnected", game.user, false));
  await table.settle();
  return tried;
}

/**
 * Plays an action whole, and then cut after each of its writes. Each cut run must end as the whole one did or, with
 * `orUntouched`, as it began. Gives what the whole run came to, for the test to check, and how many writes it took.
 *
 * `arrange()` makes fresh documents and gives them. `act(given)` does the action on `seat`, and may fail.
 * `observe(given)` gives what a table would notice, with no ids in it.
 */
export async function eachCut(table, seat, { arrange, act, observe, narrator = seat, orUntouched = false }) {
  const play = async (allowed) => {
    const given = await arrange();
    await table.settle();
    const before = orUntouched ? await observe(given) : undefined;
    await cutAfter(seat, allowed);
    await act(given).catch(async (error) => {
      if (!(await seat.run(() => globalThis.cut.off))) throw error;
    });
    const writes = await comeBack(table, seat, narrator);
    return { writes, before, after: await observe(given) };
  };
  const whole = await play(null);
  expect(whole.writes, "an action of several writes").toBeGreaterThan(1);
  for (let allowed = 1; allowed < whole.writes; allowed++) {
    const { before, after } = await play(allowed);
    if (orUntouched && JSON.stringify(after) === JSON.stringify(before)) continue;
    expect(after, `cut after ${allowed} of ${whole.writes} writes`).toEqual(whole.after);
  }
  return { result: whole.after, writes: whole.writes };
}
