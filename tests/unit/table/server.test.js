import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hero, open, place, scratch, sit } from "./harness.js";

const status = ({ port }, path, headers = {}) =>
  new Promise((done) => get({ host: "127.0.0.1", port, path, headers }, (reply) => done(reply.resume().statusCode)));

test("the table serves its package, and nothing outside it or to another site", async () => {
  const { folder, dist } = scratch();
  writeFileSync(join(folder, "outside.json"), "{}");
  const table = await open({ dist });
  expect(await status(table, "/systems/toy/system.json")).toBe(200);
  expect(await status(table, "/systems/toy/..%2Foutside.json")).toBe(404);
  expect(await status(table, "/systems/toy/%")).toBe(404);
  expect(await status(table, "/systems/toy/system.json", { host: "other.test" })).toBe(403);
  expect(await status(table, "/systems/toy/system.json", { origin: "http://other.test" })).toBe(403);
});

test("every answer of the table forbids framing", async () => {
  const table = await open({ generation: 13 });
  const statuses = [];
  for (const path of ["/", "/game", "/systems/toy/system.json", "/missing"]) {
    const { status, headers } = await fetch(table.url + path, { redirect: "manual" });
    statuses.push(status);
    expect(headers.get("content-security-policy"), path).toBe("frame-ancestors 'none'");
    expect(headers.get("x-frame-options"), path).toBe("DENY");
  }
  expect(statuses).toEqual([302, 302, 200, 404]);
});

test("a busy port, an unknown user and a missing file each get a clear message", async () => {
  const table = await open();
  await expect(open({ port: table.port })).rejects.toThrow(`Port ${table.port} is in use`);
  await expect(sit(table, "Zé")).rejects.toThrow('There is no user "Zé"');
  await expect(open(scratch({ esmodules: ["gone.js"] }))).rejects.toThrow("lists gone.js, which is missing");
});

test("a corrupt world is refused and left as it was", async () => {
  const { folder, dist } = scratch();
  writeFileSync(join(folder, "world.json"), '{"documents": {');
  await expect(open({ dist, world: folder })).rejects.toThrow("It was left untouched");
  expect(readFileSync(join(folder, "world.json"), "utf8")).toBe('{"documents": {');
});

test("documents, token deltas and the clock survive a restart", async () => {
  const { folder: world, dist } = scratch();
  const table = await open({ dist, world });
  const gm = await sit(table);
  const base = await hero(gm, {
    items: [
      { name: "Corda", type: "gear" },
      { name: "Faca", type: "gear" },
    ],
  });
  const { actor } = await place(gm, base);
  await actor.update({ "system.might": 7 });
  await actor.items.getName("Corda").delete();
  await actor.items.getName("Faca").createEmbeddedDocuments("ActiveEffect", [{ name: "Fio", statuses: ["prone"] }]);
  await gm.game.time.advance(60);
  await table.close();

  const back = await sit(await open({ dist, world }));
  const again = back.fromUuidSync(actor.uuid);
  expect([again.system.might, again.items.map(({ name }) => name), [...again.statuses]]).toEqual([
    7,
    ["Faca"],
    ["prone"],
  ]);
  expect(again.toObject()).toEqual(actor.toObject());
  expect(back.game.actors.get(base.id).items.size).toBe(2);
  expect(back.game.time.worldTime).toBe(60);
});

test("a player changes only what they own, under their own name", async () => {
  const table = await open();
  const gm = await sit(table);
  const own = await hero(gm, { ownership: { [gm.game.users.getName("Ana").id]: 3 } });
  const other = await hero(gm);
  const card = await gm.ChatMessage.create({ content: "Olá" });
  const ana = await sit(table, "Ana");
  const writer = new Promise((done) => gm.Hooks.once("updateActor", (...args) => done(args[3])));
  await ana.game.actors.get(own.id).update({ name: "Jaci" });
  expect([await writer, own.name]).toEqual([ana.game.userId, "Jaci"]);
  for (const attempt of [
    () => ana.game.actors.get(other.id).update({ name: "Jaci" }),
    () => ana.game.actors.get(other.id).toggleStatusEffect("prone"),
    () => ana.game.actors.get(own.id).update({ "ownership.default": 3 }),
    () => ana.game.messages.get(card.id).update({ content: "Tchau" }),
    () => ana.ChatMessage.create({ content: "Olá", author: gm.game.userId }),
    () => ana.game.user.update({ role: 4 }),
    () => ana.game.time.advance(1),
    () => hero(ana),
  ]) {
    await expect(attempt()).rejects.toThrow("lacks permission");
  }
});

test("the socket skips the sender, and the server names them", async () => {
  const table = await open();
  const [gm, ana] = [await sit(table), await sit(table, "Ana")];
  const heard = new Promise((done) => gm.game.socket.on("system.toy", (...args) => done(args)));
  ana.game.socket.on("system.toy", (payload) => ana.seen.push(payload));
  ana.game.socket.emit("system.toy", { from: "someone" });
  expect(await heard).toEqual([{ from: "someone" }, ana.game.userId]);
  await ana.ChatMessage.create({ content: "Olá" });
  expect(ana.seen).toEqual([]);
});

test("a compiled pack can be imported, and a world pack written until it is locked", async () => {
  const { folder, dist } = scratch({ packs: [{ name: "cast", label: "Cast", type: "Actor", path: "packs/cast" }] });
  const [id, itemId] = ["a".repeat(16), "b".repeat(16)];
  const items = [{ _id: itemId, _key: `!actors.items!${id}.${itemId}`, name: "Faca", type: "gear" }];
  const uuid = `Compendium.toy.cast.Actor.${id}`;
  mkdirSync(join(folder, "src"));
  const source = { _id: id, _key: `!actors!${id}`, name: "Saci", type: "hero", items };
  writeFileSync(join(folder, "src/saci.json"), JSON.stringify(source));
  writeFileSync(join(folder, "sample.json"), JSON.stringify({ imports: [uuid] }));
  await compilePack(join(folder, "src"), join(dist, "packs/cast"));
  const { game, foundry, fromUuid, fromUuidSync, Actor } = await sit(
    await open({ dist, sample: join(folder, "sample.json") }),
  );
  expect(game.actors.get(id).items.get(itemId).name).toBe("Faca");
  expect(fromUuidSync(uuid)).toEqual({ _id: id, uuid, name: "Saci", type: "hero" });
  expect((await fromUuid(`${uuid}.Item.${itemId}`)).name).toBe("Faca");
  const imported = await game.actors.importFromCompendium(game.packs.get("toy.cast"), id, { name: "Cuca" });
  expect([imported.name, imported._stats.compendiumSource]).toEqual(["Cuca", uuid]);

  const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
    label: "Mine",
    type: "Actor",
  });
  const kept = await Actor.create(imported.toObject(), { pack: pack.collection });
  await kept.items.get(itemId).update({ name: "Facão" });
  expect((await pack.getDocuments())[0].items.get(itemId).name).toBe("Facão");
  await pack.configure({ locked: true });
  await expect(kept.update({ name: "Boto" })).rejects.toThrow("is locked");
});
