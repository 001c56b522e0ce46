import { ItemModel } from "../data/item.ts";
import { keepFocus } from "../focus.ts";
import { fieldViews } from "../forms/field.ts";
import { itemFields } from "../forms/schema.ts";
import { storedAt, write } from "../foundry/documents.ts";
import { rulesetOf } from "../ruleset.ts";
import { SYSTEM_ID, templatePath, type Data } from "../system.ts";
import { enrich, loadPartials } from "../templates.ts";
import { typeLabel } from "../text.ts";
import { accepts, submitted } from "./editing.ts";
import { effectList, onEffectAction } from "./effects.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.sheets.ItemSheetV2;

/** The sheet of every item, drawn from its schema. */
export class FacanhaItemSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "fc-sheet"],
    position: { width: 500, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { run: FacanhaItemSheet.run },
  };

  static override PARTS = { sheet: { template: templatePath("core/item-sheet"), scrollable: [""] } };

  private restoreFocus?: () => void;

  override get title(): string {
    return this.item.name;
  }

  private static async run(this: FacanhaItemSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    const { run, path = "", index } = dataset;
    if (run === "effect") return onEffectAction(this.item, dataset);
    const rows = storedAt(this.item, path) as Data[];
    await write(this.item, { [path]: run === "addRow" ? [...rows, {}] : rows.toSpliced(Number(index), 1) });
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    await loadPartials();
    const { item, id, isEditable: editable } = this;
    const data = item.system instanceof ItemModel ? item.system : undefined;
    const { fields, lists } = itemFields(item);
    this.restoreFocus = keepFocus(this.element);
    return Object.assign(await super._prepareContext(options), {
      id,
      editable,
      name: item.name,
      img: item.img,
      kind: typeLabel("Item", item.type),
      tags: data?.tags,
      listsFirst: data?.listsFirst,
      controls: fieldViews(fields, id),
      lists: lists.map((list) => ({ ...list, rows: list.rows.map((row) => fieldViews(row, id)) })),
      editor: {
        name: "system.description",
        uuid: item.uuid,
        editable,
        value: data?.description,
        html: await enrich(data?.description ?? "", item),
      },
      effects: await effectList(item, id, editable),
    });
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.restoreFocus?.();
    this.element.classList.add(`fc-${rulesetOf(this.item)?.id}`);
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    if (accepts(this.item, args[1].target)) super._onChangeForm(...args);
  }

  protected override _processFormData(...[event, form, data]: Parameters<Base["_processFormData"]>): Data {
    return submitted(this.item, event, form, data.object);
  }
}
