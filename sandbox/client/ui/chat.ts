import { ApplicationV2, instances } from "../apps/application.ts";
import { closest, h, select, valueOf, type Child } from "../apps/dom.ts";
import { host, isV14, t, type Bag, type Loose } from "../apps/host.ts";
import { modeSetting, modeValue, processMessage } from "./chat-input.ts";
import { hookedEntries, menuEntry, openMenu } from "./context-menu.ts";
import { Panel } from "./panel.ts";

/** A second view of one card. It is outside the log, so the log's listeners and menu do not reach it. */
class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Bag = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  get message(): Loose {
    return this.options.message;
  }

  override get title(): string {
    return t("Mensagem", "Message");
  }

  override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false });
  }

  override _replaceHTML(card: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(h("ol", { class: "chat-log plain" }, card));
  }
}

const popoutId = (message: Loose): string => `chat-popout-${message.id}`;
const messageOf = (element: Element | null): Loose =>
  host.game.messages.get(element?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);

/** How many messages the log loads at a time. */
const BATCH = 100;
/** In milliseconds. */
const NOTIFICATION_LIFE = 5000;

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: Bag = {
    id: "chat",
    classes: ["sidebar-tab", "chat-sidebar"],
  };

  #log = h("ol", { class: "chat-log plain themed theme-light" });
  #scroll = h(
    "div",
    {
      class: "chat-scroll",
      tabindex: 0,
      role: "log",
      "aria-label": t("Mensagens", "Messages"),
      onscroll: () => this.#loadOlder(),
    },
    this.#log,
  );
  #notifications = h("ol", { id: "chat-notifications", tabindex: 0, class: "chat-log plain themed theme-light" });
  /** The ids of the messages that are too old to have been loaded, oldest first. */
  #older: string[] = [];
  /** New messages whose first drawing has yet to end. */
  #arriving = new Set<Loose>();
  #menu: Bag[] = [];
  #drawing: Promise<unknown> = Promise.resolve();

  draw(): Child[] {
    const { game, Hooks, ui } = host;
    const modes: [string, string][] = [
      [modeValue("public"), t("Rolagem pública", "Public roll")],
      [modeValue("gm"), t("Privada, com o narrador", "Private, with the narrator")],
      [modeValue("blind"), t("Cega: só o narrador vê", "Blind: only the narrator sees")],
      [modeValue("self"), t("Só para mim", "Only for me")],
    ];
    const mode = select(modes, game.settings.get("core", modeSetting()), {
      id: "roll-mode",
      "aria-label": t("Modo de rolagem", "Roll mode"),
      onchange: (event: Event) => game.settings.set("core", modeSetting(), valueOf(event)),
    });
    Hooks.on(
      "clientSettingChanged",
      () => ((mode as HTMLSelectElement).value = game.settings.get("core", modeSetting())),
    );
    const input = h("textarea", {
      id: "chat-message",
      "aria-label": t("Mensagem", "Message"),
      placeholder: t("Escreva, ou role com /r 3d6", "Write, or roll with /r 3d6"),
      onkeydown: async (event: KeyboardEvent) => {
        const text = input.value.trim();
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        if (!text) return;
        input.value = "";
        await this.processMessage(text).catch((error: Error) => {
          input.value = text;
          ui.notifications.error(error);
        });
      },
    });
    return [this.#scroll, h("div", { class: "chat-form" }, mode, input)];
  }

  override async _onFirstRender(): Promise<void> {
    const { game, Hooks } = host;
    Hooks.callAll("getChatMessageContextOptions", this, this.#menu);
    Hooks.on("createChatMessage", (message: Loose) => void this.#post(message));
    Hooks.on("updateChatMessage", (message: Loose) => {
      // v13 does not find a message that is still being drawn, and posts it again.
      if (!isV14() && this.#arriving.has(message)) return void this.#post(message);
      if (!this.#older.includes(message.id)) void this.#inTurn(() => this.#redraw(message));
      void this.#inTurn(async () => instances.get(popoutId(message))?.render());
    });
    Hooks.on("deleteChatMessage", (message: Loose) => void this.#inTurn(async () => this.#remove(message)));
    this.#log.addEventListener("contextmenu", (event) => this.#openMenu(event));
    host.ui.sidebar.element.append(this.#notifications);
    this.#older = game.messages.map(({ id }: Loose) => id);
    await this.#loadOlder();
    this.scrollBottom();
  }

  processMessage(text: string): Promise<Loose> {
    return processMessage(this, text);
  }

  /** Draws a message again in the log alone. One that is not there is posted at the end, even if it is not for this user. */
  updateMessage(message: Loose): Promise<unknown> {
    return this.#inTurn(async () => {
      const card = await message.renderHTML();
      const prior = this.#cardOf(message);
      if (prior) prior.replaceWith(card);
      else this.#log.append(card);
    });
  }

  get isAtBottom(): boolean {
    return this.#scroll.scrollHeight - this.#scroll.scrollTop - this.#scroll.clientHeight < 40;
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
    if (!this.element.hidden) this.#notifications.replaceChildren();
  }

  #inTurn(draw: () => Promise<unknown>): Promise<unknown> {
    return (this.#drawing = this.#drawing.then(draw).catch(reportError));
  }

  #cardOf({ id }: Loose): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  /** Loads a batch of older messages when the reader reaches the top. All are drawn before any is shown. */
  async #loadOlder(): Promise<void> {
    if (this.#scroll.scrollTop > 0 || !this.#older.length) return;
    const batch = this.#older.splice(-BATCH).flatMap((id) => host.game.messages.get(id) ?? []);
    await this.#inTurn(async () => {
      const cards: HTMLElement[] = [];
      for (const message of batch) if (message.visible) cards.push(await message.renderHTML());
      const fromBottom = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      this.#log.prepend(...cards);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - fromBottom;
    });
  }

  async #post(message: Loose): Promise<void> {
    this.#arriving.add(message);
    await this.#inTurn(async () => {
      if (!host.game.messages.has(message.id) || !message.visible) return;
      const card = await message.renderHTML();
      const follows = message.isAuthor || this.isAtBottom;
      this.#log.append(card);
      if (follows) this.scrollBottom();
      if (this.element.hidden) await this.#notify(message);
    });
    this.#arriving.delete(message);
  }

  /** With another tab open, the latest message also shows for a while beneath it. That view is never drawn again. */
  async #notify(message: Loose): Promise<void> {
    const card = await message.renderHTML({ canDelete: false });
    this.#notifications.replaceChildren(card);
    setTimeout(() => card.remove(), NOTIFICATION_LIFE);
  }

  /** The log does not scroll for a card that grows. */
  async #redraw(message: Loose): Promise<void> {
    const { messages } = host.game;
    if (!messages.has(message.id) || !message.visible) return this.#remove(message);
    const card = await message.renderHTML();
    const prior = this.#cardOf(message);
    if (prior) return prior.replaceWith(card);
    const later: Loose[] = messages.contents.slice(messages.contents.indexOf(message) + 1);
    this.#log.insertBefore(card, later.map((one) => this.#cardOf(one)).find(Boolean) ?? null);
  }

  #remove(message: Loose): void {
    const views = `[data-message-id="${message.id}"]`;
    for (const list of [this.#log, this.#notifications]) for (const card of list.querySelectorAll(views)) card.remove();
    void instances.get(popoutId(message))?.close();
  }

  #openMenu(event: MouseEvent): void {
    const card = closest(event, ".message[data-message-id]");
    if (!card) return;
    const message = messageOf(card);
    const id = popoutId(message);
    const popOut = (): unknown => (instances.get(id) ?? new ChatPopout({ id, message })).render({ force: true });
    openMenu(event, [
      message.getFlag("core", "canPopout") === true &&
        menuEntry("up-right-from-square", t("Destacar mensagem", "Pop out message"), popOut),
      (host.game.user.isGM || message.isAuthor) &&
        menuEntry("trash", t("Excluir mensagem", "Delete message"), () => message.delete()),
      ...hookedEntries(this.#menu, card),
    ]);
  }
}
