/**
 * A page that has already loaded the table loads it again for a fraction of the processor time, because its process,
 * files and compiled scripts are kept. So a test's pages are wiped and handed to the next test.
 */

/** What these leave on a page or its context cannot be wiped, so a page that meets one is not used again. */
const LASTING = `addInitScript addLocatorHandler exposeBinding exposeFunction newCDPSession route routeWebSocket
  setDefaultTimeout setExtraHTTPHeaders setOffline`.split(/\s+/);
const EVENTS =
  "console dialog download filechooser pageerror popup request requestfailed requestfinished response websocket";
const SPARE_LIMIT = 4;

const spare = [];
const spoilt = new WeakSet();
const scripts = new WeakMap();

async function newPage(browser) {
  const context = await browser.newContext();
  const page = await context.newPage();
  scripts.set(page, { add: page.addInitScript.bind(page) });
  const watch = (owner, names) => {
    for (const name of names.filter((one) => owner[one])) {
      const method = owner[name].bind(owner);
      owner[name] = (...parameters) => (spoilt.add(page), method(...parameters));
    }
  };
  watch(page, LASTING);
  watch(context, LASTING);
  watch(context.clock, ["install", "setFixedTime", "setSystemTime"]);
  return page;
}

/** A blank page in a context of its own, in which the text `script` runs before each load. */
export async function takePage(browser, { viewport, colorScheme, script }) {
  const kept = spare.pop();
  const page = kept?.context().browser() === browser && !kept.isClosed() ? kept : await newPage(browser);
  const own = scripts.get(page);
  [own.added] = await Promise.all([
    own.add(script),
    page.setViewportSize(viewport),
    page.emulateMedia({ colorScheme, reducedMotion: "reduce", forcedColors: null, contrast: null, media: null }),
  ]);
  return page;
}

/** Takes a page away from the table. `blank` is an address on the table's own origin, which keeps the process. */
export async function returnPage(page, blank) {
  const context = page.context();
  if (!blank || spoilt.has(page) || context.pages().length !== 1) return context.close();
  for (const event of EVENTS.split(" ")) page.removeAllListeners(event);
  await Promise.all([scripts.get(page).added.dispose(), context.clearPermissions(), page.mouse.move(0, 0)]);
  await page.goto(blank, { waitUntil: "commit" });
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  if (spare.length < SPARE_LIMIT) spare.push(page);
  else await context.close();
}
