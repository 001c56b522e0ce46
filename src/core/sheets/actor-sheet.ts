import { POOLS, characterOf } from "../data/character.ts";
import { keepFocus } from "../focus.ts";
import { openSheet, write } from "../foundry/documents.ts";
import { attempt, warn } from "../notices.ts";
import { callMacro } from "../links/call.ts";
import { rulesetOf } from "../ruleset.ts";
import { SYSTEM_ID, templatePath, type Data } from "../system.ts";
import { loadPartials } from "../templates.ts";
import { fold, t } from "../text.ts";
import { SHARED_ACTIONS } from "./actor-actions.ts";
import { actorContext, sectionsFor } from "./actor-context.ts";
import { accepts, submitted } from "./editing.ts";
import { unfolded } from "./section.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.sheets.ActorSheetV2;

/** The sheet of every actor: a frame of name, pools and tabs, filled by the sections of its ruleset. */
// @ts-expect-error TS2321: the compiler runs out of stack on the first class over this mixin. Its members stay checked.
export class FacanhaActorSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "fc-sheet"],
    position: { width: 660, height: 760 },
    window: {
      resizable: true,
      controls: [
        {
          action: "forum",
          icon: "fa-solid fa-copy",
          label: "FACANHA.Forum.Title",
          visible: FacanhaActorSheet.isReadable,
        },
      ],
    },
    form: { submitOnChange: true },
    actions: { run: FacanhaActorSheet.run, look: FacanhaActorSheet.look, forum: FacanhaActorSheet.forum },
  };

  static override PARTS = { sheet: { template: templatePath("core/actor-sheet"), scrollable: [""] } };

  /** Edit mode shows stored values in inputs; play mode shows the values that count, as buttons. */
  private editing = false;
  private search = "";
  private restoreFocus?: () => void;

  override get title(): string {
    return this.actor.limited && !game.user.isGM ? t("Sheet.Limited") : this.actor.name;
  }

  private itemOf(target: HTMLElement): Item | undefined {
    return this.actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** Actions that change something or roll. */
  private static async run(this: FacanhaActorSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    const name = target.dataset.run ?? "";
    const action =
      SHARED_ACTIONS[name] ?? sectionsFor(this.actor).find(({ actions }) => actions?.[name])?.actions?.[name];
    await attempt(() => action?.({ actor: this.actor, item: this.itemOf(target), data: target.dataset, event }));
  }

  private static isReadable(this: FacanhaActorSheet): boolean {
    return this.actor.testUserPermission(game.user, "OBSERVER");
  }

  private static forum(this: FacanhaActorSheet): void {
    void callMacro(undefined, "copyForForum", this.actor);
  }

  /** Actions that only change what is shown. */
  private static look(this: FacanhaActorSheet, _event: PointerEvent, target: HTMLElement): void {
    const item = this.itemOf(target);
    const { look } = target.dataset;
    if (look === "item") return openSheet(item);
    if (look === "mode") this.editing = !this.editing;
    else if (item && !unfolded.delete(item.uuid)) unfolded.add(item.uuid);
    void this.render();
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    await loadPartials();
    const { actor, id, isEditable: editable } = this;
    const context = await actorContext(
      { actor, id, editable, editing: editable && this.editing },
      this.tabGroups.main ?? "",
    );
    this.tabGroups.main = context.tab ?? null;
    this.restoreFocus = keepFocus(this.element);
    return Object.assign(await super._prepareContext(options), context, { search: this.search });
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.restoreFocus?.();
    this.element.classList.add(`fc-${rulesetOf(this.actor)?.id}`);
    // Foundry disables every control of a sheet that the user cannot edit.
    for (const control of this.element.querySelectorAll<HTMLButtonElement>(
      "[data-look], [data-action=tab], [type=search]",
    )) {
      control.disabled = false;
    }
    const search = this.element.querySelector<HTMLInputElement>("[type=search]");
    search?.addEventListener("input", () => this.filter(search.value));
    if (this.search) this.filter(search ? this.search : "");
    this.element.querySelector(".fc-tabs")?.addEventListener("click", () => {
      if (search) search.value = "";
      this.filter("");
    });
  }

  /** While there is a search, the styles show every tab's lists that hold a match. */
  private filter(search: string): void {
    this.search = search;
    this.element.classList.toggle("fc-searching", Boolean(search.trim()));
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-item-id]")) {
      row.hidden = !fold(this.itemOf(row)?.name ?? "").includes(fold(search.trim()));
    }
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const input = args[1].target as HTMLInputElement;
    const item = this.itemOf(input);
    if (!accepts(this.actor, input)) return;
    if (item && input.dataset.path) void write(item, { [input.dataset.path]: input.valueAsNumber });
    else if (input.matches("[name], secret-block")) super._onChangeForm(...args);
  }

  protected override _processFormData(...[event, form, data]: Parameters<Base["_processFormData"]>): Data {
    return submitted(this.actor, event, form, data.object);
  }

  /** A pool that was full stays full when an edit raises its maximum. */
  protected override async _processSubmitData(...args: Parameters<Base["_processSubmitData"]>): Promise<void> {
    const before = POOLS.map((name) => ({ name, ...characterOf(this.actor)?.[name] }));
    await super._processSubmitData(...args);
    const values: Data = {};
    for (const { name, value, max } of before) {
      const now = characterOf(this.actor)?.[name];
      if (now && value === max && now.max !== max) values[`system.${name}.value`] = now.max;
    }
    if (Object.keys(values).length) await write(this.actor, values, { [SYSTEM_ID]: { planned: true } });
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (rulesetOf(item) === rulesetOf(this.actor)) return super._onDropItem(event, item);
    warn(t("Notice.OtherRuleset", { name: item.name }));
    return null;
  }
}
