import { characterOf } from "#host/data/character.ts";
import { bookmark } from "#ui/focus.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { Typing } from "#ui/sheets/typing.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { loadPartials } from "#host/templates.ts";
import type { Shelf } from "./shelf.ts";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.DocumentSheetV2<Actor>;

/** What the picker and the builder share: a second window on an actor, which follows its changes and may hold a shelf. */
// eslint-disable-next-line @typescript-eslint/ban-ts-comment -- which class is the first depends on the order of the files.
// @ts-ignore TS2321: the compiler runs out of stack on the first class over this mixin. Its members stay checked.
export abstract class ActorWindow extends HandlebarsApplicationMixin(DocumentSheetV2<Actor>) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: [SYSTEM_ID, "fc-sheet", "fc-workshop"],
    window: { resizable: true },
    sheetConfig: false,
    actions: { do: ActorWindow.do },
  };

  protected typing = new Typing(() => this.render());
  private goBack = bookmark();

  /** The shelf on screen, if any. */
  protected abstract get shelf(): Shelf | undefined;

  /** What the template draws. */
  protected abstract view(): Promise<object>;

  /** What a button with `data-action="do" data-do="<verb>"` does. Clicks run one at a time. */
  protected abstract act(verb: string, target: HTMLElement): unknown;

  /** A control that is not a shelf's has changed. */
  protected abstract changed(input: HTMLInputElement): unknown;

  /** Closes, and puts the keyboard back where it came from. */
  protected leave(): Promise<void> {
    return this.close().then(this.goBack);
  }

  private static async do(this: ActorWindow, event: PointerEvent, target: HTMLElement): Promise<void> {
    const { do: verb = "", repeats } = target.dataset;
    if (!this.isEditable || target.ariaDisabled === "true" || (event.detail > 1 && repeats === undefined)) return;
    if (verb === "more") return this.shelf?.more(this.element);
    // A redraw may turn the button into another before its turn comes.
    const pressed = target.cloneNode() as HTMLElement;
    await this.typing.inTurn(() => attempt(() => this.act(verb, pressed)));
  }

  protected override async _prepareContext(
    options: Parameters<Base["_prepareContext"]>[0],
  ): ReturnType<Base["_prepareContext"]> {
    await loadPartials();
    return Object.assign(await super._prepareContext(options), { id: this.id }, await this.view());
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (!this.typing.redraw(result.body, content)) super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    this.typing.listen(element);
    element.classList.add(`fc-${rulesetOf(this.document)?.id}`);
    element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.dataset.filter) void this.shelf?.filter(element, input);
    });
    element.addEventListener("toggle", ({ target }) => void this.shelf?.unfold(element, target as HTMLElement), true);
    // Foundry's own Escape does nothing while a form's control has the focus.
    element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") void this.leave();
      else if (!this.shelf?.key(element, event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  protected override _onChangeForm(...[, { target }]: Parameters<Base["_onChangeForm"]>): void {
    const input = target as HTMLInputElement;
    if (input.dataset.filter || !this.isEditable) return;
    void this.typing.save(input, () => attempt(() => this.changed(input)));
  }

  /** Nothing in these windows is a field of the actor. */
  protected override _prepareSubmitData(..._args: Parameters<Base["_prepareSubmitData"]>): object {
    return {};
  }

  protected override async _processSubmitData(): Promise<void> {}

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    this.typing.commit(this.document);
    await super._preClose(...args);
  }
}

/** A window's size, within the screen. */
export const fitting = (width: number, height: number): { width: number; height: number } => ({
  width: Math.min(width, window.innerWidth),
  height: Math.min(height, window.innerHeight),
});

/** A character that this user may change, or a refusal for anything else that a macro may bring. */
export function ownCharacter(given: unknown, { hero = false } = {}): { actor: Actor; ruleset: Ruleset } {
  const actor = given instanceof foundry.documents.Actor ? given : undefined;
  const ruleset = rulesetOf(actor);
  if (!actor || !ruleset) throw new Refusal("Builder.NoCharacter");
  if (hero && !characterOf(actor)?.isHero) throw new Refusal("Builder.NoHero");
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  return { actor, ruleset };
}
