import { SYSTEM_ID, templatePath, type Data } from "#engine/system.ts";
import { lazy } from "#host/lazy.ts";
import { attempt } from "#host/notices.ts";
import { changeCount } from "#ui/cards/redraw.ts";
import { accepts, submitted } from "#ui/sheets/editing.ts";
import { Slots } from "#ui/sheets/slots.ts";
import { Typing } from "#ui/sheets/typing.ts";
import type { Page } from "./page.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.sheets.ItemSheetV2;

const openPage = lazy(() => import("./page.ts"), "openPage");

/** The frame of a prepared thing's sheet, which Foundry needs at start-up. What it shows and does is its `Page`. */
export class PreparedSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "fc-sheet", "fc-prepared"],
    position: { width: 560, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { run: PreparedSheet.run },
  };

  static override PARTS = { sheet: { template: templatePath("core/prepared-sheet") } };

  private page?: Page;
  /** The count of changes as the document was last read. */
  private readAt = 0;
  private readonly typing = new Typing(() => this.render());
  private readonly slots = new Slots();

  override get title(): string {
    return this.item.name;
  }

  private static async run(this: PreparedSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
    await attempt(() => this.page?.click(event, target));
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    this.page ??= await openPage(this, this.typing);
    this.readAt = changeCount();
    const context = await this.page.context();
    return Object.assign(await super._prepareContext(options), context);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (result.sheet) this.slots.fill(result.sheet, this.page?.blocks ?? [], false);
    if (this.typing.redraw(result.sheet, content)) return;
    this.slots.forget();
    super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Only from now on is the sheet told of changes, and one may have come while its templates loaded.
    if (this.readAt !== changeCount()) void this.render();
    this.typing.listen(this.element);
    this.page?.listen(this.element);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.page?.drawn(this.element);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    this.typing.commit(this.item);
    this.page?.close();
    this.page = undefined;
    await super._preClose(...args);
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const { target } = args[1];
    if (!this.page?.rules?.owns(target) && accepts(this.item, target)) super._onChangeForm(...args);
  }

  protected override _processFormData(...[event, form, data]: Parameters<Base["_processFormData"]>): Data {
    return submitted(this.item, event, form, data.object);
  }

  protected override async _processSubmitData(...args: Parameters<Base["_processSubmitData"]>): Promise<void> {
    await this.typing.save(args[0]?.target, () => super._processSubmitData(...args));
  }
}
