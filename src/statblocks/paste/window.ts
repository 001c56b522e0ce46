import { optionsOf, chipsField, fieldViews } from "#ui/forms/field.ts";
import { Values } from "#ui/forms/values.ts";
import { openSheet } from "#host/foundry/documents.ts";
import { attempt, inform } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { templatePath } from "#engine/system.ts";
import { loadPartials } from "#host/templates.ts";
import { t, plural } from "#host/text.ts";
import { RANGE_CHOICES } from "../text/field.ts";
import type { Span } from "../text/page.ts";
import { openBatch, type Choices, type Creature } from "./batch.ts";
import { createFolder, storeMany, actorsOf, storeOne } from "./create.ts";
import { KINDS } from "./creature.ts";
import { isFilled } from "./into.ts";
import { listHtml } from "./list.ts";
import { pickedIn, markedHtml } from "./marked.ts";
import { previewHtml } from "./preview.ts";
import { FIX, drawQuestions } from "./questions.ts";
import type { Games } from "./read.ts";
import { readPowers } from "./powers/read.ts";
import { TextWindow } from "./text-window.ts";
import { pastePowers } from "./powers/start.ts";
import { reasonOf } from "./reasons.ts";
import { trackWork, waitForUser } from "#host/work.ts";

/** A power's text may name a few ratings, while a creature's has most of them. */
function countPowers(text: string, ruleset: string | undefined, creature: Creature | undefined): number {
  const { data, doubts = [] } = creature?.result ?? {};
  if (data && doubts.filter(({ code }) => code === "missing").length < 2) return 0;
  return readPowers(text, ruleset, {}).powers.length;
}

interface Opening {
  text: string;
  choices: Choices;
  games: Games;
  into?: Actor;
  folder?: string;
  /** Is told once, as the window closes, of all that was made. */
  resolve(made: Actor[]): void;
}

/** Paste a creature or a bestiary, check, create. */
class PasteWindow extends TextWindow {
  static override PARTS = { body: { template: templatePath("core/paste") } };

  private creatures: Creature[] = [];
  private current?: Creature;
  private picked?: Span;
  /** How many powers the text has, if it has no creature. */
  private powersFound = 0;
  private folder?: string | null;
  private readonly made = new Set<Actor>();

