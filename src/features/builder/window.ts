import { copyOfItem } from "#features/catalogue/copy.ts";
import { characterOf } from "#host/data/character.ts";
import {
  withItem,
  withValues,
  isEmptyDraft,
  withoutItem,
  amended,
  revised,
  withChoice,
  NO_DRAFT,
  type Draft,
} from "#engine/draft.ts";
import { sameJson } from "#engine/json.ts";
import { choose, overrule } from "#ui/forms/ask.ts";
import { fieldViews } from "#ui/forms/field.ts";
import { Values } from "#ui/forms/values.ts";
import { storedAt, openSheet } from "#host/foundry/documents.ts";
import { callMacro } from "#host/macros.ts";
import { Refusal } from "#host/notices.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { templatePath, clamp } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { ActorWindow, fitting, ownCharacter } from "./actor-window.ts";
import { isBlankHero, hasDraft } from "./blank.ts";
import { builderPart, type Builder, type BuildStep } from "./builder.ts";
import { withNewId, itemOfEntry, catalogueOf, type Entry } from "./catalogue.ts";
import { draftOf, previewOf, keepDraft, applyDraft } from "./drafts.ts";
import { askGrade, atChosenGrade } from "./grades.ts";
import { Shelf } from "./shelf.ts";
import { storedSource } from "./source.ts";
import { judging, isSated } from "./standing.ts";
import { fromArchetype, atRandom, archetypesFor, type Archetype } from "./starts.ts";
import { losses, chosenRows, openChoices, scoreRows } from "./views.ts";

interface Setup {
  ruleset: Ruleset;
  builder: Builder;
  catalogue: Entry[];
  archetypes: Archetype[];
}

const ownStep = (id: "start" | "identity"): BuildStep => ({
  id,
  label: t(`Builder.Step.${id}.label`),
  hint: t(`Builder.Step.${id}.hint`),
});

/** The guided builder. Every choice goes into a draft on the actor, and only Concluir changes the sheet. */
class BuilderWindow extends ActorWindow {
  static override DEFAULT_OPTIONS = { form: { submitOnChange: true } };
  static override PARTS = { body: { template: templatePath("core/builder") } };

  private steps: BuildStep[];
  private step: BuildStep;
  private shelves = new Map<BuildStep, Shelf>();
  /** The drafts before each change made in this window. */
  private past: Draft[] = [];
  /** The field that made the last of them, while it is being typed in. */
  private lastTyped?: Element;
  private isSaveDue = false;

  constructor(
    document: Actor,
    private setup: Setup,
  ) {
    super({ document, position: fitting(900, 760) });
    const [start, own] = [ownStep("start"), setup.builder.steps()];
    this.steps = [start, ...own, ownStep("identity")];
    this.step = isBlankHero(document) && !hasDraft(document) ? start : (own.find(({ describe }) => describe) ?? start);
  }

  override get title(): string {
    return `${t("Builder.Title")} · ${this.document.name}`;
  }

  protected get shelf(): Shelf | undefined {
    const { step, shelves, setup } = this;
    if (step.types && !shelves.has(step))
      shelves.set(step, new Shelf(`${this.id}-${step.id}`, setup.catalogue, step.types, setup.builder, true));
    return shelves.get(step);
  }

  protected async view(): Promise<object> {
    const { document: actor, step, steps, shelf } = this;
    const { builder, archetypes, ruleset } = this.setup;
    const draft = draftOf(actor);
    const hero = await previewOf(actor, draft);
    const portraits = new Set([
      ruleset.portraits[actor.type],
      ...builder.portraits,
      ...archetypes.map(({ img }) => img),
    ]);
    return {
      step,
      steps: steps.map((one) => ({ ...one, active: one === step })),
      next: steps[steps.indexOf(step) + 1],
      purse: builder.purse(hero),
      figures: builder.figures(hero),
      advice: [...builder.advice(hero), ...losses(actor, hero)],
      chosen: chosenRows(hero, draft, step.types),
      choices: openChoices(hero),
      start: step.id === "start" && { archetypes },
      scores: step.describe && scoreRows(hero, step),
      fields: step.fields && fieldViews(step.fields(hero), this.id),
      shelf: await shelf?.html(judging(hero, builder.appraiser(hero, false), builder.single)),
      identity: step.id === "identity" && {
        name: hero.name,
        img: hero.img,
        concept: characterOf(hero)?.concept,
        portraits: [...portraits].map((src, index) => ({ src, number: index + 1, chosen: src === hero.img })),
      },
      undoable: this.past.length > 0,
      drafted: !isEmptyDraft(draft),
    };
  }

  /** Stores the draft that some change makes of the present one. The write redraws this window. */
  private async edit(change: (draft: Draft) => Draft | Promise<Draft>, typed?: Element): Promise<void> {
    const before = draftOf(this.document);
    const after = { ...(await change(before)), since: before.since };
    if (sameJson(before, after)) return;
    // All that is typed in one field is undone together.
    if (!typed || typed !== this.lastTyped) this.past.push(before);
    this.lastTyped = typed;
    await keepDraft(this.document, after);
  }

  /** Adds an entry, or takes away one that cannot be had twice. */
  private async taking(draft: Draft, entry: Entry): Promise<Draft> {
    const { builder } = this.setup;
    const hero = await previewOf(this.document, draft);
    const standing = judging(hero, builder.appraiser(hero, false), builder.single)(entry);
    if (standing.owned && isSated(standing)) return withoutItem(draft, storedSource(standing.owned));
    const { reserved } = standing;
    if (reserved && !(await overrule(reserved.key, reserved.slots))) return draft;
    const item = await atChosenGrade(withNewId(copyOfItem(await itemOfEntry(entry))));
    if (!item) return draft;
    const replaced = hero.items.filter(({ type }) => type === item.type && builder.single.includes(type));
    return withItem(replaced.map(storedSource).reduce(withoutItem, draft), item);
  }

