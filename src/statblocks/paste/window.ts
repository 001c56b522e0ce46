import { optionsOf, chipsField, fieldViews } from "#ui/forms/field.ts";
import { Values } from "#ui/forms/values.ts";
import { openSheet } from "#host/foundry/documents.ts";
import { attempt, inform } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { loadPartials } from "#host/templates.ts";
import { t, plural } from "#host/text.ts";
import { RANGE_CHOICES } from "../text/field.ts";
import type { Span } from "../text/page.ts";
import { openBatch, type Choices, type Creature } from "./batch.ts";
import { createFolder, storeMany, actorsOf, storeOne } from "./create.ts";
import { KINDS } from "./creature.ts";
import { textOfFiles } from "./files.ts";
import { isFilled } from "./into.ts";
import { listHtml } from "./list.ts";
import { pickedIn, markedHtml } from "./marked.ts";
import { previewHtml } from "./preview.ts";
import { FIX, drawQuestions } from "./questions.ts";
import type { Games } from "./read.ts";
import { reasonOf } from "./reasons.ts";
import { trackWork, waitForUser } from "#host/work.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Past this length, reading waits for a pause in the typing. */
const LONG = 20_000;
const PAUSE = 150;

interface Opening {
  text: string;
  choices: Choices;
  games: Games;
  into?: Actor;
  folder?: string;
  /** Is told once, as the window closes, of all that was made. */
  resolve(made: Actor[]): void;
}

