/** Plays something on a fresh copy of a world for every fall of its dice. It shares no code with the engine's odds. */
import { run, sidesOf } from "#engine/procedure.ts";

/** These only say how much. Each play takes them from its own seed, so a verdict that hung on them would show. */
const AMOUNTS = ["damage", "amount", "healing", "stunt"];

const sum = (faces) => faces.reduce((a, b) => a + b, 0);
const SAME = { inOrder: String, bySum: sum };
const known = new Map();

/** The falls of some dice, one for all that are the same, each with its chance. */
function fallsOf(sides, same) {
  const name = `${sides} ${same}`;
  if (known.has(name)) return known.get(name);
  let falls = [{ faces: [], chance: 1 }];
  for (const most of sides) {
    const next = new Map();
    for (const { faces, chance } of falls)
      for (let face = 1; face <= most; face++) {
        const key = SAME[same]([...faces, face]);
        next.set(key, { faces: [...faces, face], chance: chance / most + (next.get(key)?.chance ?? 0) });
      }
    falls = [...next.values()];
  }
  known.set(name, falls);
  return falls;
}

/**
 * The share of falls for which `play(world)` gives true. The first roll goes by `first`, a key of `SAME`; later rolls of
 * several dice go by their sum, but for a contest, whose dice are one for each side. In a `series` of blows only the first is judged, so the others' dice are left to the seed.
 */
export function shareOf(world, play, { first, series }) {
  let [share, seed] = [0, 0];
  const waiting = [{ rolls: [], chance: 1 }];
  for (let path; (path = waiting.pop());) {
    const copy = world.copy(++seed);
    const asked = new Set();
    const seeded = (sides) => sides.map((most) => 1 + Math.floor(copy.chance() * most));
    let depth = 0;
    const answer = (ask) => {
      if (ask.kind !== "dice") return ask.kind === "choice" ? ask.options[0] : true;
      const [sides, name] = [sidesOf(ask), `${ask.who} ${ask.purpose} ${Boolean(ask.alike)}`];
      if (AMOUNTS.includes(ask.purpose) || (series && asked.has(name))) return seeded(sides);
      asked.add(name);
      const others = series && ask.purpose === "attack" && ask.alike ? seeded(sides.splice(1)) : [];
      if (depth === path.rolls.length) {
        const usual = depth ? "bySum" : first;
        const longer = ({ faces, chance }) => ({ rolls: [...path.rolls, faces], chance: path.chance * chance });
        const [own, ...rest] = fallsOf(sides, ask.purpose === "luck" ? "inOrder" : usual).map(longer);
        waiting.push(...rest);
        path = own;
      }
      return [...path.rolls[depth++], ...others];
    };
    copy.ask = (procedure) => run(procedure, answer);
    if (play(copy)) share += path.chance;
  }
  return share;
}
