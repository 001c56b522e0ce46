import { templatePath } from "#engine/system.ts";
import { openSheet } from "#host/foundry/documents.ts";
import { inform } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { loadPartials } from "#host/templates.ts";
import { plural, t, typeLabel } from "#host/text.ts";
import { trackWork, waitForUser } from "#host/work.ts";
import { chipsField, fieldViews, optionsOf, selectField } from "#ui/forms/field.ts";
import { drafterOf } from "../../drafters.ts";
import { TextWindow } from "../text-window.ts";
import { WORLD, itemFolderNamed, itemsOf, keyOf, keysHiddenBy, storePowers, type Place } from "./places.ts";
import type { PastedPower, PowerChoices } from "./power.ts";
import { readPowers, type PowerPaste } from "./read.ts";
import { cautionsAt, headHtml, listHtml } from "./views.ts";

interface Opening {
  text: string;
  ruleset?: string;
  choices: PowerChoices;
  /** The first is chosen. */
  places: [Place, ...Place[]];
  folder?: string;
  /** Is told once, as the window closes, of all that was made. */
  resolve(made: Item[]): void;
}

/** Paste a power or a chapter, check its drafts, create. */
class PowersWindow extends TextWindow {
  static override PARTS = { body: { template: templatePath("core/paste-powers") } };

  private paste: PowerPaste = { powers: [], skipped: [] };
  private current?: PastedPower;
  private place: Place;
  private folder?: string | null;
  private readonly made = new Set<Item>();

  constructor(private readonly opening: Opening) {
    super();
    [this.place] = opening.places;
  }

  override get title(): string {
    return t("PastePowers.Title");
  }

  private get ticked(): PastedPower[] {
    const { powers } = this.paste;
    return powers.filter(({ ticked, made }) => (ticked || powers.length === 1) && typeof made !== "object");
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const { text, ruleset = "", places, folder = t("PastePowers.Folder"), choices } = this.opening;
    const games = [
      { value: "", label: t("Paste.Detect") },
      ...optionsOf(
        rulesets.map(({ id }) => id),
        "Ruleset",
      ),
    ];
    const options = places.map(({ id, label }) => ({ value: id, label }));
    const fields = [
      selectField("place", "PastePowers.Into", this.place.id, options),
      selectField("type", "Paste.Kind.label", "", []),
    ];
    return {
      id: this.id,
      text,
      folder,
      accept: choices.accept,
      games: fieldViews([chipsField("ruleset", "Paste.Ruleset", ruleset, games)], this.id),
      fields: fieldViews(fields, this.id),
    };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.opening.resolve([...this.made]);
  }

  protected async read(text: string): Promise<void> {
    const { ruleset, choices } = this.opening;
    this.paste = readPowers(text, this.place.ruleset?.id ?? ruleset, choices);
    this.untickHeld();
    await this.show(this.paste.powers[0]);
  }

  /** So that a chapter pasted twice makes nothing twice, and a book's text does not hide, unasked, entries whose rules act. */
  private untickHeld(): void {
    const held = new Set([...[...this.place.held()].map(keyOf), ...keysHiddenBy(this.place)]);
    for (const power of this.paste.powers) power.ticked = !held.has(keyOf(power));
  }

  private show(power: PastedPower | undefined): Promise<void> {
    this.current = power;
    this.part("[name=name]").value = power?.chosen.name ?? "";
    return this.draw();
  }

  private moveTo(id: string): Promise<void> {
    const before = this.place;
    this.place = this.opening.places.find((place) => place.id === id) ?? before;
    const { ruleset } = this.paste;
    // Reading again would lose the edits, so that is done only for another game.
    if (!ruleset || (this.place.ruleset ?? ruleset) !== ruleset) return this.open();
    this.untickHeld();
    return this.draw();
  }

  protected changed({ name, value, checked }: HTMLInputElement): Promise<void> {
    const { opening, current } = this;
    if (name === "place") return this.moveTo(value);
    if (name === "ruleset") {
      opening.ruleset = value;
      return this.open();
    }
    if (name === "type") opening.choices.type = value;
    if (name === "accept") opening.choices.accept = checked;
    if (name === "name" && current) current.chosen.name = value;
    if (name === "own-type" && current) current.chosen.type = value;
    this.paste.powers.forEach((power, index) => {
      if (name === "all" || (name === "tick" && value === String(index))) power.ticked = checked;
      if (name === "accept" || name === "type") Reflect.deleteProperty(power.chosen, name);
    });
    return this.draw();
  }

