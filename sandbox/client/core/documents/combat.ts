import type { Data, Loose } from "../../../common/types.ts";
import { CONFIG, game, host, notify } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML, mergeObject } from "../utils.ts";
import { Document } from "./document.ts";
import { expireEffects } from "./expiry.ts";
import { send } from "./requests.ts";
import * as s from "./schema.ts";

export class Combat extends Document {
  static override documentName = "Combat";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      ...s.typed("Combat", "base"),
      scene: s.reference(),
      combatants: s.embedded("Combatant"),
      active: s.flag(),
      round: s.number(0, { integer: true, min: 0 }),
      turn: s.number(null, { integer: true, min: 0 }),
      sort: s.number(0),
    };
  }

  override _configure(context: Data): void {
    super._configure(context);
    this.turns = [];
  }

  get scene(): Loose {
    return game.scenes.get(this._source.scene) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Loose {
    return this.turns[this.turn];
  }

  get _state(): Data {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this._state;
  }

  setupTurns(): Data[] {
    // Foundry passes the comparator unbound, so it cannot use `this`.
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a: Data, b: Data): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Data): Data[] {
    return this.combatants.filter((c: Data) => (actor.isToken ? c.tokenId === actor.token.id : c.actorId === actor.id));
  }

  async activate(): Promise<Loose> {
    return Combat.updateDocuments(game.combats.map(({ id }: Data) => ({ _id: id, active: id === this.id })));
  }

  async _moveTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    if (!game.user.isGM && !this.combatant?.isOwner) {
      const error = new Error(`User ${game.user.name} lacks permission to end another's turn.`);
      notify(error);
      throw error;
    }
    const delta = round && this.round ? (round - this.round) * CONFIG.time.roundTime : 0;
    const [changes, options] = [
      { round, turn },
      { direction, worldTime: { delta } },
    ];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async startCombat(): Promise<this> {
    return this._moveTo("combatStart", 1, 0, 1);
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this._moveTo("combatTurn", this.round, turn, 1)
      : this.nextRound();
  }

  async previousTurn(): Promise<this> {
    return this.turn > 0 ? this._moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound(): Promise<this> {
    return this._moveTo("combatRound", this.round + 1, 0, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this._moveTo("combatRound", this.round - 1, this.round > 1 ? Math.max(this.turns.length - 1, 0) : null, -1);
  }

  async endCombat(): Promise<this> {
    const question = { window: { title: "Encerrar o combate?" }, content: "<p>O combate será apagado.</p>" };
    if (await host.foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula, messageOptions = {} }: Data = {}): Promise<this> {
    const updates: Data[] = [];
    const messages: Data[] = [];
    const Message = CONFIG.ChatMessage.documentClass;
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      const speaker = Message.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: `Iniciativa de ${escapeHTML(name)}`, flags: { core: { initiativeRoll: true } } };
      const options = { create: false, ...(hidden && { rollMode: "gmroll", messageMode: "gm" }) };
      messages.push(await roll.toMessage(mergeObject(data, messageOptions), options));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await Message.createDocuments(messages);
    return this;
  }

  async rollAll(options?: Data): Promise<this> {
    const waiting = this.combatants.filter((c: Data) => c.isOwner && c.initiative === null);
    return this.rollInitiative(
      waiting.map((c: Data) => c.id),
      options,
    );
  }

  async rollNPC(options?: Data): Promise<this> {
    const waiting = this.combatants.filter((c: Data) => c.isOwner && c.isNPC && c.initiative === null);
    return this.rollInitiative(
      waiting.map((c: Data) => c.id),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const [prior, current] = [this.current, this._state];
    this.current = current;
    if (prior.round === current.round && prior.turn === current.turn) return;
    this.previous = prior;
    if (options.turnEvents === false) return;
    const announce = (): unknown => Hooks.callAll("combatTurnChange", this, prior, current);
    if (game.user.isActiveGM) this._runTurnEvents(prior, current).catch(console.error).then(announce);
    else announce();
  }

  /** Walks forward from one turn to another. The turns passed over get their events too, marked as skipped. */
  async _runTurnEvents(from: Data, to: Data): Promise<void> {
    const { turns } = this;
    const actors = turns.map((combatant: Data) => combatant.actor);
    let [round, turn] = [from.round, from.turn ?? -1];
    const isAhead = (): boolean => to.round > round || (to.round === round && to.turn > turn);
    if (!round && to.round) await expireEffects("combatStart", actors, this);
    for (let first = true; isAhead(); first = false) {
      if (round && turns[turn]) {
        await this._onEndTurn(turns[turn], { round, turn, skipped: !first });
        await expireEffects("turnEnd", [actors[turn]], this);
      }
      if (++turn >= turns.length || !round) {
        if (round >= to.round) return;
        if (round) await this._onEndRound({ round, skipped: round !== from.round });
        if (round) await expireEffects("roundEnd", actors, this);
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round !== to.round });
        await expireEffects("roundStart", actors, this);
      }
      if (turns[turn]) await this._onStartTurn(turns[turn], { round, turn, skipped: isAhead() });
      await expireEffects("turnStart", [actors[turn]], this);
    }
  }

  async _onStartTurn(_combatant: Data, _context: Data): Promise<void> {}
  async _onEndTurn(_combatant: Data, _context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void expireEffects(
      "combatEnd",
      this.turns.map((combatant: Data) => combatant.actor),
      this,
    );
  }

  /** When the order changes, the turn stays with whoever had it. Everyone works it out; the requester stores it. */
  _keepTurn(userId: string): void {
    const held = this.current.combatantId;
    const index = this.turns.findIndex((combatant: Data) => combatant.id === held);
    const turn = index >= 0 ? index : Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    if (this.started && turn !== this.turn) {
      this.turn = this._source.turn = turn;
      const options = { turnEvents: false, render: true };
      if (userId === game.userId) send("update", "Combat", [{ _id: this.id, turn }], options).catch(console.error);
    }
    this.current = this._state;
    // With its holder gone, the turn starts for whoever now stands in that place.
    if (index < 0 && held && this.combatant && game.user.isActiveGM) {
      this._onStartTurn(this.combatant, { round: this.round, turn, skipped: false }).catch(console.error);
    }
  }

  override _onCreateDescendantDocuments(...args: Loose[]): void {
    this._keepTurn(args[5]);
  }

  override _onUpdateDescendantDocuments(...args: Loose[]): void {
    this._keepTurn(args[5]);
  }

  override _onDeleteDescendantDocuments(...args: Loose[]): void {
    this._keepTurn(args[5]);
  }
}
