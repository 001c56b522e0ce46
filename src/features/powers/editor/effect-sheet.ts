import { effectName } from "#host/conditions.ts";
import { Typing } from "#ui/sheets/typing.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { summaryOf } from "../summary.ts";
import { RuleEditor } from "./editor.ts";
import { rulesetFor } from "./store.ts";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.DocumentSheetV2<ActiveEffect>;

/** The rules of an Active Effect, in a window of their own. */
// eslint-disable-next-line @typescript-eslint/ban-ts-comment -- which class is the first depends on the order of the files.
// @ts-ignore TS2321: the compiler runs out of stack on the first class over this mixin. Its members stay checked.
class EffectRulesSheet extends HandlebarsApplicationMixin(DocumentSheetV2<ActiveEffect>) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "fc-sheet"],
    position: { width: 500, height: 460 },
    window: { resizable: true },
    sheetConfig: false,
  };

  static override PARTS = { sheet: { template: templatePath("core/effect-rules") } };

  private readonly typing = new Typing(() => this.render());
  private readonly ruleset = rulesetFor(this.document);
  private readonly rules = this.ruleset && new RuleEditor(this.document, this.ruleset, this, this.typing);

  override get title(): string {
    return t("RuleEditor.Of", { name: effectName(this.document) });
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    const { statuses, parent } = this.document;
    const fixed = [...statuses].flatMap((status) => this.ruleset?.game.vocabulary.grammar.statusRules?.[status] ?? []);
    return Object.assign(await super._prepareContext(options), {
      fixed: parent && summaryOf(parent, fixed),
      rules: await this.rules?.html(),
    });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (!this.typing.redraw(result.sheet, content)) super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.typing.listen(this.element);
    this.rules?.listen(this.element);
    this.element.classList.add(`fc-${this.ruleset?.id}`);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.rules?.drawn(this.element);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    this.typing.commit(this.document);
    this.rules?.closing();
    await super._preClose(...args);
  }
}

export async function openEffectRules(effect: ActiveEffect): Promise<void> {
  const open = Object.values(effect.apps).find((app) => app instanceof EffectRulesSheet);
  await (open ?? new EffectRulesSheet({ document: effect })).render({ force: true });
}
