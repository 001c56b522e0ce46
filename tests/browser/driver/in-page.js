/** What the driver keeps in each page, as `globalThis.driver`. Each function runs there, and so refers to no other. */

/**
 * Before each load. Dice come from the queue `driver.faces`, and then from a stream that depends only on `seed` and on
 * how often the tab has loaded.
 */
export function seedDice(seed) {
  if (window !== window.top) return;
  const loads = Number(sessionStorage.getItem("driver.loads")) + 1;
  sessionStorage.setItem("driver.loads", loads);
  // A Weyl sequence, through MurmurHash3's last step.
  let state = seed + Math.imul(loads, 0x632be5ab);
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const faces = [];
  // A die shows ceil((1 - u) × faces), so this is the middle of the face's range.
  const randomUniform = () => (faces.length ? 1 - (faces.shift() - 0.5) / 6 : random());
  globalThis.driver = { faces, randomUniform };
  // The system may roll before the driver hears that the game is ready, so the dice go in as CONFIG is published.
  Object.defineProperty(globalThis, "CONFIG", {
    configurable: true,
    set(value) {
      Object.defineProperty(globalThis, "CONFIG", { value, writable: true, enumerable: true });
      if (value.Dice) value.Dice.randomUniform = randomUniform;
    },
  });
}

/** Once the game is ready. */
export function equipDriver() {
  const { driver } = globalThis;
  /** In milliseconds: how long a wait may last before it fails. It outlasts the system's retries of an order. */
  const PATIENCE = 60_000;
  const giveUp = (why) =>
    new Promise((_resolve, reject) =>
      AbortSignal.timeout(PATIENCE).addEventListener("abort", () => reject(new Error(why))),
    );

  // For a host that publishes CONFIG in some other way.
  CONFIG.Dice.randomUniform = driver.randomUniform;

  let writes = 0;
  const names =
    "Actor ActorDelta Item ActiveEffect ChatMessage Combat Combatant Token Wall Region MeasuredTemplate Scene Setting User Macro JournalEntry RollTable";
  for (const name of names.split(" ")) {
    for (const verb of ["preCreate", "preUpdate", "preDelete", "create", "update", "delete"]) {
      Hooks.on(verb + name, ({ key }) => {
        if (key !== "driver.ping") writes++;
      });
    }
  }
  game.settings.register("driver", "ping", { scope: "user", type: String, default: "" });

  /** A test that stops this browser's work on purpose resolves this, and then nobody waits for that work. */
  driver.stall = Promise.withResolvers();

  /** Hears all that the server has to tell, lets the system finish, and gives how many writes this page has known. */
  driver.catchUp = async () => {
    // The server relays in order, so the answer to this write comes after every earlier write.
    await game.settings.set("driver", "ping", foundry.utils.randomID());
    await Promise.race([
      // The practice table's own tests load a package that has no API.
      game[game.system.id]?.idle?.(),
      driver.stall.promise,
      giveUp("The system never became idle. Does a window lack waitForUser()?"),
    ]);
    return writes;
  };

  /** Gives the first truthy result of `test`, which is asked again whenever `root` or what is in it changes. */
  driver.until = async (test, failure, root = document) => {
    const { promise, resolve } = Promise.withResolvers();
    const look = () => {
      const result = test();
      if (result) resolve(result);
    };
    const observer = new MutationObserver(look);
    observer.observe(root, { subtree: true, childList: true, attributes: true });
    look();
    return Promise.race([promise, giveUp(failure)]).finally(() => observer.disconnect());
  };

  /** Clicks a card's button, and resolves when what that started has ended. */
  driver.press = async (button, times = 1) => {
    for (let count = 0; count < times; count++) button.click();
    await driver.until(() => !button.ariaBusy, "The click never ended.", button);
  };
}
