import { presetSettings } from "./hosts.js";
import { returnPage, takePage } from "./pages.js";
import { Seat } from "./seat.js";

const VIEWPORT = { width: 1500, height: 950 };
const MAX_ROUNDS = 200;

/** Runs in the page: counts writes as they start and as they arrive. */
function watchWrites() {
  globalThis.driver = { writes: 0, faces: [] };
  game.settings.register("driver", "ping", { scope: "user", type: String, default: "" });
  const names =
    "Actor ActorDelta Item ActiveEffect ChatMessage Combat Combatant Token Scene Setting User Macro JournalEntry RollTable";
  for (const name of names.split(" ")) {
    for (const verb of ["preCreate", "preUpdate", "preDelete", "create", "update", "delete"]) {
      Hooks.on(verb + name, ({ key }) => {
        if (key !== "driver.ping") globalThis.driver.writes++;
      });
    }
  }
}

/** Runs in the page. The server relays in order, so the answer to this write comes after every earlier write. */
async function countsAfterPings(rounds) {
  const counts = [];
  while (counts.length < rounds) {
    await game.settings.set("driver", "ping", foundry.utils.randomID());
    await new Promise((resolve) => setTimeout(resolve, 10));
    counts.unshift(globalThis.driver.writes);
  }
  return counts;
}

/** One world, and the people sitting at it. */
export class Table {
  /** @type {Seat[]} */
  seats = [];
  #browser;
  #errors = [];
  #allowed = [];

  constructor(browser, host, generation) {
    this.#browser = browser;
    this.host = host;
    this.generation = generation;
  }

  /**
   * Joins in a browser of its own, as Narrador, Narradora (both GMs), Ana, Bruno, Carla, Davi or Elisa.
   * `settings` holds client settings to store before the page loads, by full key.
   */
  async join(name = "Narrador", { language, theme = "light", viewport = VIEWPORT, settings = {} } = {}) {
    const page = await takePage(this.#browser, {
      viewport,
      colorScheme: theme,
      script: presetSettings,
      // Most tests go back to earlier cards, so only those about the quiet chat fold them.
      argument: { "facanha.quietChat": false, ...(language && { "facanha.language": language }), ...settings },
    });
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

  /** Waits for a seat's page to load, and counts the seat in. */
  async admit(seat) {
    await this.host.ready(seat.page);
    await seat.run(watchWrites);
    this.seats = [...this.seats, seat];
  }

  dismiss(seat) {
    this.seats = this.seats.filter((other) => other !== seat);
  }

  /** Sends everyone away. With `reuse`, their pages may serve the next test. */
  async clear({ reuse }) {
    await Promise.all(this.seats.splice(0).map(({ page }) => returnPage(page, reuse && this.host.blank)));
  }

  /** Waits until every seat has seen every write, those that other writes set off included. */
  async settle() {
    const seen = [];
    while (seen.length < MAX_ROUNDS) {
      // Several seats keep in step round by round. One alone has nobody to wait for.
      if (this.seats.length === 1)
        seen.unshift(...(await this.seats[0].run(countsAfterPings, seen.length ? 1 : 3)).map(String));
      else seen.unshift(String(await Promise.all(this.seats.map((seat) => seat.run(countsAfterPings, 1)))));
      if (seen[0] === seen[1] && seen[1] === seen[2]) return;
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