/** Paste, check, create. It is drawn once; only what follows from the text changes, so typing is never interrupted. */
class PasteWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { tag: "form", classes: [SYSTEM_ID, "fc-sheet", "fc-paste"] };
  static override PARTS = { body: { template: templatePath("core/paste") } };

  private creatures: Creature[] = [];
  private current?: Creature;
  private picked?: Span;
  private opened: Promise<void> = Promise.resolve();
  private openings = 0;
  private drawings = 0;
  private busy = false;
  private folder?: string | null;
  private readonly made = new Set<Actor>();
  private readonly drawn = new WeakMap<Element, string>();

  constructor(private readonly opening: Opening) {
    super({
      position: { width: Math.min(960, window.innerWidth), height: Math.min(760, window.innerHeight) },
      window: { resizable: true },
      form: { handler: async () => this.store(), submitOnChange: false, closeOnSubmit: false },
    });
  }

  override get title(): string {
    const { into } = this.opening;
    return into ? t("Paste.Into.title", { name: into.name }) : t("Paste.Title");
  }

  /** Whether the button creates all that are ticked. */
  private get isMany(): boolean {
    return this.creatures.length > 1 && !this.opening.into;
  }

  private get ticked(): Creature[] {
    return this.creatures.filter(({ ticked, isReady }) => ticked && isReady);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const { text, choices, into, folder } = this.opening;
    const { ruleset = "", kind = game.user.isGM ? "npc" : "hero", ranges = "" } = choices;
    const games = [
      { value: "", label: t("Paste.Detect") },
      ...optionsOf(
        rulesets.map(({ id }) => id),
        "Ruleset",
      ),
    ];
    const fields = [
      chipsField("ruleset", "Paste.Ruleset", ruleset, games, { wide: false }),
      chipsField("kind", "Paste.Kind.label", kind, optionsOf(KINDS, "Paste.Kind"), { wide: false }),
    ];
    const range = chipsField("ranges", "Paste.Ranges.label", ranges, optionsOf(RANGE_CHOICES, "Paste.Ranges"));
    return {
      ...{ id: this.id, text, folder: folder ?? t("Paste.Many.folder") },
      fields: into ? [] : fieldViews(fields, this.id),
      ranges: fieldViews([range], this.id),
      replaces: into && isFilled(into) && t("Paste.Into.replaces", { name: into.name }),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("input", ({ target }) => void attempt(() => this.onInput(target as HTMLInputElement)));
    element.addEventListener("click", ({ target }) => this.onClick(target as Element));
    element.addEventListener("keydown", (event) => {
      const target = event.target as Element;
      if (!target.matches("[data-start]") || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      this.onClick(target);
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

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.opening.resolve([...this.made]);
  }

  private part<E extends HTMLElement = HTMLInputElement>(selector: string): E {
    return this.element.querySelector(selector) as E;
  }

  private async takeFiles(files: File[]): Promise<void> {
    if (this.busy || !files.length) return;
    this.part("textarea").value = await textOfFiles(files);
    this.part("[type=file]").value = "";
    await this.open();
  }

  private async onInput({ name, value, checked, files }: HTMLInputElement): Promise<void> {
    const { choices } = this.opening;
    if (files) return this.takeFiles([...files]);
    if (name === "ruleset" || name === "kind" || name === "ranges") choices[name] = value;
    if (name === "text" || name === "ruleset") return this.open(this.part("textarea").value.length > LONG);
    if (name.startsWith(FIX) && this.current) this.current.corrections[name.slice(FIX.length)] = value;
    this.creatures.forEach((creature, index) => {
      if (name === "all" || (name === "tick" && value === String(index))) creature.ticked = checked;
    });
    await this.draw();
  }

  private onClick(target: Element): void {
    const { current, picked } = this;
    const { show, role } = target.closest<HTMLElement>("button")?.dataset ?? {};
    const box = target.closest<HTMLElement>(".fc-marked");
    if (target.closest(".fc-choose-files")) return this.part("[type=file]").click();
    if (show) return void this.show(this.creatures[Number(show)]);
    if (role !== undefined && picked) {
      current?.assign(picked, role);
      this.picked = undefined;
      void this.show(current, `[data-start="${picked.start}"]`);
    } else if (box) {
      this.picked = pickedIn(box, target, current?.result.account?.text ?? "");
      void this.draw(this.picked && "[data-role]");
    }
  }

  /** Reads the text anew. Corrections belong to one creature, so they go. */
  private open(pause = false): Promise<void> {
    const opening = ++this.openings;
    const { choices, games } = this.opening;
    const text = this.part("textarea").value;
    this.part("[type=submit]").disabled = true;
    const read = async (): Promise<void> => {
      if (pause) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (opening !== this.openings) return;
      const { creatures, damaged } = await openBatch(text, choices, games);
      if (opening !== this.openings || !this.element?.isConnected) return;
      this.creatures = creatures;
      this.part(".fc-damaged").hidden = !damaged;
      await this.show(creatures[0]);
    };
    return (this.opened = read());
  }

  private show(creature: Creature | undefined, focus?: string): Promise<void> {
    [this.current, this.picked] = [creature, undefined];
    this.part(".fc-fixes").replaceChildren();
    this.part(`[name="${FIX}name"]`).value = creature?.corrections.name ?? "";
    return this.draw(focus);
  }

  /** Replaces a part's HTML if it differs, keeping its scroll and the focus within it. */
  private fill(selector: string, html: string): void {
    const box = this.part(selector);
    if (this.drawn.get(box) === html) return;
    const focused = box.querySelector(":focus")?.id;
    const scrolled = box.querySelector(".fc-scroll")?.scrollTop ?? 0;
    this.drawn.set(box, (box.innerHTML = html));
    box.querySelector(".fc-scroll")?.scrollTo({ top: scrolled });
    if (focused) box.querySelector<HTMLElement>(`[id="${focused}"]`)?.focus();
  }

  private async draw(focus?: string): Promise<void> {
    const { current, creatures, opening } = this;
    const drawing = ++this.drawings;
    const isCurrent = (): boolean => drawing === this.drawings && Boolean(this.element?.isConnected);
    if (!current || !isCurrent()) return;
    const result = current.settled;
    const [preview, marked, list] = await Promise.all([
      previewHtml(result),
      markedHtml(current, this.picked),
      listHtml(creatures, !opening.into, this.id),
      drawQuestions(this.part(".fc-fixes"), current, this.id, isCurrent),
    ]);
    if (!isCurrent()) return;
    this.fill(".fc-proof", preview);
    this.fill(".fc-reading", marked);
    this.fill(".fc-bestiary", list);
    this.drawState(current);
    if (focus) this.part(focus)?.focus();
  }

  private drawState(current: Creature): void {
    const { doubts, data, ruleset } = current.result;
    const { creatures, isMany, element } = this;
    for (const input of element.querySelectorAll<HTMLInputElement>(`[type=text][name^="${FIX}"]`))
      input.ariaInvalid = doubts.some(({ field }) => FIX + field === input.name) ? "true" : null;
    for (const button of element.querySelectorAll<HTMLElement>("[data-show]"))
      button.ariaCurrent = creatures[Number(button.dataset.show)] === current ? "true" : null;
    const reasons = this.part("textarea").value ? doubts.map((doubt) => t(...reasonOf(doubt))) : [];
    this.part(".fc-problem").textContent = reasons.join("\n");
    this.part(`[name="${FIX}name"]`).placeholder = data?.name ?? "";
    this.part(".fc-ranges").hidden = !creatures.some(({ hasRanges }) => hasRanges);
    this.part(".fc-folder").hidden = !isMany || !game.user.isGM || this.folder !== undefined;
    const count = isMany ? this.ticked.length : Number(current.isReady);
    const label = isMany
      ? plural("Paste.Many.create", count)
      : t(this.opening.into ? "Paste.Into.submit" : "Paste.Create");
    this.part("[type=submit] span").textContent = label;
    this.part("[type=submit]").disabled = !count || this.busy;
    if (data) new Values(element, "").set("kind", data.type.replace(`${ruleset?.id}-`, ""));
    for (const one of rulesets) element.classList.toggle(`fc-${one.id}`, one === ruleset);
    element.classList.toggle("fc-read", Boolean(data) || creatures.length > 1);
  }

  /** Gives whether all is done. A creature that still has a doubt keeps the window open. */
  private async storeTicked(): Promise<boolean> {
    const { ticked, creatures } = this;
    if (!ticked.length) return false;
    const bar = this.part<HTMLProgressElement>("progress");
    Object.assign(bar, { hidden: false, max: ticked.length, value: 0 });
    this.folder ??= await createFolder(this.part("[name=folder]").value.trim());
    await storeMany(ticked, this.folder, (done) => {
      bar.value = done;
      for (const actor of actorsOf(ticked)) this.made.add(actor);
      return bar.isConnected;
    });
    bar.hidden = true;
    inform(plural("Paste.Many.done", actorsOf(ticked).length));
    return creatures.every(({ isMade, isReady, made }) => isMade || (isReady && !made));
  }

  private async storeCurrent(): Promise<boolean> {
    const actor = this.current && (await storeOne(this.current, this.opening.into));
    if (actor) this.made.add(actor);
    return Boolean(actor);
  }

  private async store(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await this.opened;
    const { isMany } = this;
    const page = this.part(".fc-page");
    page.inert = this.part("[type=submit]").disabled = true;
    const done = await attempt(() => (isMany ? this.storeTicked() : this.storeCurrent())).finally(() => {
      this.busy = page.inert = false;
    });
    if (!done) return this.draw();
    this.busy = true;
    await this.close({ animate: false });
    if (!isMany && !this.opening.into) openSheet([...this.made].at(-1));
  }
}

/** Resolves to what was made, once the window closes. */
export const openWindow = (opening: Omit<Opening, "resolve">): Promise<Actor[]> =>
  waitForUser(
    new Promise((resolve, reject) => {
      trackWork(new PasteWindow({ ...opening, resolve }).render({ force: true })).catch(reject);
    }),
  );