  constructor(private readonly opening: Opening) {
    super();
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
      ...{ id: this.id, text, accept: choices.accept, folder: folder ?? t("Paste.Many.folder") },
      fields: into ? [] : fieldViews(fields, this.id),
      ranges: fieldViews([range], this.id),
      replaces: into && isFilled(into) && t("Paste.Into.replaces", { name: into.name }),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    this.element.addEventListener("keydown", (event) => {
      const target = event.target as Element;
      if (!target.matches("[data-start]") || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      void attempt(() => this.clicked(target));
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.opening.resolve([...this.made]);
  }

  protected changed({ name, value, checked }: HTMLInputElement): Promise<void> {
    const { choices } = this.opening;
    if (name === "ruleset" || name === "kind" || name === "ranges") choices[name] = value;
    if (name === "ruleset") return this.open();
    if (name === "accept") choices.accept = checked;
    if (name.startsWith(FIX) && this.current) this.current.corrections[name.slice(FIX.length)] = value;
    this.creatures.forEach((creature, index) => {
      if (name === "all" || (name === "tick" && value === String(index))) creature.ticked = checked;
      if (name === "accept") creature.drafts.forgetAcceptance();
    });
    return this.draw();
  }

  protected clicked(target: Element): unknown {
    const { current, picked } = this;
    const { show, role } = target.closest<HTMLElement>("button")?.dataset ?? {};
    const box = target.closest<HTMLElement>(".fc-marked");
    if (target.closest(".fc-as-powers")) return this.pasteAsPowers();
    if (show) return this.show(this.creatures[Number(show)]);
    if (role !== undefined && picked) {
      current?.assign(picked, role);
      return this.show(current, `[data-start="${picked.start}"]`);
    }
    if (!box) return undefined;
    this.picked = pickedIn(box, target, current?.result.account?.text ?? "");
    return this.draw(this.picked && "[data-role]");
  }

  private async pasteAsPowers(): Promise<unknown> {
    const { text, opening } = this;
    await this.close({ animate: false });
    return pastePowers(text, { into: opening.into, ruleset: opening.choices.ruleset || undefined });
  }

  /** Corrections belong to one creature, so they go. */
  protected async read(text: string, isCurrent: () => boolean): Promise<void> {
    const { choices, games } = this.opening;
    const { creatures, damaged } = await openBatch(text, choices, games);
    if (!isCurrent()) return;
    this.creatures = creatures;
    this.powersFound =
      creatures.length > 1 || creatures[0]?.isReady ? 0 : countPowers(text, choices.ruleset, creatures[0]);
    this.part(".fc-damaged").hidden = !damaged;
    await this.show(creatures[0]);
  }

  private show(creature: Creature | undefined, focus?: string): Promise<void> {
    [this.current, this.picked] = [creature, undefined];
    this.part(".fc-fixes").replaceChildren();
    this.part(`[name="${FIX}name"]`).value = creature?.corrections.name ?? "";
    return this.draw(focus);
  }

  protected async draw(focus?: string): Promise<void> {
    const { current, creatures, opening } = this;
    const isCurrent = this.beginDrawing();
    if (!current || !isCurrent()) return;
    const result = current.settled;
    const [preview, marked, list] = await Promise.all([
      previewHtml(
        result,
        current.powers.map(({ name }) => name),
      ),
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
    await this.board.draw(this.part(".fc-drafts"), current.powers, true);
  }

  private drawState(current: Creature): void {
    const { doubts, data, ruleset } = current.result;
    const { creatures, isMany, element } = this;
    for (const input of element.querySelectorAll<HTMLInputElement>(`[type=text][name^="${FIX}"]`))
      input.ariaInvalid = doubts.some(({ field }) => FIX + field === input.name) ? "true" : null;
    const reasons = this.text ? doubts.map((doubt) => t(...reasonOf(doubt))) : [];
    this.part(".fc-problem").textContent = reasons.join("\n");
    this.part(`[name="${FIX}name"]`).placeholder = data?.name ?? "";
    this.part(".fc-ranges").hidden = !creatures.some(({ hasRanges }) => hasRanges);
    this.part(".fc-folder").hidden = !isMany || !game.user.isGM || this.folder !== undefined;
    const count = isMany ? this.ticked.length : Number(current.isReady);
    const label = isMany
      ? plural("Paste.Many.create", count)
      : t(this.opening.into ? "Paste.Into.submit" : "Paste.Create");
    this.drawFrame(ruleset, creatures.indexOf(current), label, count);
    const hasDrafts = isMany
      ? creatures.some(({ hasParagraphs }) => hasParagraphs)
      : current.powers.some(({ draft }) => draft.rules.length);
    this.part(".fc-accept-all").hidden = !game.user.isGM || !hasDrafts;
    this.part(".fc-powers-found").hidden = !this.powersFound;
    this.part(".fc-powers-found span").textContent = plural("PastePowers.Seen", this.powersFound);
    if (data) new Values(element, "").set("kind", data.type.replace(`${ruleset?.id}-`, ""));
    element.classList.toggle("fc-read", Boolean(data) || creatures.length > 1);
  }

  /** Gives whether all is done. A creature that still has a doubt keeps the window open. */
  private async storeTicked(): Promise<boolean> {
    const { ticked, creatures } = this;
    if (!ticked.length) return false;
    this.folder ??= await createFolder(this.part("[name=folder]").value.trim());
    await this.withProgress(ticked.length, (progress) =>
      storeMany(ticked, this.folder ?? null, (done) => {
        for (const actor of actorsOf(ticked)) this.made.add(actor);
        return progress(done);
      }),
    );
    inform(plural("Paste.Many.done", actorsOf(ticked).length));
    return creatures.every(({ isMade, isReady, made }) => isMade || (isReady && !made));
  }

  private async storeCurrent(): Promise<boolean> {
    const actor = this.current && (await storeOne(this.current, this.opening.into));
    if (actor) this.made.add(actor);
    return Boolean(actor);
  }

  protected store(): Promise<boolean> {
    return this.isMany ? this.storeTicked() : this.storeCurrent();
  }

  protected finished(): void {
    if (!this.isMany && !this.opening.into) openSheet([...this.made].at(-1));
  }
}

/** Resolves to what was made, once the window closes. */
export const openWindow = (opening: Omit<Opening, "resolve">): Promise<Actor[]> =>
  waitForUser(
    new Promise((resolve, reject) => {
      trackWork(new PasteWindow({ ...opening, resolve }).render({ force: true })).catch(reject);
    }),
  );
