import { openNearby } from "#host/foundry/windows.ts";
import { formatMoney } from "#host/coins.ts";
import { purseOf } from "#features/belongings/money.ts";
import { characterOf } from "#host/data/character.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { spend } from "./growth/spend.ts";
import { callMacro } from "#host/macros.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { templatePath } from "#engine/system.ts";
import { preload } from "#host/templates.ts";
import { t, typeLabel } from "#host/text.ts";
import { ActorWindow, fitting, ownCharacter } from "./actor-window.ts";
import { addBlank, addPicked } from "./adding.ts";
import { builderPart, type Builder, type Appraisal } from "./builder.ts";
import { itemOfEntry, catalogueOf, type Entry } from "./catalogue.ts";
import { gradeOf } from "./grades.ts";
import { Shelf } from "./shelf.ts";
import { judging } from "./standing.ts";

interface Wanted {
  builder: Builder;
  catalogue: Entry[];
  types: string[];
  /** It spends experience, and keeps a history. */
  growing: boolean;
}

const WRITTEN_IN_PROSE = /-(?:spell|advantage|disadvantage|unique|kit|talent|stunt)$/;

const moneyFor = ({ system }: ItemSource): number => Number(system.price ?? 0) * (Number(system.quantity) || 1);

/** What "+" opens, and where experience is spent. It stays open, for picking several. */
class Picker extends ActorWindow {
  static override PARTS = { body: { template: templatePath("core/picker") } };

  protected readonly shelf: Shelf;
  /** The narrator equips an NPC that has no purse without being asked each time. */
  private paying = Boolean(characterOf(this.document)?.isHero) || purseOf(this.document) > 0;

  constructor(
    document: Actor,
    private wanted: Wanted,
  ) {
    super({ document, position: fitting(560, 680) });
    this.shelf = new Shelf(`${this.id}-shelf`, wanted.catalogue, wanted.types, wanted.builder);
  }

  override get title(): string {
    const { growing, types } = this.wanted;
    const what = growing ? t("Growth.Spend") : t("Sheet.Add", { name: typeLabel("Item", types[0] ?? "") });
    return `${what} · ${this.document.name}`;
  }

  protected async view(): Promise<object> {
    const { document: actor, paying, shelf } = this;
    const { builder, growing, types } = this.wanted;
    const [appraise, purse] = [builder.appraiser(actor, growing), purseOf(actor)];
    const priced = (item: ItemSource): Appraisal => {
      const sum = moneyFor(item);
      return sum ? { ...appraise(item), price: formatMoney(sum), dear: paying && sum > purse } : appraise(item);
    };
    const sells = !actor.pack && shelf.all.some(({ source }) => moneyFor(source) > 0);
    const scores = builderPart(rulesetOf(actor))
      .scores()
      .map(({ id, label, path, max }) => {
        const value = Number(storedAt(actor, path));
        return { id, label, value, next: value + 1, full: value >= max };
      });
    const levels = actor.items.contents.flatMap((item) => {
      const next = types.includes(item.type) ? gradeOf(item, 1)?.value : undefined;
      return next === undefined ? [] : { id: item.id, label: item.name, value: next - 1, next };
    });
    const spending = characterOf(actor)?.isHero && !sells ? builder.purse(actor) : [];
    return {
      paying,
      sells,
      figures: growing
        ? builder.growth.purse(actor)
        : sells
          ? [{ label: t("Picker.Purse"), value: formatMoney(purse) }]
          : spending,
      hint: growing && builder.growth.hint(),
      scores: growing && [...scores, ...levels],
      blank: !growing && types[0],
      pastes: !growing && !actor.pack && WRITTEN_IN_PROSE.test(types[0] ?? ""),
      shelf: await shelf.html(judging(actor, priced)),
    };
  }

  protected async act(verb: string, target: HTMLElement): Promise<unknown> {
    const { document: actor, wanted } = this;
    if (verb === "blank") return (await addBlank(actor, target.dataset.type ?? "")) && this.close({ animate: false });
    if (verb === "paste") return this.pasteInstead();
    if (verb === "done") return this.leave();
    if (verb === "raise") return spend(actor, wanted.builder, { raise: target.dataset.score ?? "" });
    const entry = this.shelf.entryAt(target);
    const item = entry && (await itemOfEntry(entry));
    return item && (wanted.growing ? spend(actor, wanted.builder, { item }) : addPicked(actor, item, this.paying));
  }

  private async pasteInstead(): Promise<unknown> {
    await this.close({ animate: false });
    return callMacro(undefined, "pastePowers", "", { into: this.document, type: this.wanted.types[0] });
  }

  protected changed({ checked }: HTMLInputElement): void {
    this.paying = checked;
  }

  protected override async _onFirstRender(...args: Parameters<ActorWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.querySelector<HTMLElement>("[data-filter=query]")?.focus({ preventScroll: true });
  }
}

/** Opens the picker for one type of item or, with none, for spending experience. A character has one at a time. */
export async function openPicker(given: unknown, type?: string): Promise<void> {
  const { actor, ruleset } = ownCharacter(given, { hero: !type });
  const [builder, catalogue] = await Promise.all([
    builderPart(ruleset).load(),
    catalogueOf(ruleset),
    preload("core/picker", "core/shelf", "core/shelf-results"),
  ]);
  if (type && !catalogue.some(({ source }) => source.type === type)) return void (await addBlank(actor, type));
  await Object.values(actor.apps)
    .find((app) => app instanceof Picker)
    ?.close({ animate: false });
  const wanted = { builder, catalogue, types: type ? [type] : builder.growth.types, growing: !type };
  await openNearby(new Picker(actor, wanted));
}
