import { ApplicationV2, instances } from "../apps/application.ts";
import { closest, h, select, valueOf, type Child } from "../apps/dom.ts";
import { host, t, type Bag, type Loose } from "../apps/host.ts";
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

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: Bag = {
    id: "chat",
    classes: ["sidebar-tab", "chat-sidebar"],
  };

  #log = h("ol", { class: "chat-log plain themed theme-light" });
  #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": t("Mensagens", "Messages") },
    this.#log,
  );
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
    Hooks.on("createChatMessage", (message: Loose) => void this.updateMessage(message));
    Hooks.on("updateChatMessage", (message: Loose) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: Loose) => void this.updateMessage(message));
    this.#log.addEventListener("contextmenu", (event) => this.#openMenu(event));
    await Promise.all(game.messages.map((message: Loose) => this.updateMessage(message)));
  }

  processMessage(text: string): Promise<Loose> {
    return processMessage(this, text);
  }

  /** Draws, replaces or removes a message's card, in the log and in its pop-out. */
  updateMessage(message: Loose): Promise<unknown> {
    this.#drawing = this.#drawing.then(() => this.#drawCard(message)).catch(reportError);
    return this.#drawing;
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  async #drawCard(message: Loose): Promise<void> {
    const { messages } = host.game;
    const cardOf = ({ id }: Loose): Element | null => this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
    const popout = instances.get(popoutId(message));
    if (!messages.has(message.id) || !message.visible) {
      cardOf(message)?.remove();
      return void popout?.close();
    }
    const card = await message.renderHTML();
    const prior = cardOf(message);
    const atBottom = this.#scroll.scrollHeight - this.#scroll.scrollTop - this.#scroll.clientHeight < 40;
    if (prior) prior.replaceWith(card);
    else {
      const later: Loose[] = messages.contents.slice(messages.contents.indexOf(message) + 1);
      this.#log.insertBefore(card, later.map(cardOf).find(Boolean) ?? null);
    }
    if (atBottom || (!prior && message.isAuthor)) this.scrollBottom();
    await popout?.render();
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
