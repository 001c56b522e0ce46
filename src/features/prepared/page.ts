/** What a prepared thing's sheet shows and does. It loads when the first one opens. */
import { RuleEditor } from "#features/powers/editor/editor.ts";
import { attempt, inform, Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { editorOf, loadPartials, render } from "#host/templates.ts";
import { t, typeLabel } from "#host/text.ts";
import { debounced } from "#host/work.ts";
import { drawLaterOr, drawOr } from "#ui/faults.ts";
import { fieldViews, type Field } from "#ui/forms/field.ts";
import { slot } from "#ui/sheets/slots.ts";
import type { Typing } from "#ui/sheets/typing.ts";
import { kindOf, type PreparedKind, type PreparedModel, type PreparedSection, type PreparedView } from "./kind.ts";
import { linkTo } from "./link.ts";
import { startPrepared } from "./start.ts";

interface Sheet {
  item: Item;
  id: string;
  isEditable: boolean;
  rendered: boolean;
  render(): unknown;
}

/** For a section: a titled block of fields, such as `schemaField` makes. */
export const fieldsBlock = (view: PreparedView, title: string, fields: Field[]): Promise<string> =>
  render("core/block", { title, fields: fieldViews(fields, view.id) });

/** One opening of a sheet. */
export class Page {
  /** The HTML of each slot, as last drawn. */
  blocks: string[] = [];
  readonly rules?: RuleEditor;
  private readonly closing = new AbortController();
  private readonly redraw = debounced(() => this.sheet.rendered && this.sheet.render(), 30);

  constructor(
    private readonly sheet: Sheet,
    private readonly typing: Typing,
    private readonly kind: PreparedKind,
    private readonly sections: PreparedSection[],
  ) {
    if (this.data.rules) this.rules = new RuleEditor(sheet.item, this.view.ruleset, sheet, typing);
  }

  private get data(): PreparedModel {
    // The double cast: the League's types know only the models declared to them at compile time.
    return this.sheet.item.system as unknown as PreparedModel;
  }

  private get view(): PreparedView {
    const { item, id, isEditable: editable } = this.sheet;
    const ruleset = rulesetOf(item);
    if (!ruleset) throw new Error(`${item.type} is of no game`);
    return { item, ruleset, id, editable, redraw: this.redraw, closed: this.closing.signal };
  }

  async context(): Promise<object> {
    await loadPartials();
    const { view, kind, data } = this;
    const { item, editable } = view;
    const readable = item.testUserPermission(game.user, "OBSERVER");
    this.blocks = readable ? await this.drawBlocks(view) : [];
    const tags = drawOr(
      () => data.tags,
      () => [t("Fault.Part")],
    );
    return {
      editable,
      name: item.name,
      img: item.img,
      kind: typeLabel("Item", item.type),
      tags: readable ? tags : [],
      start: game.user.isGM && { icon: kind.icon, text: t(kind.startLabel) },
      blocks: this.blocks.slice(0, -1).map((_html, index) => slot(index)),
      notes: readable && (editable || data.description) && slot(this.blocks.length - 1),
    };
  }

  /** The sections, the rules, and last the notes. */
  private drawBlocks(view: PreparedView): Promise<string[]> {
    const fault = (): string => `<p class="fc-note fc-warning">${t("Fault.Part")}</p>`;
    return Promise.all([
      ...this.sections.map((section) => drawLaterOr(() => section.render(view), fault)),
      drawLaterOr(() => this.rules?.html() ?? "", fault),
      editorOf(view.item, "system.description", this.data.description, view.editable),
    ]);
  }

  async click(event: PointerEvent, { dataset }: HTMLElement): Promise<unknown> {
    const { view, typing } = this;
    const { run = "" } = dataset;
    const forReaders = "reader" in dataset;
    if (forReaders ? event.detail > 1 : !view.editable) return;
    const data = { ...dataset };
    // The click may be what committed a field.
    await typing.stored;
    if (run === "start") return startPrepared(view.item, { event });
    if (run === "copyLink") {
      await game.clipboard.copyPlainText(linkTo(view.item));
      return inform(t("Prepared.Link.Copied"));
    }
    const action = this.sections.find(({ actions }) => actions?.[run])?.actions?.[run];
    // An edit reads what the last one left, however quick the clicks.
    const act = (): unknown => action?.({ ...view, data, event });
    return forReaders ? act() : typing.inTurn(act);
  }

  private async drop(uuid: unknown, zone: string): Promise<void> {
    const { view } = this;
    // The cast: the League's types want a UUID that is known at compile time.
    const dropped: unknown = await foundry.utils.fromUuid(uuid as never);
    if (!(dropped instanceof foundry.documents.Actor || dropped instanceof foundry.documents.Item)) return;
    const { name } = dropped;
    if (!view.editable) throw new Refusal("Prepared.Locked");
    if (rulesetOf(dropped) !== view.ruleset) throw new Refusal("Notice.OtherRuleset", { name });
    for (const section of this.sections) if (await section.drop?.(view, dropped, zone)) return;
    throw new Refusal("Prepared.NoPlace", { name });
  }

  /** For the sheet's first render. */
  listen(frame: HTMLElement): void {
    this.rules?.listen(frame);
    frame.classList.add(`fc-${this.view.ruleset.id}`);
    frame.addEventListener("dragover", (event) => event.preventDefault());
    frame.addEventListener("drop", (event) => {
      const target = event.target as HTMLElement;
      // An open editor makes a link of what is dropped on it.
      if (target.closest("prose-mirror.active")) return;
      event.preventDefault();
      event.stopPropagation();
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
      const zone = target.closest<HTMLElement>("[data-drop]")?.dataset.drop ?? "";
      if (typeof uuid === "string") void attempt(() => this.typing.inTurn(() => this.drop(uuid, zone)));
    });
    for (const hook of new Set(this.sections.flatMap(({ watches }) => watches ?? []))) {
      // The casts: the hooks are named at run time.
      Hooks.on(hook as never, this.redraw as never);
      this.closing.signal.addEventListener("abort", () => Hooks.off(hook as never, this.redraw as never));
    }
  }

  /** For each of the sheet's renders. */
  drawn(frame: HTMLElement): void {
    // Foundry disables every control of a sheet that the user cannot edit.
    for (const button of frame.querySelectorAll("[data-reader]")) button.removeAttribute("disabled");
    this.rules?.drawn(frame);
  }

  close(): void {
    this.rules?.closing();
    this.closing.abort();
  }
}

export async function openPage(sheet: Sheet, typing: Typing): Promise<Page> {
  const kind = kindOf(sheet.item);
  if (!kind) throw new Error(`${sheet.item.type} is no prepared thing`);
  return new Page(sheet, typing, kind, await kind.sections());
}