  protected clicked(target: Element): unknown {
    const { show } = target.closest<HTMLElement>("button")?.dataset ?? {};
    return show && this.show(this.paste.powers[Number(show)]);
  }

  /** Offers the game's types in a select. */
  private drawTypes(name: string, chosen: string | undefined, blank?: string): void {
    const { ruleset } = this.paste;
    const select = this.part<HTMLSelectElement>(`[name=${name}]`);
    const types = ruleset ? drafterOf(ruleset).types : [];
    const values = blank ? ["", ...types] : types;
    const optionOf = (value: string): HTMLOptionElement => new Option(value ? typeLabel("Item", value) : blank, value);
    if (String([...select.options].map(({ value }) => value)) !== String(values) || !select.length)
      select.replaceChildren(...values.map(optionOf));
    select.value = chosen && values.includes(chosen) ? chosen : "";
  }

  protected async draw(): Promise<void> {
    const isCurrent = this.beginDrawing();
    if (!isCurrent()) return;
    const { current, paste } = this;
    const cautions = cautionsAt(this.place);
    const [head, list] = await Promise.all([headHtml(current, cautions), listHtml(paste.powers, cautions, this.id)]);
    if (!isCurrent()) return;
    this.fill(".fc-proof", head);
    this.fill(".fc-bestiary", list);
    this.drawState();
    await this.board.draw(this.part(".fc-drafts"), current ? [current] : [], false);
  }

  private drawState(): void {
    const { current, place, opening } = this;
    const { powers, skipped, reason, ruleset } = this.paste;
    const { length } = this.ticked;
    const isMany = powers.length > 1;
    this.drawTypes("type", opening.choices.type, t("Paste.Detect"));
    this.drawTypes("own-type", current?.type);
    this.part("[name=name]").placeholder = current?.printedName ?? "";
    this.part(".fc-games").hidden = Boolean(place.ruleset);
    this.part(".fc-own").hidden = !current;
    this.part(".fc-field:has([name=type])").hidden = !isMany;
    this.part(".fc-problem").textContent = reason && this.text.trim() ? t(...reason) : "";
    const left = this.part(".fc-skipped");
    left.hidden = !skipped.length;
    left.textContent = t("PastePowers.Skipped", { list: skipped.slice(0, 20).join(" | ").slice(0, 400) });
    this.part(".fc-accept-all").hidden = !game.user.isGM || !isMany || !powers.some(({ draft }) => draft.rules.length);
    this.part(".fc-folder").hidden = !isMany || place.id !== WORLD || !game.user.isGM || this.folder !== undefined;
    this.element.classList.toggle("fc-read", Boolean(current));
    this.drawFrame(ruleset, current ? powers.indexOf(current) : -1, plural("PastePowers.Create", length || 1), length);
  }

  protected async store(): Promise<boolean> {
    const { ticked, place } = this;
    if (!ticked.length) return false;
    const isFiled = place.id === WORLD && this.paste.powers.length > 1;
    if (isFiled) this.folder ??= await itemFolderNamed(this.part("[name=folder]").value.trim());
    await this.withProgress(ticked.length, (progress) =>
      storePowers(ticked, place, isFiled ? (this.folder ?? null) : null, (done) => {
        for (const item of itemsOf(ticked)) this.made.add(item);
        return progress(done);
      }),
    );
    const { length } = itemsOf(ticked);
    inform(plural("PastePowers.Done", length, { place: place.label }));
    return length === ticked.length;
  }

  protected finished(): void {
    if (this.made.size === 1 && !this.place.ruleset) openSheet([...this.made][0]);
  }
}

/** Resolves to what was made, once the window closes. */
export const openPowersWindow = (opening: Omit<Opening, "resolve">): Promise<Item[]> =>
  waitForUser(
    new Promise((resolve, reject) => {
      trackWork(new PowersWindow({ ...opening, resolve }).render({ force: true })).catch(reject);
    }),
  );
