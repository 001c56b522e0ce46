/** Probes of documents: what is stored, prepared and relayed. */
import { plan, store } from "#host/executor/store.ts";
import { allStatuses } from "#host/conditions.ts";
import { adjust, setStatus } from "#engine/change.ts";
import { actorAt, createEmbedded, storedAt, valueAt, write } from "#host/foundry/documents.ts";
import { adding } from "#host/foundry/effects.ts";
import { rulesets } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { Skipped, anItem, dataOf, put, same, until, type Probe } from "./scratch.ts";

export const DATA_PROBES: Record<string, Probe> = {
  async tokens(scratch) {
    const tokenOf = async (isHero: boolean, prototypeToken = {}): Promise<unknown[]> => {
      const token = (await scratch.actor(isHero, { prototypeToken })).prototypeToken;
      return [token.actorLink, token.disposition, token.bar1.attribute];
    };
    same("hero", await tokenOf(true), [true, 1, "health"]);
    same("npc", await tokenOf(false), [false, -1, "health"]);
    same("given", await tokenOf(true, { actorLink: false }), [false, 1, "health"]);
  },

  async fields(scratch) {
    const actor = await scratch.actor(true);
    for (const [given, stored] of [
      [12.6, 13],
      [-4, 1],
      [null, null],
    ]) {
      await put(actor, { "system.health.override": given });
      same(`${given}`, storedAt(actor, "system.health.override"), stored);
    }
    for (const [type, model] of rulesets.flatMap(({ items }) => Object.entries(items))) {
      for (const [name, field] of Object.entries(model.schema.fields)) {
        const keys = Object.keys(valueAt(field as object, "element.fields") ?? {});
        if (!keys.length) continue;
        const [item] = await createEmbedded(actor, "Item", [anItem({ type })]);
        if (item) await write(item, { [`system.${name}`]: [{}] });
        return same("new row", Object.keys(storedAt(item ?? actor, `system.${name}.0`) ?? {}).sort(), keys.sort());
      }
    }
  },

  async effects(scratch) {
    const effects = [{ name: "A", transfer: true, ...adding({ "system.health.max": 3 }) }];
    const actor = await scratch.actor(true, { items: [anItem({ effects })] });
    same("on", dataOf(actor).health.max, 23);
    await put(actor, { "system.concept": "A" });
    same("prepared again", dataOf(actor).health.max, 23);
    for (const effect of actor.appliedEffects) await write(effect, { disabled: true });
    same("off", dataOf(actor).health.max, 20);
  },

  async statuses(scratch) {
    const missing = allStatuses().filter(({ id }) => !CONFIG.statusEffects.some((status) => status.id === id));
    same("missing", missing, []);
    const actor = await scratch.actor(true);
    const id = allStatuses()[0]?.id ?? "";
    await actor.toggleStatusEffect(id);
    const shown = actor.effects.map((effect) => effect.isTemporary || valueAt(effect, "showIcon") === 2);
    same("on", [actor.statuses.has(id), shown], [true, [true]]);
    await actor.toggleStatusEffect(id);
    same("off", actor.statuses.has(id), false);
  },

  async unlinked(scratch) {
    const base = await scratch.actor(false, { items: [anItem()] });
    const token = (await base.getTokenDocument({ hidden: true })).toObject();
    const [placed] = (await (await scratch.scene()).createEmbeddedDocuments("Token", [token])) ?? [];
    const actor = placed?.actor;
    same("uuid", [actor?.isToken, actorAt(actor?.uuid) === actor], [true, true]);
    if (!actor) return;

    const heard: unknown[] = [];
    const hook = Hooks.on("updateActor", ({ uuid }, _changed, options, userId) => {
      if (uuid === actor.uuid) heard.push([valueAt(options, `${SYSTEM_ID}.planned`), userId]);
    });
    scratch.later(() => Hooks.off("updateActor", hook));
    const id = base.items.contents[0]?.id ?? "";
    const status = setStatus(allStatuses()[0]?.id ?? "", true);
    const changes = [adjust("health", 2), status, { op: "delete", name: "Item", id } as const];
    const state = (one: Actor): unknown[] => [dataOf(one).health.value, one.effects.size, one.items.has(id)];
    await store(plan([actor], (play) => play.apply(actor.uuid, changes, { id: "probe", by: game.user.id })));
    same("token", state(actor), [12, 1, false]);
    same("base", state(base), [10, 0, true]);
    same("options", heard[0], [true, game.user.id]);
    await store(plan([actor], (play) => play.undo(actor.uuid, "probe")));
    same("undone", state(actor), [10, 0, true]);
  },

  /** Deleting what a token inherits leaves a mark under its id, which the item must replace when it comes back. */
  async inherited(scratch) {
    const base = await scratch.actor(false, { items: [anItem()] });
    // Each is alone in its scene, so that nothing sets about numbering copies.
    const place = async (data: object): Promise<TokenDocument | undefined> =>
      (await (await scratch.scene()).createEmbeddedDocuments("Token", [data]))?.[0];
    const token = await place((await base.getTokenDocument({ hidden: true })).toObject());
    const item = token?.actor?.items.contents[0]?.toObject();
    if (!token?.actor || !item?._id) throw new Error(t("SelfCheck.NotCreated"));
    const names = (one?: TokenDocument): unknown => one?.actor?.items.map(({ id, name }) => [id, name]);
    await token.actor.deleteEmbeddedDocuments("Item", [item._id]);
    same("deleted", names(token), []);
    await createEmbedded(token.actor, "Item", [{ ...item, name: "B" }], { keepId: true });
    same("restored", names(token), [[item._id, "B"]]);
    await put(base, { "system.concept": "A" });
    same("after the base changed", names(token), [[item._id, "B"]]);
    same("as stored", names(await place(token.toObject())), [[item._id, "B"]]);
  },

  async merging(scratch) {
    const probe = { kept: 1, cleared: { a: 1 }, filled: null, list: [{ a: 1, b: 2 }, { a: 2 }] };
    const message = await scratch.card(await scratch.actor(true), { probe });
    const changed = { cleared: null, filled: { a: 1 }, list: [{ a: 3 }] };
    await write(message, { system: { state: { probe: changed } } });
    for (const [key, value] of Object.entries({ ...probe, ...changed })) {
      same(key, storedAt(message, `system.state.probe.${key}`), value);
    }
    const times = game.messages.map(({ timestamp }) => timestamp ?? 0);
    // Each sender stamps the time, so a minute is allowed for their clocks.
    same("out of order", times.filter((time, index) => time + 60_000 < (times[index - 1] ?? 0)).length, 0);
  },

  async combat(scratch) {
    if (!game.user.isActiveGM || game.combats.some(({ started }) => started))
      throw new Skipped(t("SelfCheck.InCombat"));
    const combatants = [1, 2].map((tie) => ({
      name: `${tie}`,
      initiative: 5,
      flags: { [SYSTEM_ID]: { ties: [tie] } },
    }));
    const data = { scene: (await scratch.scene()).id, active: false, combatants };
    const combat = await scratch.create<Combat>(foundry.documents.Combat.implementation, data);
    const started: unknown[] = [];
    Object.assign(combat, { _onStartTurn: async ({ name }: Combatant) => void started.push(name) });
    // Plain updates, since the tracker's buttons would move the world's clock.
    await write(combat, { round: 1, turn: 0 });
    await until("first turn", () => started.length);
    await write(combat, { turn: 1 });
    await until("second turn", () => started.length > 1);
    await write(combat.combatant ?? combat, { initiative: 9 }, { turnEvents: false });
    await until("turn kept", () => combat.turn === 0 && combat.combatant?.name === "1");
    same("turns", started, ["2", "1"]);
  },

  async socket(scratch) {
    if (!game.users.some(({ active, isSelf }) => active && !isSelf)) throw new Skipped(t("SelfCheck.Alone"));
    const [channel, probe] = [`system.${SYSTEM_ID}`, foundry.utils.randomID()];
    let answer: unknown[] | undefined;
    const listener = (payload: Data | null, senderId?: string): void => {
      if (payload?.echo === probe) answer = [payload.heard === game.user.id, payload.from === senderId];
    };
    game.socket.on(channel, listener);
    scratch.later(() => game.socket.off(channel, listener));
    game.socket.emit(channel, { probe });
    same("senders", await until("echo", () => answer), [true, true]);
  },

  async packs() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID)) {
      const { length } = await pack.getDocuments();
      same(pack.collection, [length > 0, length], [true, pack.index.size]);
    }
  },
};
