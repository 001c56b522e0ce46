/** What the windows for pasting share. Each is drawn once, and only what follows from the text changes, so typing is never interrupted. */
import { SYSTEM_ID } from "#engine/system.ts";
import { attempt } from "#host/notices.ts";
import { rulesets, type Ruleset } from "#host/ruleset.ts";
import { textOfFiles } from "./files.ts";
import { DraftBoard } from "./powers/board.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Past this length, reading waits for a pause in the typing. */
const LONG = 20_000;
const PAUSE = 150;

export abstract class TextWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { tag: "form", classes: [SYSTEM_ID, "fc-sheet", "fc-paste"] };

  protected readonly board = new DraftBoard(this.id, () => this.draw());
  protected busy = false;
  private opened: Promise<void> = Promise.resolve();
  private lengthRead = 0;
  private openings = 0;
  private drawings = 0;
  private readonly drawn = new WeakMap<Element, string>();

  constructor() {
    super({
      position: { width: Math.min(960, window.innerWidth), height: Math.min(760, window.innerHeight) },
      window: { resizable: true },
      form: { handler: async () => this.submitOnce(), submitOnChange: false, closeOnSubmit: false },
    });
  }

  /** Reads the text anew, and draws it unless it is no longer current by then. */
  protected abstract read(text: string, isCurrent: () => boolean): Promise<void>;
  protected abstract draw(): Promise<void>;
  /** A field changed, other than the text, the files and a draft's. */
  protected abstract changed(input: HTMLInputElement): Promise<void>;
  protected abstract clicked(target: Element): unknown;
  /** Gives whether all is done, so that the window may close. */
  protected abstract store(): Promise<boolean>;
  /** Runs once the window has closed with all done. */
  protected abstract finished(): void;

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("input", ({ target }) => void attempt(() => this.onInput(target as HTMLInputElement)));
    element.addEventListener("click", ({ target }) => {
      if ((target as Element).closest(".fc-choose-files")) this.part("[type=file]").click();
      else void attempt(() => this.clicked(target as Element));
    });
    element.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      void attempt(() => this.takeFiles(files));
    });
  }

  protected override async _onRender(): Promise<void> {
    this.part("textarea").focus();
    await this.open();
  }

  protected part<E extends HTMLElement = HTMLInputElement>(selector: string): E {
    return this.element.querySelector(selector) as E;
  }

  protected get text(): string {
    return this.part("textarea").value;
  }

  /** A paste changes the length by much, and is read at once. */
  private get isTyping(): boolean {
    const { length } = this.text;
    return length > LONG && Math.abs(length - this.lengthRead) < LONG;
  }

  private async takeFiles(files: File[]): Promise<void> {
    if (this.busy || !files.length) return;
    this.part("textarea").value = await textOfFiles(files);
    this.part("[type=file]").value = "";
    await this.open();
  }

  private async onInput(input: HTMLInputElement): Promise<void> {
    if (input.files) await this.takeFiles([...input.files]);
    else if (input.name === "text") await this.open(this.isTyping);
    else if (!input.closest(".fc-draft")) await this.changed(input);
  }

  protected open(pause = false): Promise<void> {
    const opening = ++this.openings;
    const { text } = this;
    this.lengthRead = text.length;
    const isCurrent = (): boolean => opening === this.openings && Boolean(this.element?.isConnected);
    this.part("[type=submit]").disabled = true;
    const read = async (): Promise<void> => {
      if (pause) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (opening === this.openings) await this.read(text, isCurrent);
    };
    return (this.opened = read());
  }

  /** Begins a drawing, and gives a way to ask whether it is still the newest. */
  protected beginDrawing(): () => boolean {
    const drawing = ++this.drawings;
    return () => drawing === this.drawings && Boolean(this.element?.isConnected);
  }

  /** Replaces a part's HTML if it differs, keeping its scroll and the focus within it. */
  protected fill(selector: string, html: string): void {
    const box = this.part(selector);
    if (this.drawn.get(box) === html) return;
    const focused = box.querySelector(":focus")?.id;
    const scrolled = box.querySelector(".fc-scroll")?.scrollTop ?? 0;
    this.drawn.set(box, (box.innerHTML = html));
    box.querySelector(".fc-scroll")?.scrollTo({ top: scrolled });
    if (focused) box.querySelector<HTMLElement>(`[id="${focused}"]`)?.focus();
  }

  /** `shown` is the place in the list of the entry that is in the preview. */
  protected drawFrame(ruleset: Ruleset | undefined, shown: number, label: string, count: number): void {
    const { element } = this;
    for (const one of rulesets) element.classList.toggle(`fc-${one.id}`, one === ruleset);
    for (const button of element.querySelectorAll<HTMLElement>("[data-show]"))
      button.ariaCurrent = Number(button.dataset.show) === shown ? "true" : null;
    this.part("[type=submit] span").textContent = label;
    this.part("[type=submit]").disabled = !count || this.busy;
  }

  /** Shows the bar while some work runs. The work reports how many are done, and is told whether to go on. */
  protected async withProgress(
    max: number,
    work: (progress: (done: number) => boolean) => Promise<void>,
  ): Promise<void> {
    const bar = this.part<HTMLProgressElement>("progress");
    Object.assign(bar, { hidden: false, max, value: 0 });
    try {
      await work((done) => {
        bar.value = done;
        return bar.isConnected;
      });
    } finally {
      bar.hidden = true;
    }
  }

  private async submitOnce(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await Promise.all([this.opened, this.board.stored]);
    const page = this.part(".fc-page");
    page.inert = this.part("[type=submit]").disabled = true;
    const done = await attempt(() => this.store()).finally(() => {
      this.busy = page.inert = false;
    });
    if (!done) return this.draw();
    this.busy = true;
    await this.close({ animate: false });
    this.finished();
  }
}
