import { gradesOf } from "#features/builder/grades.ts";
import { storedSource } from "#features/builder/source.ts";
import { offerBuilder, preparePicker } from "#features/builder/open.ts";
import { acceptGifts, dropGear } from "#features/belongings/drop.ts";
import { adopt } from "#features/companions/adopt.ts";
import { carriedOf } from "#host/data/carried.ts";
import { openSheet, write } from "#host/foundry/documents.ts";
import { showItem } from "#features/items/card.ts";
import { mayAdd } from "#features/items/objections.ts";
import { callMacro } from "#host/macros.ts";
import { attempt, warn } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID, templatePath, type Data } from "#engine/system.ts";
import { changeCount } from "#ui/cards/redraw.ts";
import { loadPartials } from "#host/templates.ts";
import { fold, t } from "#host/text.ts";
import { SHARED_ACTIONS } from "./actor-actions.ts";
import { actorContext, sectionsFor } from "#ui/sheets/actor-context.ts";
import { accepts, submitted } from "#ui/sheets/editing.ts";
import { setPool } from "#ui/sheets/pools.ts";
import { unfolded } from "#features/items/list.ts";
import { Slots } from "#ui/sheets/slots.ts";
import { moveInList } from "#ui/sheets/sorting.ts";
import { Typing } from "#ui/sheets/typing.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.sheets.ActorSheetV2;

const FOR_READERS = "[data-look], [data-action=tab], [type=search]";

