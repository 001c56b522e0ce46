import { expect, test } from "../driver/index.js";

test.use({ sample: true });

test("the sample world has the ready heroes, and players cannot browse adversaries @both", async ({ table }) => {
  const ana = await table.join("Ana");
  const world = await ana.run(() => ({
    players: game.users
      .filter((user) => !user.isGM)
      .map((user) => [user.name, user.character.name, user.character.testUserPermission(user, "OWNER")]),
    tokens: canvas.scene.tokens.map(({ actor, actorLink }) => `${actor.type} ${actorLink ? "linked" : "unlinked"}`),
    hidden: game.packs.filter((pack) => !pack.visible).map((pack) => pack.collection),
  }));
  expect(world.players).toEqual([
    ["Ana", "Iara Ventania", true],
    ["Bruno", "Bento Aroeira", true],
    ["Carla", "Luzia Fogaréu", true],
    ["Davi", "Firmino das Ervas", true],
    ["Elisa", "Dandara Relâmpago", true],
  ]);
  expect(new Set(world.tokens)).toEqual(
    new Set(["age-hero linked", "alpha-hero linked", "age-npc unlinked", "alpha-npc unlinked"]),
  );
  expect(world.hidden).toEqual(
    ["age-adversaries", "age-prepared", "alpha-adversaries", "alpha-prepared", "adventures"].map(
      (name) => `facanha.${name}`,
    ),
  );
  expect(await ana.setting("rulesets")).toBe("both");

  // C3, C4, C5: DES 3 with Ginga, CON 2, and DES 3.
  expect(await ana.read("Actor.iaraVentania0000", "system")).toMatchObject({
    defense: { value: 14 },
    health: { value: 20, max: 20 },
    speed: { value: 13 },
  });
  await expect(await ana.openSheet("Actor.iaraVentania0000")).toContainText("Rastrear");
});