  /** A pasted sheet is a whole hero, so it takes the draft's place. */
  private async paste(): Promise<void> {
    if (!(await callMacro(undefined, "pasteStatBlock", "", { into: this.document }))) return;
    await keepDraft(this.document, NO_DRAFT);
    await this.close({ animate: false });
  }

  private async go(id: string | undefined): Promise<void> {
    this.step = this.steps.find((step) => step.id === id) ?? this.step;
    await this.render();
    this.element?.querySelector(".fc-workbench")?.scrollTo(0, 0);
  }

  protected async act(verb: string, target: HTMLElement): Promise<unknown> {
    const { document: actor } = this;
    const { builder, ruleset } = this.setup;
    const { value = "", key = "", by } = target.dataset;
    switch (verb) {
      case "step":
        return this.go(value);
      case "archetype":
        await this.edit((draft) => fromArchetype(actor, builder, draft, value));
        return this.go("identity");
      case "random":
        return this.edit((draft) => atRandom(actor, ruleset, builder, draft));
      case "paste":
        return void this.paste();
      case "score":
        return this.edit((draft) => {
          const score = builderPart(ruleset)
            .scores()
            .find(({ id }) => id === value);
          if (!score) return draft;
          const now = Number(draft.values[score.path] ?? storedAt(actor, score.path));
          return withValues(draft, { [score.path]: clamp(now + Number(by), 0, score.max) });
        });
      case "take": {
        const entry = this.shelf?.entryAt(target);
        return entry && this.edit((draft) => this.taking(draft, entry));
      }
      case "drop":
        return this.edit(async (draft) => {
          const item = (await previewOf(actor, draft)).items.get(value);
          return item ? withoutItem(draft, storedSource(item)) : draft;
        });
      case "grade":
        return this.edit(async (draft) => {
          const item = (await previewOf(actor, draft)).items.get(value);
          const grade = item && (await askGrade(storedSource(item)));
          return grade ? revised(draft, value, grade.system) : draft;
        });
      case "choose":
        return this.edit((draft) => withChoice(draft, value, key));
      case "browse":
        return this.element.querySelector<HTMLElement>("[data-edit=img]")?.click();
      case "undo":
        this.lastTyped = undefined;
        return this.past.length > 0 && keepDraft(actor, this.past.pop() ?? NO_DRAFT);
      case "discard":
        if (!(await choose(t("Builder.Discard"), t("Builder.DiscardSure"), { yes: t("Builder.Discard") }))) return;
        await this.edit(() => NO_DRAFT);
        return this.go("start");
      case "finish":
        await applyDraft(actor, draftOf(actor));
        await this.close({ animate: false });
        return openSheet(actor);
    }
  }

  private async keepField(input: HTMLInputElement): Promise<void> {
    const { name, dataset } = input;
    const text = input.value.trim();
    if (!text && (name === "name" || dataset.renames)) {
      // A name that was erased letter by letter goes back to what it was.
      if (this.lastTyped === input) await this.act("undo", input);
      throw new Refusal("Notice.NoName");
    }
    const { renames } = dataset;
    if (renames) return this.edit((draft) => amended(draft, renames, "name", text), input);
    const values = dataset.path ? { [dataset.path]: text } : this.step.read?.(name, new Values(this.element, ""));
    return this.edit((draft) => withValues(draft, values ?? {}), input);
  }

  protected async changed(input: HTMLInputElement): Promise<void> {
    await this.keepField(input).finally(() => (this.lastTyped = undefined));
  }

  /** Text is stored as it is typed, one write at a time, since a reload gives no change event. */
  private keepTyping(input: HTMLInputElement): void {
    if (!input.matches("[type=text], [type=number]") || this.isSaveDue || !this.isEditable) return;
    this.isSaveDue = true;
    void this.typing.inTurn(async () => {
      this.isSaveDue = false;
      if (!this.typing.isDraft(input)) return;
      // What is half typed may be refused. That is said when the field is left.
      await this.keepField(input).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    });
  }

  /** Foundry's file picker puts its choice in the portrait, and submits the form. */
  protected override async _processSubmitData(): Promise<void> {
    const portrait = this.element.querySelector<HTMLElement>("[data-edit=img]");
    const img = portrait?.getAttribute("src");
    if (img && img !== portrait?.dataset.drawn)
      await this.typing.inTurn(() => this.edit((draft) => withValues(draft, { img })));
  }

  protected override async _onFirstRender(...args: Parameters<ActorWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => this.keepTyping(target as HTMLInputElement));
    this.element.querySelector<HTMLElement>(".fc-tabs .active")?.focus({ preventScroll: true });
  }
}

export async function openBuilder(given: unknown): Promise<void> {
  const { actor, ruleset } = ownCharacter(given, { hero: true });
  const [builder, catalogue, archetypes] = await Promise.all([
    builderPart(ruleset).load(),
    catalogueOf(ruleset),
    archetypesFor(actor),
  ]);
  const open = Object.values(actor.apps).find((app) => app instanceof BuilderWindow);
  await (open ?? new BuilderWindow(actor, { ruleset, builder, catalogue, archetypes })).render({ force: true });
}
