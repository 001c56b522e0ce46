/** Drafts in a preview: each sentence beside the words that it came from, in the rule editor. */
import { RuleEditor } from "#features/powers/editor/editor.ts";
import { attempt } from "#host/notices.ts";
import { render } from "#host/templates.ts";
import { Typing } from "#ui/sheets/typing.ts";
import { unwrapped, type PastedPower } from "./power.ts";

/** The text in stretches, of which those that the draft came from are marked. */
function runsOf({ reading, draft, textStart }: PastedPower): { text: string; used: boolean }[] {
  const text = unwrapped(reading.details.text);
  const runs = [];
  let at = textStart;
  for (const { start, end } of draft.sources.filter((span) => span.end > textStart)) {
    if (end <= at) continue;
    runs.push(
      { text: text.slice(at, Math.max(at, start)), used: false },
      { text: text.slice(Math.max(at, start), end), used: true },
    );
    at = end;
  }
  return [...runs, { text: text.slice(at), used: false }];
}

let cards = 0;

/** It has an element of its own for good, on which its editor listens. */
class DraftCard {
  readonly element = Object.assign(document.createElement("article"), { className: "fc-draft" });
  private readonly typing = new Typing(() => attempt(this.changed));
  private readonly editor: RuleEditor;
  private readonly id: string;
  private drawings = 0;

  constructor(
    private readonly power: PastedPower,
    prefix: string,
    private readonly changed: () => unknown,
  ) {
    this.id = `${prefix}-draft-${++cards}`;
    this.editor = new RuleEditor(power.draft, power.ruleset, { id: this.id, isEditable: true }, this.typing);
    this.typing.listen(this.element);
    this.editor.listen(this.element);
    this.element.addEventListener("change", ({ target }) => {
      const box = target as HTMLInputElement;
      if (box.matches("[data-accept]")) void this.typing.save(box, () => (power.chosen.accept = box.checked));
    });
  }

  get stored(): Promise<unknown> {
    return this.typing.stored;
  }

  async draw(named: boolean): Promise<void> {
    const { power, id, element } = this;
    const drawing = ++this.drawings;
    const drafted = power.draft.rules.length > 0;
    const innerHTML = await render("core/paste-draft", {
      id,
      name: power.name,
      named,
      drafted,
      runs: runsOf(power),
      accepts: game.user.isGM,
      accepted: power.isAccepted,
      editor: await this.editor.html(),
    });
    if (drawing !== this.drawings) return;
    const fresh = Object.assign(document.createElement("div"), { className: "fc-page", innerHTML });
    element.ariaLabel = power.name;
    if (!this.typing.redraw(fresh, element)) element.replaceChildren(fresh);
    this.editor.drawn(element);
  }
}

export class DraftBoard {
  /** By draft, since a power that changes its type has a new one. */
  private readonly cards = new WeakMap<object, DraftCard>();
  private shown: DraftCard[] = [];

  /** `changed` draws the window again, and this with it. */
  constructor(
    private readonly prefix: string,
    private readonly changed: () => unknown,
  ) {}

  /** Resolves when every edit made so far is in its draft. */
  get stored(): Promise<unknown> {
    return Promise.all(this.shown.map(({ stored }) => stored));
  }

  /** With `named`, each card is headed by its power's name. */
  async draw(box: HTMLElement, powers: readonly PastedPower[], named: boolean): Promise<void> {
    const shown = [...new Set(powers)].map((power) => {
      const card = this.cards.get(power.draft) ?? new DraftCard(power, this.prefix, this.changed);
      this.cards.set(power.draft, card);
      return card;
    });
    // An element that is put back loses the focus within it.
    if (shown.length !== this.shown.length || shown.some((card, index) => card !== this.shown[index]))
      box.replaceChildren(...shown.map(({ element }) => element));
    this.shown = shown;
    await Promise.all(shown.map((card) => card.draw(named)));
  }
}
