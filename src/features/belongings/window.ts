import { carriedOf } from "#host/data/carried.ts";
import { keepFocus } from "#ui/focus.ts";
import { actorAt, openSheet } from "#host/foundry/documents.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { loadPartials } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { allowLoot, forbidLoot } from "./allow-loot.ts";
import { askToMove, askToMoveMoney } from "./dialogs.ts";
import { heldGear, listenForItems } from "./drop.ts";
import { lootOf } from "./loot.ts";
import { purseOf, addGear } from "./money.ts";
import { postTransfer, type Receiver } from "./post.ts";
import { askToSplit } from "./split.ts";
import { ensureStash, stashOf } from "#host/stash.ts";
import { stashContext, takers, unlootedFoes } from "./window-view.ts";
import { debounced } from "#host/work.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WATCHED = (["Actor", "Item", "ActiveEffect", "Token"] as const).flatMap(
  (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
);

const moveAll = (from: Actor, to: Receiver): Promise<unknown> =>
  postTransfer(from, [to], {
    money: purseOf(from),
    items: lootOf(from).map(({ parent, quantity }) => ({ id: parent.id ?? "", quantity })),
  });

/** One party's stash, with the fallen that it may loot. */
class StashWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 520 },
    window: { resizable: true },
    actions: { act: StashWindow.act },
  };

  static override PARTS = { body: { template: templatePath("core/stash"), scrollable: [""] } };

  /** The UUID of the hero who takes. */
  chosen = game.user.character?.uuid;
  /** The buttons whose work is not done, so that a second click does not repeat it. */
  private busy = new Set<string>();
  /** One action makes several writes, and they get one drawing. */
  private refresh = debounced(() => this.rendered && this.redraw(), 30);

  constructor(private ruleset: Ruleset) {
    super({ id: `${SYSTEM_ID}-stash-${ruleset.id}`, classes: [SYSTEM_ID, "fc-sheet", "fc-stash", `fc-${ruleset.id}`] });
  }

  override get title(): string {
    return `${t("Belongings.Window")}: ${t(`Ruleset.${this.ruleset.id}`)}`;
  }

  private get taker(): Actor | undefined {
    const all = takers(this.ruleset);
    return all.find(({ uuid }) => uuid === this.chosen) ?? all[0];
  }

  private async redraw(): Promise<void> {
    const restore = keepFocus(this.element);
    await this.render();
    restore();
  }

  private static async act(this: StashWindow, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const key = JSON.stringify({ ...dataset });
    if (event.detail > 1 || this.busy.has(key)) return;
    this.busy.add(key);
    await attempt(() => this.perform(dataset)).finally(() => this.busy.delete(key));
  }

  private async perform({ verb, uuid, item }: DOMStringMap): Promise<unknown> {
    const { ruleset, taker } = this;
    if (verb === "allowAll") return allowLoot(unlootedFoes(ruleset));
    if (verb === "sheet") return ensureStash(ruleset).then(() => openSheet(stashOf(ruleset)));
    const from = actorAt(uuid);
    if (!from) throw new Refusal("Notice.Missing");
    if (verb === "allow") return allowLoot([from]);
    if (verb === "forbid") return forbidLoot(from);
    if (verb === "split") return askToSplit(from);
    if (verb === "stow") return moveAll(from, "stash");
    if (!taker) throw new Refusal("Party.NoneYours");
    if (verb === "all") return moveAll(from, taker);
    if (verb === "money") return askToMoveMoney(from, taker);
    const gear = carriedOf(from.items.get(item ?? ""));
    if (!gear) throw new Refusal("Notice.Outdated");
    return askToMove(gear, taker);
  }

  /** A character's gear moves. The narrator can also stock the stash from a compendium or the world's items. */
  private async deposit(item: Item): Promise<unknown> {
    const { ruleset } = this;
    if (!carriedOf(item)) throw new Refusal("Belongings.Refused.notGear", { item: item.name });
    if (rulesetOf(item) !== ruleset) throw new Refusal("Notice.OtherRuleset", { name: item.name });
    const gear = heldGear(item);
    if (gear) return askToMove(gear, "stash");
    if (!game.user.isGM) throw new Refusal("Belongings.NoItem");
    await ensureStash(ruleset);
    const stash = stashOf(ruleset);
    return stash && addGear(stash, item);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    return stashContext(this.ruleset, this.id, this.taker);
  }

  protected override async _onFirstRender(): Promise<void> {
    for (const hook of WATCHED) Hooks.on(hook, this.refresh);
    this.element.addEventListener("change", ({ target }) => (this.chosen = (target as HTMLSelectElement).value));
    listenForItems(
      this.element,
      () => true,
      (item) => this.deposit(item),
    );
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    for (const hook of WATCHED) Hooks.off(hook, this.refresh);
  }
}

const windows = new Map<Ruleset, StashWindow>();

export function showStash(ruleset: Ruleset, taker?: Actor): Promise<object> {
  const shown = windows.get(ruleset) ?? new StashWindow(ruleset);
  windows.set(ruleset, shown);
  if (taker && takers(ruleset).includes(taker)) shown.chosen = taker.uuid;
  return shown.render({ force: true });
}
