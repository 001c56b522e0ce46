import { isInput } from "#host/foundry/windows.ts";
import { isRecord } from "#engine/json.ts";
import { readRule } from "#engine/powers/read.ts";
import type { Part, Rule } from "#engine/powers/rule.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { RuleExample } from "#host/feature.ts";
import { attempt, inform } from "#host/notices.ts";
import { featuresOf, type Ruleset } from "#host/ruleset.ts";
import type { Typing } from "#ui/sheets/typing.ts";
import type { Json } from "#engine/system.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { sentenceOf } from "../sentence.ts";
import { valueOf } from "./controls.ts";
import { choicesAt, withWord, wordAt, type Place } from "./edits.ts";
import { droppedItem, listsActors, pickItem, type Reference } from "./items.ts";
import { searchOffers, shownOffers } from "./offers.ts";
import { arrange, storedRules, storeRules, type Holder } from "./store.ts";
import { idAt, ruleView } from "./view.ts";

/** The rule last copied, in each game. */
const copied = new Map<Ruleset, unknown>();

const FIRST_CONTROL = ":is(.fc-slots :is(input, select, button), [type=search], .fc-words button)";

/** The sentence editor, as a block of some sheet. It stores each edit as it is made, even one that cannot be played. */
export class RuleEditor {
  /** What is unfolded: a place in a rule, a rule's name, or the ways to start a new rule. */
  private open?: { rule: number; place: Place | "name" } | "examples";
  /** As they were when last unfolded. */
  private examples: RuleExample[] = [];
  private removed?: { index: number; rule: unknown };
  /** The selector of the control that takes the focus once it is drawn. */
  private wanted = "";

  constructor(
    private readonly holder: Holder,
    private readonly ruleset: Ruleset,
    private readonly sheet: { id: string; isEditable: boolean },
    private readonly typing: Typing,
  ) {}

  private get vocabulary(): Vocabulary {
    return this.ruleset.game.vocabulary.forItem(this.holder.type);
  }

  private idOf(rule: number | string): string {
    return `${this.sheet.id}-rule-${rule}`;
  }

  private async findExamples(): Promise<RuleExample[]> {
    const rule = copied.get(this.ruleset);
    const lists = await Promise.all(featuresOf(this.ruleset).map((feature) => feature.examples?.() ?? []));
    const dialect = this.vocabulary === this.ruleset.game.vocabulary ? undefined : this.holder.type;
    const examples = lists.flat().filter(({ itemType }) => itemType === dialect);
    return [...(rule ? [{ label: t("RuleEditor.Paste"), rule }] : []), ...examples];
  }

  html(): Promise<string> {
    const { vocabulary, sheet } = this;
    const open = sheet.isEditable ? this.open : undefined;
    const rules = storedRules(this.holder);
    return render("core/rule-editor", {
      id: this.idOf("list"),
      editable: sheet.isEditable,
      removed: this.removed,
      rules: rules.map((stored, index) => {
        const place = typeof open === "object" && open.rule === index ? open.place : undefined;
        const view = ruleView(vocabulary, stored, this.holder.type, this.idOf(index), place, rules);
        return { ...view, number: index + 1, first: index === 0, last: index === rules.length - 1 };
      }),
      adding: open === "examples",
      examples:
        open === "examples" && this.examples.map(({ label, rule }) => ({ label, text: sentenceOf(vocabulary, rule) })),
    });
  }

  /** Whether a control is the editor's, and so none of the form's business. */
  owns(target: EventTarget | null): boolean {
    return Boolean((target as Element | null)?.closest(".fc-rules"));
  }

