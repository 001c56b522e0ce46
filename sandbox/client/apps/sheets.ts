import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { DragDrop, getDragEventData, setDragData } from "./drag-drop.ts";
import { host, type Bag, type Loose } from "./host.ts";

const SORT_STEP = 100_000;

/** What actor sheets, and item sheets from v14, share: `.draggable` rows, and drops anywhere. */
class DroppableSheet extends DocumentSheetV2 {
  override async _onRender(context: Bag, options: Bag): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }
  _canDragDrop(): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {}

  async _onDragStart(event: DragEvent): Promise<void> {
    if ("link" in (event.target as HTMLElement).dataset) return;
    const { itemId, effectId, parentId } = (event.currentTarget as HTMLElement).dataset;
    const items = this.document.documentName === "Actor" ? this.document.items : undefined;
    const dragged = effectId ? (items?.get(parentId) ?? this.document).effects.get(effectId) : items?.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<Loose> {
    const data = getDragEventData(event);
    if (host.Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data) === false) return;
    if (!data.type || !(data.type in host.foundry.documents)) return;
    const cls = host.CONFIG[data.type].documentClass;
    return this._onDropDocument(event, await cls.fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, document: Loose): Promise<Loose> {
    return document.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, document) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Loose): Promise<Loose> {
    if (!this.document.isOwner || [effect.parent, effect.target].includes(this.document)) return null;
    const [created] = await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }
}

export class ActorSheetV2 extends DroppableSheet {
  static override DEFAULT_OPTIONS: Bag = { position: { width: 600 } };

  get actor(): Loose {
    return this.document;
  }
  get token(): Loose {
    return this.document.token ?? null;
  }

  override async _onDropDocument(event: DragEvent, document: Loose): Promise<Loose> {
    if (document.documentName === "Item") return this._onDropItem(event, document);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    return super._onDropDocument(event, document);
  }

  async _onDropActor(_event: DragEvent, _actor: Loose): Promise<Loose> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Loose): Promise<Loose> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  /** Moves an item to the place of the row it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Loose): Promise<Loose[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target.id === item.id) return undefined;
    const order = [...(row?.parentElement?.children ?? [])]
      .map((sibling) => this.actor.items.get(sibling.getAttribute("data-item-id")))
      .filter(Boolean)
      .sort((a, b) => a.sort - b.sort)
      .map((sibling) => sibling.id);
    const others = order.filter((id) => id !== item.id);
    others.splice(order.indexOf(target.id), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      others.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
    );
  }
}

export function defineItemSheet(generation: number): typeof DocumentSheetV2 {
  const Base: typeof DocumentSheetV2 = generation >= 14 ? DroppableSheet : DocumentSheetV2;
  return class ItemSheetV2 extends Base {
    static override DEFAULT_OPTIONS: Bag = { position: { width: 480 } };

    get item(): Loose {
      return this.document;
    }
    get actor(): Loose {
      return this.document.actor;
    }
  };
}
