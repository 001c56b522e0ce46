/** Probes of what people see: texts, dice, cards, sheets and links. */
import { cardOf } from "#host/cards/card.ts";
import { redraw } from "#ui/cards/redraw.ts";
import { facesOf } from "#host/foundry/dice.ts";
import { flagOf, storedAt, write } from "#host/foundry/documents.ts";
import { currentMode } from "#host/foundry/visibility.ts";
import { language } from "#host/language.ts";
import { allFeatures } from "#host/ruleset.ts";
import { settingsStore } from "#host/settings.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { enrich } from "#host/templates.ts";
import { isOpenEditor } from "#ui/sheets/patch.ts";
import { t, typeLabel } from "#host/text.ts";
import { actorType, anItem, dataOf, same, until, type Probe } from "./scratch.ts";

export const SCREEN_PROBES: Record<string, Probe> = {
  async language() {
    same("Locale", t("Locale"), language.get());
    same("TYPES", typeLabel("Actor", actorType(true)).startsWith("TYPES."), false);
  },

  async dice() {
    for (const Kind of allFeatures().flatMap(({ rolls }) => rolls ?? []) as (typeof foundry.dice.Roll)[]) {
      const roll = await new Kind("2d6 + 1d6 - 1").evaluate({ allowInteractive: false });
      const { rolls } = new foundry.documents.ChatMessage.implementation({ rolls: [roll] });
      const faces = facesOf(roll);
      same("total", [faces.length, roll.total], [3, faces.reduce((sum, face) => sum + face, -1)]);
      same(Kind.name, [rolls[0] instanceof Kind, rolls[0] && facesOf(rolls[0])], [true, faces]);
    }
  },

  async modes(scratch) {
    const stored = settingsStore().get("core", game.release.generation < 14 ? "rollMode" : "messageMode");
    same("mode", String(stored).replace(/roll$/, "").replace(/^ic$/, "public"), currentMode());
    // The message is read as it is about to be sent, and stopped there.
    let audience: unknown;
    const hook = Hooks.on("preCreateChatMessage", (message) => {
      if (flagOf(message, "scratch") !== "stop") return true;
      audience = [message.whisper, message.blind];
      return false;
    });
    scratch.later(() => Hooks.off("preCreateChatMessage", hook));
    const rolls = [await new foundry.dice.Roll("1").evaluate()];
    const data = { rolls, whisper: [], blind: false, flags: { [SYSTEM_ID]: { scratch: "stop" } } };
    // The cast: the League's types know only the flags declared to them at compile time.
    await foundry.documents.ChatMessage.implementation.create(data as never);
    same("audience", audience, [[], false]);
  },

  async cards(scratch) {
    const actor = await scratch.actor(true);
    const message = await scratch.card(actor, {});
    const part = (selector: string): HTMLElement | null =>
      document.querySelector(`#chat [data-message-id="${message.id}"] .fc-card ${selector}`);
    (await until("drawn", () => part("[data-click=apply]"))).click();
    await until("applied", () => dataOf(actor).health.value === 11);
    const undo = await until("updated", () => part("[data-entry]"));
    const card = cardOf(message);
    if (card) redraw(card);
    ((await until("redrawn", () => !undo.isConnected && part("[data-entry]"))) as HTMLElement).click();
    await until("undone", () => dataOf(actor).health.value === 10 && part("[data-click=apply]"));
  },

  async sheets(scratch) {
    const actor = await scratch.actor(true);
    const sheet = actor.sheet as foundry.applications.api.ApplicationV2;
    scratch.later(() => sheet.close({ animate: false }));
    await sheet.render({ force: true });
    const part = (selector: string): Promise<HTMLInputElement> =>
      until(selector, () => sheet.element.querySelector<HTMLInputElement>(selector));
    (await part("[data-action=tab][data-tab=biography]")).click();
    const shown = [...sheet.element.querySelectorAll<HTMLElement>(".tab")].filter((tab) => tab.offsetHeight);
    same(
      "tabs",
      shown.map(({ dataset }) => dataset.tab),
      ["biography"],
    );
    same("editor", (await part("prose-mirror:defined")).offsetHeight > 0, true);
    same("styles", getComputedStyle(await part(".fc-masthead")).display, "grid");
    const input = await part('[name="system.health.value"]');
    input.value = "12";
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await until("saved", () => storedAt(actor, "system.health.value") === 12 && input.defaultValue === "12");
  },

  async editor(scratch) {
    const actor = await scratch.actor(true, { items: [anItem({ system: { description: "<p>old</p>" } })] });
    const item = await until("item", () => actor.items.contents[0]);
    const sheet = item.sheet as foundry.applications.api.ApplicationV2;
    scratch.later(() => sheet.close({ animate: false }));
    await sheet.render({ force: true });
    const editor = (): HTMLInputElement | null => sheet.element.querySelector("prose-mirror");
    await write(item, { "system.description": "<p>new</p>" });
    await until("refreshed", () => editor()?.value === "<p>new</p>" && editor()?.textContent?.includes("new"));
    (await until("button", () => editor()?.querySelector("button"))).click();
    const text = await until("opened", () => editor()?.querySelector<HTMLElement>("[contenteditable=true]"));
    same("open", isOpenEditor(editor() ?? text), true);
    text.focus();
    text.ownerDocument.execCommand("insertText", false, "typed");
    await until("draft", () => editor()?.value.includes("typed"));
    await sheet.close({ animate: false });
    await until("saved on closing", () => String(storedAt(item, "system.description")).includes("typed"));
  },

  async links(scratch) {
    const holder = Object.assign(document.createElement("div"), { hidden: true });
    scratch.later(() => holder.remove());
    holder.innerHTML = await enrich("<p>[[/dano 1d6]]</p>", await scratch.actor(true));
    document.body.append(holder);
    await until("link", () => holder.querySelector("button")?.onclick);
    await until("panel button", () => document.querySelector(".fc-open-panel"));
  },
};
