import { chipsField, fieldViews, optionsOf, type Field } from "../../core/forms/field.ts";
import { Values } from "../../core/forms/values.ts";
import { openSheet } from "../../core/foundry/documents.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { rulesets, rulesetOf } from "../../core/ruleset.ts";
import { SYSTEM_ID, templatePath } from "../../core/system.ts";
import { loadPartials, render } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { createActor, reasonOf, requireCreator } from "./create.ts";
import type { Doubt } from "./game.ts";
import { pasteInto, readInto } from "./into.ts";
import { previewHtml } from "./preview.ts";
import { KINDS, loadGames, readPaste, type Choices, type Games, type Result } from "./read.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A correction's input is named after its field, behind this. */
const FIX = "fix-";

async function store(result: Result, into?: Actor): Promise<Actor | null> {
  if (!into) return createActor(result);
  const [doubt] = result.doubts;
  if (doubt || !result.data) throw new Refusal(...reasonOf(doubt ?? { code: "unrecognised" }));
  return pasteInto(into, result.data, Boolean(result.exact));
}

function fieldOf(doubt: Doubt): Field {
  const { field, label = t("Sheet.Name"), choices } = doubt;
  return { kind: choices ? "chips" : "text", name: FIX + field, label, options: choices, wide: Boolean(choices) };
}

/** Paste, check, create. It is drawn once; only the preview and the doubts change, so typing is never interrupted. */
class PasteWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { tag: "form", classes: [SYSTEM_ID, "fc-sheet", "fc-paste"] };
  static override PARTS = { body: { template: templatePath("core/paste") } };

  private drawing = 0;
  private creating = false;
  /** Whether the user, and not the text, chose between hero and NPC. */
  private kindChosen: boolean;

  constructor(
    private readonly text: string,
    private readonly initial: Choices,
    private readonly games: Games,
    private readonly into: Actor | undefined,
    private readonly resolve: (actor: Actor | null) => void,
  ) {
    super({
      position: { width: Math.min(880, window.innerWidth), height: Math.min(680, window.innerHeight) },
      window: { resizable: true },
      form: { handler: async () => this.create(), submitOnChange: false, closeOnSubmit: false },
    });
    this.kindChosen = Boolean(initial.kind);
  }

  override get title(): string {
    return t("Paste.Title");
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const { ruleset = "", kind = game.user.isGM ? "npc" : "hero" } = this.initial;
    const ids = rulesets.map(({ id }) => id);
    const games = [{ value: "", label: t("Paste.Detect") }, ...optionsOf(ids, "Ruleset")];
    const fields = [
      chipsField("ruleset", "Paste.Ruleset", ruleset, games, { wide: false }),
      chipsField("kind", "Paste.Kind.label", kind, optionsOf(KINDS, "Paste.Kind"), { wide: false }),
    ];
    return { id: this.id, text: this.text, fields: this.into ? [] : fieldViews(fields, this.id) };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", (event) => void this.refresh((event.target as HTMLInputElement).name));
  }

  protected override async _onRender(): Promise<void> {
    this.part("textarea").focus();
    await this.refresh();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.resolve(null);
  }

  private part<E extends HTMLElement = HTMLInputElement>(selector: string): E {
    return this.element.querySelector(selector) as E;
  }

  private read(): Promise<Result> {
    const values = new Values(this.element, "");
    const names = [...this.element.querySelectorAll<HTMLInputElement>(`[name^="${FIX}"]`)].map(({ name }) => name);
    const corrections = Object.fromEntries(names.map((name) => [name.slice(FIX.length), values.text(name)]));
    const kind = this.kindChosen ? values.text("kind") : "";
    return readPaste(
      this.part("textarea").value,
      { ruleset: values.text("ruleset"), kind, ...(this.into && this.initial), corrections },
      this.games,
    );
  }

  /** Corrections belong to one creature, so another text, game or block drops them. */
  private forget(changed: string): void {
    const picked = changed === `${FIX}block`;
    if (!picked && changed !== "text" && changed !== "ruleset") return;
    for (const field of [...this.part(".fc-fixes").children])
      if (!picked || !field.querySelector(`[name="${changed}"]`)) field.remove();
    this.part(`[name="${FIX}name"]`).value = "";
  }

  private async refresh(changed = ""): Promise<void> {
    const drawing = ++this.drawing;
    this.kindChosen ||= changed === "kind";
    this.forget(changed);
    const result = await this.read();
    const { doubts, data, ruleset, damaged } = result;
    const fields = fieldViews(doubts.filter(({ field }) => field).map(fieldOf), this.id) as Field[];
    const inputs = await Promise.all(fields.map((field) => render("core/partials/field", field)));
    const preview = await previewHtml(result);
    if (drawing !== this.drawing || !this.element?.isConnected) return;

    // A field stays once it has appeared, so that its answer can be changed.
    fields.forEach(({ name }, index) => {
      if (!this.part(`[name="${name}"]`)) this.part(".fc-fixes").insertAdjacentHTML("beforeend", inputs[index] ?? "");
    });
    for (const input of this.element.querySelectorAll<HTMLInputElement>(`[type=text][name^="${FIX}"]`))
      input.ariaInvalid = fields.some(({ name }) => name === input.name) ? "true" : null;
    const isBlank = !this.part("textarea").value;
    const reasons = isBlank ? [] : doubts.map((doubt) => t(...reasonOf(doubt)));
    this.part(".fc-problem").textContent = reasons.join("\n");
    this.part(".fc-warning").hidden = !damaged;
    this.part(".fc-proof").innerHTML = preview;
    this.part(`[name="${FIX}name"]`).placeholder = data?.name ?? "";
    this.part("[type=submit]").disabled = doubts.length > 0;
    if (data) new Values(this.element, "").set("kind", data.type.replace(`${ruleset?.id}-`, ""));
    for (const one of rulesets) this.element.classList.toggle(`fc-${one.id}`, one === ruleset);
  }

  private async create(): Promise<void> {
    if (this.creating) return;
    this.creating = true;
    const actor = await attempt(async () => store(await this.read(), this.into)).finally(() => (this.creating = false));
    if (!actor) return;
    this.creating = true;
    this.resolve(actor);
    await this.close({ animate: false });
    openSheet(actor);
  }
}

async function paste(
  text: unknown,
  { configure = true, into: given, ...choices }: Choices & { configure?: boolean; into?: Actor },
): Promise<Actor | null> {
  const into = given === undefined ? undefined : readInto(given);
  if (into) Object.assign(choices, { ruleset: rulesetOf(into)?.id, kind: into.type.split("-")[1] });
  else requireCreator();
  const { ruleset, kind } = choices;
  const ids = rulesets.map(({ id }) => id);
  if (typeof text !== "string") throw new Refusal("Paste.Refused.not-text");
  if (ruleset && !ids.some((id) => id === ruleset))
    throw new Refusal("Request.UnknownRuleset", { name: ruleset, names: ids.join(", ") });
  if (kind && !KINDS.some((one) => one === kind)) throw new Refusal("Paste.Kind.unknown", { names: KINDS.join(", ") });
  const games = await loadGames();
  if (!configure) return store(await readPaste(text, choices, games), into);
  return new Promise((resolve, reject) => {
    new PasteWindow(text, choices, games, into, resolve).render({ force: true }).catch(reject);
  });
}

/** `game.facanha.pasteStatBlock`. Resolves to the new actor, or to null. `configure: false` skips the window. */
export const pasteStatBlock = (text: unknown = "", options?: Parameters<typeof paste>[1]): Promise<Actor | null> =>
  attempt(() => paste(text, options ?? {}));
