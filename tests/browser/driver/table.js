import { createHash } from "node:crypto";
import { presetSettings } from "./hosts.js";
import { equipDriver, seedDice } from "./in-page.js";
import { returnPage, takePage } from "./pages.js";
import { Seat } from "./seat.js";

const VIEWPORT = { width: 1500, height: 950 };
const MAX_ROUNDS = 200;

/** The text of a call of a page function. */
const call = (fn, argument) => `(${fn})(${JSON.stringify(argument)});`;

/** One world, and the people sitting at it. */
export class Table {
  /** @type {Seat[]} */
  seats = [];
  #browser;
  #errors = [];
  #allowed = [];
  #seed;
  #joins = new Map();

  /** `seed` is any text. It decides the dice that no test has queued. */
  constructor(browser, host, generation, seed = "") {
    this.#seed = seed;
    this.#browser = browser;
    this.host = host;
    this.generation = generation;
  }

  /**
   * Joins in a browser of its own, as Narrador, Narradora (both GMs), Ana, Bruno, Carla, Davi or Elisa.
   * `settings` holds client settings to store before the page loads, by full key.
   */
  async join(name = "Narrador", { language, theme = "light", viewport = VIEWPORT, settings = {} } = {}) {
    // Most tests go back to earlier cards, so only those about the quiet chat fold them.
    const presets = { "facanha.quietChat": false, ...(language && { "facanha.language": language }), ...settings };
    const script = call(presetSettings, presets) + call(seedDice, this.#nextSeed(name));
    const page = await takePage(this.#browser, { viewport, colorScheme: theme, script });
    page.on("pageerror", (error) => this.#errors.push(`${name}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    const seat = new Seat(this, page, name);
    try {
      await this.host.enter(page, name, { theme });
      await this.admit(seat);
    } catch (error) {
      await page.context().close();
      throw error;
    }
    return seat;
  }

  /** Each user has dice of their own, and new ones each time that they join. */
  #nextSeed(name) {
    this.#joins.set(name, (this.#joins.get(name) ?? 0) + 1);
    return createHash("sha256")
      .update(`${this.#seed} ${name} ${this.#joins.get(name)}`)
      .digest()
      .readInt32BE();
  }

  /** Waits for a seat's page to load, and counts the seat in. */
  async admit(seat) {
    await this.host.ready(seat.page);
    await seat.run(equipDriver);
    this.seats = [...this.seats, seat];
  }

  dismiss(seat) {
    this.seats = this.seats.filter((other) => other !== seat);
  }

  /** Sends everyone away. With `reuse`, their pages may serve the next test. */
  async clear({ reuse }) {
    await Promise.all(this.seats.splice(0).map(({ page }) => returnPage(page, reuse && this.host.blank)));
  }

  /**
   * Waits until the system is idle at every seat, and every seat has seen every write. One seat's work can give another
   * more to do, so all are asked again until none has known a new write since it last answered.
   */
  async settle() {
    let before;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const writes = String(await Promise.all(this.seats.map((seat) => seat.run(() => globalThis.driver.catchUp()))));
      if (writes === before) return;
      before = writes;
    }
    throw new Error("The table never stopped writing.");
  }

  /** Lets page errors and console errors that match pass. `ui.notifications.error` logs one too. */
  allowErrors(pattern) {
    this.#allowed.push(pattern);
  }

  unexpectedErrors() {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => error.search(pattern) >= 0));
  }
}