  /** For the sheet's first render. */
  listen(frame: HTMLElement): void {
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      handle: (event: HTMLElementEventMap[K], target: HTMLElement) => unknown,
    ): void =>
      frame.addEventListener(
        type,
        (event) => {
          if (this.sheet.isEditable && this.owns(event.target))
            void attempt(() => handle(event, event.target as HTMLElement));
        },
        { capture: true },
      );
    on("click", (event, target) => this.press(target.closest("[data-do]"), event.detail));
    on("input", () => searchOffers(frame));
    on("change", (_event, target) => target.matches("[type=search]") || this.change(target as HTMLInputElement));
    on("keydown", (event, target) => this.key(event, target));
    on("dragover", (event, target) => target.closest(".fc-rule-panel:has(.fc-drop)") && event.preventDefault());
    on("drop", async (event, target) => {
      const zone = target.closest(".fc-drop") ?? target.closest(".fc-rule-panel")?.querySelector(".fc-drop");
      if (!zone) return;
      event.preventDefault();
      event.stopPropagation();
      await this.addItem(zone as HTMLElement, droppedItem(this.ruleset, event, listsActors(zone)));
    });
  }

  /** For each of the sheet's renders. */
  drawn(frame: HTMLElement): void {
    searchOffers(frame);
    const control = this.wanted ? frame.querySelector<HTMLElement>(this.wanted) : null;
    if (!control) return;
    this.wanted = "";
    const panel = control.closest(".fc-rule-panel");
    // With its sentence, if it has one.
    (panel?.closest(".fc-rule") ?? panel)?.scrollIntoView({ block: "nearest" });
    control.focus();
    if (isInput(control) && control.type === "text") control.select();
  }

  /** For a sheet that is closing, once its typing is committed: it opens again with everything folded. */
  closing(): void {
    [this.open, this.removed, this.wanted] = [undefined, undefined, ""];
  }

  private focus(id: string): void {
    this.wanted = `[id="${id}"]`;
  }

  private unfold(rule: number, place: Place | "name"): void {
    this.open = { rule, place };
    if (place === "name") return this.focus(`${this.idOf(rule)}-name-field`);
    const stored = this.ruleAt(rule);
    const type = this.vocabulary.find(place.part, stored && wordAt(stored, place)?.type)?.type ?? "new";
    this.wanted = `[id="${idAt(this.idOf(rule), place)}-${type}"] ${FIRST_CONTROL}`;
  }

  /** Folds whatever is open, and goes back to the control that opened it. */
  private fold(): void {
    const { open } = this;
    this.open = undefined;
    if (open === "examples") this.focus(`${this.idOf("list")}-add`);
    else if (open?.place === "name") this.focus(`${this.idOf(open.rule)}-name`);
    else if (open) this.focus(idAt(this.idOf(open.rule), open.place));
  }

  private ruleAt(index: number): Rule | null {
    return readRule(this.vocabulary, storedRules(this.holder)[index]).rule;
  }

  /** Whatever the stored rule has besides the parts that this release knows stays in it. */
  private async edit(index: number, change: (rule: Rule) => Rule | undefined): Promise<void> {
    const rules = storedRules(this.holder);
    const [stored, rule] = [rules[index], this.ruleAt(index)];
    const changed = rule && change(structuredClone(rule));
    if (changed && isRecord(stored)) await storeRules(this.holder, rules.with(index, { ...stored, ...changed }));
  }

  private editParameter(control: HTMLElement, change: (value: Json) => Json): () => Promise<void> {
    const { open } = this;
    const { parameter = "" } = control.closest<HTMLElement>("[data-parameter]")?.dataset ?? {};
    return async () => {
      if (typeof open !== "object") return;
      const { place } = open;
      await this.edit(open.rule, (rule) => {
        if (place === "name") return { ...rule, name: String(change(rule.name)) };
        const word = wordAt(rule, place);
        return word && withWord(rule, place, { ...word, [parameter]: change(word[parameter] ?? null) });
      });
    };
  }

  private change(control: HTMLInputElement): Promise<void> {
    const value = valueOf(control);
    return this.typing.save(
      control,
      this.editParameter(control, () => value),
    );
  }

  private async addItem(control: HTMLElement, coming: Promise<Reference | null>): Promise<void> {
    let item: Reference | null = null;
    const store = this.editParameter(control, (value) => {
      const items = Array.isArray(value) ? value : [];
      return !item || items.some((one) => isRecord(one) && one.uuid === item?.uuid) ? items : [...items, item];
    });
    item = await coming;
    if (item) await this.typing.save(null, store);
  }

  private key(event: KeyboardEvent, target: HTMLElement): unknown {
    const { key } = event;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const searches = target.matches("[type=search]");
    const presses = (key === "Enter" || key === " ") && target.matches("[role=button]");
    const folds = (key === "Escape" && this.open) || (key === "Enter" && target.matches("input, select"));
    const moves = step && (searches ? key === "ArrowDown" : target.matches(".fc-words button"));
    if (!presses && !folds && !moves) return undefined;
    event.preventDefault();
    event.stopPropagation();
    if (presses) return this.press(target, 0);
    const panel = target.closest(".fc-rule-panel");
    const offers = shownOffers(panel);
    if (moves) {
      const at = offers.indexOf(target) + step;
      return (at < 0 ? panel?.querySelector<HTMLElement>("[type=search]") : offers[at])?.focus();
    }
    if (searches && key === "Enter") return this.press(offers[0] ?? null, 0);
    // Leaving a field stores it.
    target.blur();
    return this.typing.save(null, () => this.fold());
  }

  /** `clicks` is 0 for a key. */
  private async press(control: HTMLElement | null, clicks: number): Promise<void> {
    if (!control || clicks > 1 || control.ariaDisabled === "true") return;
    const data = { ...control.dataset };
    const index = Number(control.closest<HTMLElement>("[data-rule]")?.dataset.rule);
    if (data.do === "pick") return this.addItem(control, pickItem(this.ruleset, listsActors(control)));
    const dropItem = this.editParameter(control, (items) => [items].flat().toSpliced(Number(data.index), 1));
    await this.typing.save(null, async () => {
      if (data.do === "dropItem") {
        await dropItem();
        this.wanted = ".fc-drop [data-do=pick]";
      } else if (data.part || data.do === "name") this.toggle(index, data);
      else await (this.actOnWord(data) ?? this.actOnList(data, index));
      // A button that holds the focus mutes Foundry's keys, so the pointer leaves it only in an open panel.
      if (clicks && !this.open) this.wanted = "";
    });
  }

  private toggle(rule: number, data: DOMStringMap): void {
    const place = data.part ? { part: data.part as Part, index: Number(data.index) } : "name";
    if (JSON.stringify(this.open) === JSON.stringify({ rule, place })) this.fold();
    else this.unfold(rule, place);
  }

  private actOnWord({ do: action, type }: DOMStringMap): Promise<void> | undefined {
    const { open } = this;
    if (typeof open !== "object" || open.place === "name") return undefined;
    if (action === "choose") return this.choose(open.rule, open.place, type);
    return action === "removeWord" ? this.removeWord(open.rule, open.place) : undefined;
  }

  private async choose(index: number, place: Place, type: string | undefined): Promise<void> {
    await this.edit(
      index,
      (rule) => choicesAt(this.vocabulary, rule, place).find(({ word }) => word.type === type)?.rule,
    );
    const definition = this.vocabulary.find(place.part, type);
    const negatable = definition?.part === "if" && definition.negated;
    if (negatable || Object.keys(definition?.parameters ?? {}).length) this.unfold(index, place);
    else if (this.ruleAt(index)?.do.length) this.fold();
    else this.unfold(index, { part: "do", index: 0 });
  }

  private async removeWord(index: number, place: Place): Promise<void> {
    await this.edit(index, (rule) => withWord(rule, place));
    this.open = undefined;
    this.focus(idAt(this.idOf(index), { part: "when", index: 0 }));
  }

  private async actOnList({ do: action, example }: DOMStringMap, index: number): Promise<void> {
    const { holder, removed, open } = this;
    const rules = storedRules(holder);
    const order: Parameters<typeof arrange>[1] = [...rules.keys()];
    if (action === "fold" || (action === "examples" && open === "examples")) return this.fold();
    if (action === "switch") return this.edit(index, (rule) => ({ ...rule, off: !rule.off }));
    if (action === "copy") {
      copied.set(this.ruleset, structuredClone(rules[index]));
      return inform(t("RuleEditor.Copied"));
    }
    this.open = undefined;
    if (action === "examples") {
      this.examples = await this.findExamples();
      this.open = "examples";
      this.focus(`${this.idOf("list")}-blank`);
    } else if (action === "add") {
      const rule = this.examples[Number(example)]?.rule;
      const { type } = this.vocabulary.find("when", "always") ?? { type: "use" };
      await arrange(holder, [...order, { rule: rule ?? { when: { type }, do: [] } }]);
      const place: Place = { part: "when", index: 0 };
      if (rule) this.focus(idAt(this.idOf(rules.length), place));
      else this.unfold(rules.length, place);
    } else if ((action === "up" || action === "down") && index in rules) {
      const to = Math.max(0, Math.min(rules.length - 1, index + (action === "up" ? -1 : 1)));
      await arrange(holder, order.toSpliced(index, 1).toSpliced(to, 0, index));
      this.focus(`${this.idOf(to)}-${action}`);
    } else if (action === "remove" && index in rules) {
      await arrange(holder, order.toSpliced(index, 1));
      this.removed = { index, rule: rules[index] };
      this.focus(`${this.idOf("list")}-restore`);
    } else if (action === "restore" && removed) {
      await arrange(holder, order.toSpliced(removed.index, 0, { rule: removed.rule }));
      this.removed = undefined;
      this.focus(`${this.idOf(Math.min(removed.index, rules.length))}-remove`);
    }
  }
}
