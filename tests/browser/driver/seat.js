import * as map from "./map.js";
import * as world from "./world.js";

/** One user's browser. Methods that write resolve once every seat has seen the write. */
export class Seat {
  #table;
  #selectors;

  constructor(table, page, name) {
    this.#table = table;
    this.#selectors = table.host.selectors;
    this.page = page;
    this.name = name;
  }

  /** Runs a function in the page, with one JSON argument. */
  run(fn, argument) {
    return this.page.evaluate(fn, argument);
  }

  async #write(fn, argument) {
    // What the last click set off ends first, so that the order is the test's and not the machine's.
    await this.#table.settle();
    const result = await this.run(fn, argument);
    await this.#table.settle();
    return result;
  }

  /** `owner` is a user's name, or several. Resolves to the actor's UUID. */
  createActor(data, { owner } = {}) {
    return this.#write(world.createActor, { data, owner });
  }

  /** `x` and `y` are in the scene's units. Resolves to the UUIDs `{ token, actor }`; an unlinked token has an actor of its own. */
  placeToken(uuid, data = {}) {
    return this.#write(world.placeToken, { ...data, uuid });
  }

  /** To a place in the scene's units. */
  moveToken(uuid, { x, y }) {
    return this.#write(map.moveToken, { uuid, x, y });
  }

  /** Each is `[x0, y0, x1, y1, data?]` in the scene's units. Turns token vision on, and resolves to their UUIDs. */
  addWalls(...walls) {
    return this.#write(map.addWalls, walls);
  }

  updateScene(changes) {
    return this.#write(async (data) => void (await canvas.scene.update(data)), changes);
  }

  /** The names of the tokens that this user sees. */
  tokensSeen() {
    return this.run(map.tokensSeen);
  }

  /** The scene's stored templates on v13, and its regions on v14. */
  areas() {
    return this.run(map.areas);
  }

  /** Waits for a preview, then points at a place or a token, turns the wheel by notches of 15° and clicks. */
  async aim(at, { turn = 0, click = true } = {}) {
    await this.page.waitForFunction(map.isAiming);
    await this.run(map.send, { types: ["pointermove"], at });
    await this.run(map.send, { types: Array(Math.abs(turn)).fill("wheel"), at, deltaY: turn, shiftKey: true });
    if (click) await this.run(map.send, { types: ["pointerdown", "pointerup"], at });
  }

  /** Waits for a preview, then clicks the right button. */
  async cancelAim() {
    await this.page.waitForFunction(map.isAiming);
    await this.run(map.send, { types: ["pointerdown", "contextmenu", "pointerup"], button: 2 });
  }

  /** Drops drag data on a place or a token. */
  dropOnMap(data, at) {
    return this.#write(map.send, { types: ["drop"], at, text: JSON.stringify(data) });
  }

  /** A token on the practice table's map. */
  token(uuid) {
    return this.page.locator(`#board [data-token-id="${uuid.split(".").at(-1)}"]`);
  }

  sceneButton(name) {
    return this.page.locator(`#scene-controls [data-tool="${name}"]`);
  }

  /** A prepared value. Sets come back as arrays. */
  read(uuid, path) {
    return this.run(world.read, { uuid, path });
  }

  /** A value as it is stored. */
  stored(uuid, path) {
    return this.run(world.read, { uuid, path, source: true });
  }

  update(uuid, data) {
    return this.#write(async ([id, changes]) => void (await (await fromUuid(id)).update(changes)), [uuid, data]);
  }

  remove(uuid) {
    return this.#write(async (id) => void (await (await fromUuid(id)).delete()), uuid);
  }

  /** Sets a setting, or with no value reads it. A key with no dot is the system's. */
  setting(key, value) {
    return this.#write(world.setting, { key, value });
  }

  /** @param {"public" | "gm" | "blind" | "self"} mode */
  mode(mode) {
    return this.run(world.setMode, mode);
  }

  /** Replaces this user's targets. */
  target(...tokens) {
    return this.run(world.target, tokens);
  }

  /** Replaces this user's selection. */
  select(...tokens) {
    return this.run(world.select, tokens);
  }

  /** Queues the next d6 faces rolled in this browser. Once the queue is empty, dice follow the test's seed. */
  dice(...faces) {
    return this.run(world.queueDice, faces.flat());
  }

  /** Creates a combat and begins it, unless `begin` is false. `initiatives` go with the tokens, in order. */
  startCombat(tokens, { initiatives, begin = true } = {}) {
    return this.#write(world.startCombat, { uuids: tokens, initiatives, begin });
  }

  /** Rolls for everyone who has not. The turn stays with whoever has it. */
  rollInitiative() {
    return this.#write(async () => void (await game.combat.rollAll()));
  }

  /** Begins a combat that was created with `begin: false`. */
  beginCombat() {
    return this.#write(async () => void (await game.combat.startCombat()));
  }

  nextTurn() {
    return this.#write(async () => void (await game.combat.nextTurn()));
  }

  endCombat() {
    return this.#write(async () => void (await game.combat.delete()));
  }

  advanceTime(seconds) {
    return this.#write(async (delta) => void (await game.time.advance(delta)), seconds);
  }

  /** Opens a document's sheet, or a token's actor's, and gives its window. */
  async openSheet(uuid) {
    return this.page.locator(`[id="${await this.run(world.openSheet, uuid)}"]`);
  }

  /** The open windows whose title contains the text or matches the pattern. */
  window(title) {
    return this.page.locator(".application").filter({ has: this.page.locator(".window-title", { hasText: title }) });
  }

  notices() {
    return this.page.locator(this.#selectors.notice);
  }

  /** Shows chat, combat, actors, items, journal, compendium or settings, and gives its panel. */
  async showTab(name) {
    await this.run((tab) => ui.sidebar.changeTab(tab, "primary"), name);
    return this.page.locator(this.#selectors.panel(name));
  }

  /** Presses the button of one of the system's settings menus, given its key and its label. */
  openMenu(key, label) {
    return this.#table.host.openMenu(this, key, label);
  }

  cards() {
    return this.page.locator(this.#selectors.card);
  }

  lastCard() {
    return this.cards().last();
  }

  card(id) {
    return this.page.locator(`${this.#selectors.card}[data-message-id="${id}"]`);
  }

  /** Chooses an entry of a card's context menu. With no label, leaves the menu open and gives its entries. */
  async cardMenu(card, label) {
    await card.locator(this.#selectors.cardHeader).first().click({ button: "right" });
    const entries = this.page.locator(this.#selectors.menuEntry);
    if (label) await entries.filter({ hasText: label }).click();
    return entries;
  }

  /** Opens a second view of a card, and gives it. */
  async popOut(id) {
    await this.cardMenu(this.card(id), this.#table.host.popOutLabel);
    return this.page.locator(this.#selectors.popOut(id));
  }

  /** Types in the chat box and sends. */
  async say(text) {
    await this.showTab("chat");
    const input = this.page.locator(this.#selectors.chatInput);
    await input.fill(text);
    await input.press("Enter");
    await this.#table.settle();
  }

  /** Drops drag data, such as `{ type: "Item", uuid }`, on an element. */
  async drop(data, target) {
    await target.evaluate((element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, JSON.stringify(data));
    await this.#table.settle();
  }

  /** Drags one element onto another, even one that a window covers. */
  async drag(source, target) {
    const text = await source.evaluate(async (element) => {
      const handle = element.closest('[draggable="true"]');
      if (!handle) throw new Error("The element is not draggable.");
      const dataTransfer = new DataTransfer();
      handle.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true, cancelable: true }));
      return dataTransfer.getData("text/plain");
    });
    if (!text) throw new Error("Dragging the element set no data.");
    await this.drop(JSON.parse(text), target);
  }

  dragToHotbar(source, slot) {
    return this.drag(source, this.page.locator(this.#selectors.slot(slot)));
  }

  async clickHotbar(slot) {
    await this.page.locator(`${this.#selectors.slot(slot)}:has(img)`).dispatchEvent("click");
  }

  /** Stands in for Dice So Nice. Gives a function that resolves to `{ rolls, posted, colorsets }` as shown so far. */
  async watchDice3d() {
    await this.run(world.watchDice3d);
    return () => this.run(() => globalThis.driver.dice3d);
  }

  /** The bytes that this browser sends to the server while something is done. */
  async bytesSent(action) {
    await this.run(() => {
      const { send } = WebSocket.prototype;
      globalThis.driver.sent = { bytes: 0, send };
      WebSocket.prototype.send = function (data) {
        if (!String(data).includes("driver.ping")) globalThis.driver.sent.bytes += new Blob([data]).size;
        return send.call(this, data);
      };
    });
    await action();
    await this.#table.settle();
    return this.run(() => ((WebSocket.prototype.send = globalThis.driver.sent.send), globalThis.driver.sent.bytes));
  }

  async reload() {
    this.#table.dismiss(this);
    await this.page.reload({ waitUntil: "commit" });
    await this.#table.admit(this);
  }

  /** Closes this browser, and waits for the others to see the user go. */
  async leave() {
    this.#table.dismiss(this);
    await this.page.context().close();
    if (this.#table.seats.some(({ name }) => name === this.name)) return;
    for (const { page } of this.#table.seats) {
      await page.waitForFunction((name) => !game.users.getName(name).active, this.name, { polling: 25 });
    }
  }
}
