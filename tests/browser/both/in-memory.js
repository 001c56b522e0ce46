/** A duel in the host in memory, taking the steps that hosts.spec.js clicks through at the table. */
import { dyingTest } from "#age/harm/rules/dying-test.ts";
import { strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { damageTo } from "#alpha/attack/rules/make-attack.ts";
import { deathTest } from "#alpha/death/rules/death-test.ts";
import { ageWorld, alphaWorld, character, health, item, mana, statuses } from "../../unit/support/memory.js";
import { ageAttack, ageCast as cast, applyDamage, alphaAttack } from "../../unit/support/actions.js";

/** `strike` gives whether there was damage to apply. */
const GAMES = {
  age: {
    world: ageWorld,
    strike(world, who, whom, spell) {
      const [origin, targets] = [{ who, key: world.nextId() }, [{ who: whom }]];
      const { outcome } = world.run(
        spell
          ? cast(world.snapshot, origin, { spell: "Raio", targets })
          : ageAttack(world.snapshot, who, { weapon: "Espada", targets }),
      );
      const applications = strikeApplications(world.snapshot, outcome, origin);
      for (const one of applications) world.apply(one.who, one.changes);
      return applications.length > 0;
    },
    fallTest: dyingTest,
  },
  alpha: {
    world: alphaWorld,
    strike(world, who, whom, spell) {
      const { outcome } = world.run(
        alphaAttack(world.snapshot, who, { targets: [whom], ...(spell && { spell: "Raio" }) }),
      );
      const hurts = damageTo(outcome.targets[0]) > 0;
      if (hurts) world.run(applyDamage(world.snapshot, outcome));
      return hurts;
    },
    fallTest: deathTest,
  },
};

/** Gives each turn's choices, and how both fighters stand after it. A fighter casts in the second and third rounds. */
export function duel(id, fighters, faces) {
  const game = GAMES[id];
  const inMemory = ({ type, name, system, items }) =>
    character(
      type,
      name,
      system,
      items.map((one) => item(one.type, one.name, one.system)),
    );
  const world = game.world(fighters.map(inMemory));
  const names = fighters.map(({ name }) => name);
  world.dice.push(...faces);
  world.startFight(names);
  const turns = [];
  while (!turns.at(-1)?.falls) {
    const by = turns.length % 2;
    const spell = turns.length >= 2 && turns.length < 6;
    const hurts = game.strike(world, names[by], names[1 - by], spell);
    const falls = !health(world, names[1 - by]);
    if (falls) world.run(game.fallTest(world.snapshot, names[1 - by]));
    world.nextTurn();
    const standing = names.map((who) => ({
      pools: [health(world, who), mana(world, who)],
      statuses: statuses(world, who),
      items: world
        .character(who)
        .items.map(({ type }) => type)
        .sort(),
    }));
    const after = { standing, seconds: world.snapshot.clock.now, diceLeft: world.dice.length };
    turns.push({ by, spell, hurts, falls, after });
  }
  return turns;
}
