import { ItemModel } from "#host/data/item.ts";
import { fieldViews } from "#ui/forms/field.ts";
import { itemFields } from "#ui/forms/schema.ts";
import { storedAt, write } from "#host/foundry/documents.ts";
import { canShow } from "#host/foundry/documents.ts";
import { showItem } from "#features/items/card.ts";
import { mayChange } from "#features/items/objections.ts";
import { attempt } from "#host/notices.ts";
import type { RuleEditor } from "#features/powers/editor/editor.ts";
import { draftNotice } from "#features/powers/draft-views.ts";
import { acceptDraft, discardDraft, isOnlyText } from "#features/powers/drafts.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID, templatePath, type Data } from "#engine/system.ts";
import { editorOf, loadPartials } from "#host/templates.ts";
import { t, typeLabel } from "#host/text.ts";
import { accepts, submitted } from "#ui/sheets/editing.ts";
import { effectList, onEffectAction } from "./effects.ts";
import { changeCount } from "#ui/cards/redraw.ts";
import { slot, Slots } from "#ui/sheets/slots.ts";
import { Typing } from "#ui/sheets/typing.ts";
import { drawLaterOr, drawOr } from "#ui/faults.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.sheets.ItemSheetV2;

/** The sheet of every item, drawn from its schema. */
export class FacanhaItemSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "fc-sheet"],
    position: { width: 500, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { run: FacanhaItemSheet.run, show: FacanhaItemSheet.show },
  };

  static override PARTS = { sheet: { template: templatePath("core/item-sheet") } };

  /** The count of changes as the document was last read. */
  private readAt = 0;
  private readonly typing = new Typing(() => this.render());
  private readonly ruleset = rulesetOf(this.item);
  private rules?: RuleEditor;
  /** The editor goes in a slot, which is parsed apart: in the part itself it would have consumed its markup already. */
  private readonly slots = new Slots();
  private editor = "";

  override get title(): string {
    return this.item.name;
  }

  private static async run(this: FacanhaItemSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    const { run, path = "", index } = dataset;
    if (run === "effect") return onEffectAction(this.item, dataset);
    if (run === "acceptDraft" || run === "discardDraft")
      return void (await attempt(() =>
        this.typing.inTurn<unknown>(() => (run === "acceptDraft" ? acceptDraft : discardDraft)(this.item)),
      ));
    await this.typing.inTurn(() => {
      const rows = storedAt(this.item, path) as Data[];
      return write(this.item, { [path]: run === "addRow" ? [...rows, {}] : rows.toSpliced(Number(index), 1) });
    });
  }

  private static async show(this: FacanhaItemSheet, event: PointerEvent): Promise<void> {
    await this.typing.stored;
    if (event.detail < 2) await attempt(() => showItem(this.item));
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    await loadPartials();
    this.readAt = changeCount();
    const { item, id, isEditable: editable } = this;
    const data = item.system instanceof ItemModel ? item.system : undefined;
    if (data?.rules && this.ruleset && !this.rules) {
      const { RuleEditor } = await import("#features/powers/editor/editor.ts");
      this.rules ??= new RuleEditor(item, this.ruleset, this, this.typing);
    }
    this.editor = await editorOf(item, "system.description", data?.description ?? "", editable);
    const { fields, lists } = itemFields(item);
    return Object.assign(await super._prepareContext(options), {
      id,
      editable,
      showable: canShow(item),
      name: item.name,
      img: item.img,
      kind: typeLabel("Item", item.type),
      tags: drawOr(
        () => data?.tags,
        () => [t("Fault.Part")],
      ),
      onlyText: isOnlyText(item),
      draft: draftNotice(item),
      listsFirst: data?.listsFirst,
      controls: fieldViews(fields, id),
      lists: lists.map((list) => ({ ...list, rows: list.rows.map((row) => fieldViews(row, id)) })),
      rules: await drawLaterOr(
        () => this.rules?.html(),
        () => `<p class="fc-note fc-warning">${t("Fault.Part")}</p>`,
      ),
      editor: slot(0),
      effects: await effectList(item, id, editable),
    });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (result.sheet) this.slots.fill(result.sheet, [this.editor], false);
    if (this.typing.redraw(result.sheet, content)) return;
    this.slots.forget();
    super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Only from now on is the sheet told of changes, and one may have come while its templates loaded.
    if (this.readAt !== changeCount()) void this.render();
    this.typing.listen(this.element);
    this.rules?.listen(this.element);
    this.element.classList.add(`fc-${this.ruleset?.id}`);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    // Foundry disables every control of a sheet that the user cannot edit.
    this.element.querySelector(".fc-page [data-action=show]")?.removeAttribute("disabled");
    this.rules?.drawn(this.element);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    this.typing.commit(this.item);
    this.rules?.closing();
    await super._preClose(...args);
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const { target } = args[1];
    if (!this.rules?.owns(target) && accepts(this.item, target)) super._onChangeForm(...args);
  }

  protected override _processFormData(...[event, form, data]: Parameters<Base["_processFormData"]>): Data {
    return submitted(this.item, event, form, data.object);
  }

  protected override async _processSubmitData(...args: Parameters<Base["_processSubmitData"]>): Promise<void> {
    const [event, , changes] = args;
    await this.typing.save(
      event?.target,
      () => super._processSubmitData(...args),
      mayChange(this.item, { ...changes }),
    );
  }
}