/** The sheet of every actor: a frame of name, pools and tabs, filled by the sections of its ruleset. */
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
        {
          action: "pastePowers",
          icon: "fa-solid fa-wand-magic-sparkles",
          label: "FACANHA.PastePowers.Title",
          visible: FacanhaActorSheet.takesPowers,
        },
      ],
    },
    form: { submitOnChange: true },
    actions: {
      run: FacanhaActorSheet.run,
      look: FacanhaActorSheet.look,
      stepPool: FacanhaActorSheet.stepPool,
      forum: FacanhaActorSheet.forum,
      pastePowers: FacanhaActorSheet.pastePowers,
    },
  };

  static override PARTS = { sheet: { template: templatePath("core/actor-sheet") } };

  /** Edit mode shows stored values in inputs; play mode shows the values that count, as buttons. */
  private editing = false;
  private search = "";
  private sections: string[] = [];
  private readonly slots = new Slots();
  /** The count of changes as the document was last read. */
  private readAt = 0;
  private readonly typing = new Typing(() => this.render());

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
    const click = { actor: this.actor, item: this.itemOf(target), data: { ...target.dataset }, event };
    // The click may be what committed a field.
    await this.typing.stored;
    await attempt(() => action?.(click));
  }

  private static stepPool(this: FacanhaActorSheet, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.enterPool(dataset.pool, dataset.value ?? "");
  }

  private enterPool(name: string | undefined, text: string, input: HTMLInputElement | null = null): void {
    if (this.isEditable) void this.typing.save(input, () => attempt(() => setPool(this.actor, name, text)));
  }

  private static isReadable(this: FacanhaActorSheet): boolean {
    return this.actor.testUserPermission(game.user, "OBSERVER");
  }

  private static forum(this: FacanhaActorSheet): void {
    void callMacro(undefined, "copyForForum", this.actor);
  }

  private static takesPowers(this: FacanhaActorSheet): boolean {
    return this.isEditable && !this.actor.pack && /-(?:hero|npc)$/.test(this.actor.type);
  }

  private static pastePowers(this: FacanhaActorSheet): void {
    void callMacro(undefined, "pastePowers", "", { into: this.actor });
  }

  /** Actions that only change what is shown. */
  private static look(this: FacanhaActorSheet, event: PointerEvent, target: HTMLElement): void {
    const item = this.itemOf(target);
    const { look } = target.dataset;
    if (look === "item") return openSheet(item);
    if (look === "chat") return void (item && event.detail < 2 && attempt(() => showItem(item)));
    if (look === "mode") this.editing = !this.editing;
    else if (item && !unfolded.delete(item.uuid)) unfolded.add(item.uuid);
    void this.render();
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    await loadPartials();
    this.readAt = changeCount();
    const { actor, id, isEditable: editable } = this;
    const context = await actorContext(
      { actor, id, editable, editing: editable && this.editing },
      this.tabGroups.main ?? "",
    );
    this.tabGroups.main = context.tab ?? null;
    this.sections = context.sections ?? [];
    return Object.assign(await super._prepareContext(options), context);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (result.sheet) this.slots.fill(result.sheet, this.sections, this.editing);
    if (this.typing.redraw(result.sheet, content)) return;
    this.slots.forget();
    super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Only from now on is the sheet told of changes, and one may have come while its templates loaded.
    if (this.readAt !== changeCount()) void this.render();
    const { element } = this;
    this.search = "";
    this.typing.listen(element);
    acceptGifts(this.actor, element);
    element.classList.add(`fc-${rulesetOf(this.actor)?.id}`);
    element.addEventListener("input", ({ target }) => {
      if ((target as Element).matches("[type=search]")) this.filter();
    });
    element.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest(".fc-tabs") || !this.searchBox) return;
      this.searchBox.value = "";
      this.filter();
    });
    element.addEventListener("pointerover", ({ target }) => {
      if ((target as Element).matches("[data-run=addItem]")) preparePicker(this.actor);
    });
    element.addEventListener("keydown", (event) => {
      const input = event.target as HTMLInputElement;
      const step = { ArrowUp: "+1", ArrowDown: "-1" }[event.key];
      const item = step && event.altKey && this.isEditable && this.itemOf(input);
      if (item) {
        event.preventDefault();
        return void this.typing.inTurn(() => moveInList(this.actor, item, input, -Number(step)));
      }
      if (!step || !input.matches("input[data-pool]")) return;
      event.preventDefault();
      if (this.typing.isDraft(input)) input.dispatchEvent(new Event("change", { bubbles: true }));
      this.enterPool(input.dataset.pool, step, input);
    });
    if (this.isEditable) offerBuilder(this.actor, args[1]);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    // Foundry disables every control of a sheet that the user cannot edit.
    for (const control of this.isEditable ? [] : this.element.querySelectorAll<HTMLButtonElement>(FOR_READERS)) {
      control.disabled = false;
    }
    if (this.search) this.filter();
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    this.typing.commit(this.actor);
    await super._preClose(...args);
  }

  private get searchBox(): HTMLInputElement | null {
    return this.element.querySelector(".fc-tabbar > [type=search]");
  }

  /** While there is a search, the styles show every tab's lists that hold a match. */
  private filter(): void {
    this.search = fold(this.searchBox?.value.trim() ?? "");
    this.element.classList.toggle("fc-searching", Boolean(this.search));
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-item-id]")) {
      row.hidden = !fold(this.itemOf(row)?.name ?? "").includes(this.search);
    }
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const input = args[1].target as HTMLInputElement;
    const { pool, path } = input.dataset;
    const item = this.itemOf(input);
    if (pool) return this.enterPool(pool, input.value, input);
    if (!accepts(this.actor, input)) return;
    if (item && path) {
      const changes = { [path]: input.valueAsNumber };
      void this.typing.save(input, () => write(item, changes));
    } else if (input.matches("[name], secret-block")) super._onChangeForm(...args);
  }

  protected override _processFormData(...[event, form, data]: Parameters<Base["_processFormData"]>): Data {
    return submitted(this.actor, event, form, data.object);
  }

  protected override async _processSubmitData(...args: Parameters<Base["_processSubmitData"]>): Promise<void> {
    await this.typing.save(args[0]?.target, () => super._processSubmitData(...args));
  }

  protected override async _onDropActor(event: DragEvent, creature: Actor): Promise<null> {
    if (this.isEditable) await attempt(() => adopt(this.actor, creature, this.itemOf(event.target as HTMLElement)));
    return null;
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (rulesetOf(item) !== rulesetOf(this.actor)) {
      warn(t("Notice.OtherRuleset", { name: item.name }));
      return null;
    }
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    if (!this.isEditable || !(await mayAdd(this.actor, item))) return null;
    if (carriedOf(item)) return dropGear(this.actor, item);
    if (gradesOf(storedSource(item)).length < 2) return super._onDropItem(event, item);
    return (await import("#features/builder/adding.ts")).addAtChosenGrade(this.actor, item);
  }
}
