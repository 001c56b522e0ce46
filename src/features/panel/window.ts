import { onPrepared } from "#features/prepared/panel.ts";
import { onEncounter, encounterView } from "#features/battle/encounter.ts";
import { drawCard } from "#ui/cards/element.ts";
import { resumeCard } from "#ui/cards/send.ts";
import { actorAt, openSheet } from "#host/foundry/documents.ts";
import { attempt } from "#host/notices.ts";
import { party } from "#ui/party.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { rulesets } from "#host/ruleset.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { showPending } from "#features/pending/section.ts";
import { loadPartials } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { passTime } from "./clock.ts";
import { onlyGame, panelContext, partsOf } from "./context.ts";
import { onScene, sceneView } from "./scene.ts";
import { debounced } from "#host/work.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WATCHED = [
  "updateWorldTime",
  "updateScene",
  "canvasReady",
  ...(
    ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "Token", "JournalEntry", "Folder"] as const
  ).flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const),
] as const;

/** The narrator's panel: the clock, the encounter, each party with its buttons, what is prepared, and the open tests. */
class NarratorPanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-panel`,
    classes: [SYSTEM_ID, "fc-sheet", "fc-panel"],
    position: { width: 640, height: 640 },
    window: { resizable: true },
    actions: {
      passTime,
      scene: onScene,
      pending: NarratorPanel.pending,
      sheet: NarratorPanel.sheet,
      run: NarratorPanel.run,
      resume: NarratorPanel.resume,
      unfold: NarratorPanel.unfold,
      menu: NarratorPanel.menu,
      group: NarratorPanel.group,
      encounter: NarratorPanel.encounter,
      prepared: NarratorPanel.prepared,
    },
  };

  static override PARTS = { panel: { template: templatePath("core/panel"), scrollable: ["", ".fc-things"] } };

  /** The id of the open test whose card is shown, and that card. */
  private unfolded = "";
  private card?: HTMLElement;
  /** The groups of the encounter that are open, and whether one of its buttons is still at work. */
  private readonly groups = new Set<string>();
  private busy = false;
  private openMenu = "";

  /** One action makes several writes, and they get one drawing. */
  private readonly refresh = debounced(() => this.rendered && this.render(), 30);

  override get title(): string {
    return t("Panel.Title");
  }

  private static sheet(_event: PointerEvent, { dataset }: HTMLElement): void {
    openSheet(game.actors.get(dataset.key ?? ""));
  }

  private static async menu(this: NarratorPanel, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    this.openMenu = dataset.key === this.openMenu ? "" : (dataset.key ?? "");
    await this.render();
    this.element.querySelector(".fc-menu")?.scrollIntoView({ block: "nearest" });
  }

  private static async run(event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (event.detail > 1) return;
    const ruleset = rulesets.find(({ id }) => id === dataset.ruleset);
    const { buttons } = await partsOf(ruleset);
    await attempt(() => buttons[Number(dataset.index)]?.run(party(ruleset)));
  }

  private static async pending(event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const actor = actorAt(dataset.uuid);
    if (actor && event.detail < 2) await attempt(() => showPending(actor, dataset.key));
  }

  private static async prepared(this: NarratorPanel, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (event.detail > 1) return;
    if (dataset.create) this.openMenu = "";
    await attempt(() => onPrepared(dataset, event));
  }

  private static async resume(
    this: NarratorPanel,
    _event: PointerEvent,
    { dataset: { key = "" } }: HTMLElement,
  ): Promise<void> {
    this.unfolded = key;
    await attempt(() => resumeCard(key));
  }

  private static async unfold(this: NarratorPanel, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    this.unfolded = dataset.key === this.unfolded ? "" : (dataset.key ?? "");
    await this.render();
    this.card?.scrollIntoView({ block: "nearest" });
  }

  private static async group(
    this: NarratorPanel,
    _event: PointerEvent,
    { dataset: { key = "" } }: HTMLElement,
  ): Promise<void> {
    if (!this.groups.delete(key)) this.groups.add(key);
    await this.render();
  }

  private static async encounter(this: NarratorPanel, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    // Passing a group takes many writes, and a second click in their midst would pass another.
    const guarded = dataset.does === "next" || dataset.does === "roll";
    if (event.detail > 1 || (guarded && this.busy)) return;
    this.busy ||= guarded;
    await attempt(() => onEncounter(dataset, event));
    if (guarded) this.busy = false;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const message = game.messages.get(this.unfolded);
    // Drawn while the old card is still on the page, from which it takes its folds and focus.
    this.card = document.createElement("div");
    this.card.innerHTML = '<div class="message-content"></div>';
    if (message) await drawCard(message, this.card);
    return {
      ...(await panelContext(this.unfolded, this.openMenu)),
      scene: sceneView(),
      encounter: encounterView(this.groups),
    };
  }

  protected override async _onRender(): Promise<void> {
    const only = onlyGame();
    for (const ruleset of rulesets) this.element.classList.toggle(`fc-${ruleset.id}`, ruleset === only);
    this.element.querySelector("[data-message-id]")?.append(this.card ?? "");
  }

  protected override async _onFirstRender(): Promise<void> {
    for (const hook of WATCHED) Hooks.on(hook, this.refresh);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    for (const hook of WATCHED) Hooks.off(hook, this.refresh);
    this.card = undefined;
  }
}

let panel: NarratorPanel | undefined;

/** `game.facanha.openPanel`. Resolves to the window, or to null for a player. */
export const openPanel = (): Promise<object | null> =>
  attempt(() => {
    requireNarrator();
    return (panel ??= new NarratorPanel()).render({ force: true });
  });
