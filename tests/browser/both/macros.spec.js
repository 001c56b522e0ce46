import { expect, test } from "../driver/index.js";
import { snapshot } from "./games.js";
import { CASTS } from "./moves.js";

test.use({ sample: true });

/** Released names. Add to them, and never take one away. */
const NAMES = {
  core: "copyForForum damage heal migrate openPanel pasteStatBlock requestTest useShortcut welcome",
  age: `act advancedAttempt advancedTest attack cast firstAid opposedTest rest rollHazard rollInitiative rollTest
    DamageRoll StuntRoll`,
  alpha: "attack cast deprive fall hold rest rollDefence rollInitiative rollTest UnderRoll",
};

test("every released macro is there", async ({ table }) => {
  const ana = await table.join("Ana");
  for (const [id, names] of Object.entries(NAMES)) {
    const found = await ana.run((scope) => {
      const api = game.facanha[scope] ?? game.facanha;
      return Object.keys(api).filter((name) => typeof api[name] === "function");
    }, id);
    expect(found).toEqual(expect.arrayContaining(names.split(/\s+/)));
  }
});

/** Runs in the page. Spoils each argument of each sound call in turn, and gives the calls that were not refused. */
async function spoil(casts) {
  const [[iara, luzia], [dandara, mei]] = [casts.age, casts.alpha].map((cast) => cast.map((id) => fromUuidSync(id)));
  const { age, alpha, ...core } = game.facanha;
  const quick = { configure: false };
  const calls = {
    damage: [core, iara, 3],
    heal: [core, iara, 3],
    requestTest: [core, "age", { attribute: "strength", target: 11 }, iara],
    copyForForum: [core, iara, { format: "plain", ...quick }],
    "age.rollTest": [age, luzia, { attribute: "magic", target: 11, modifier: 1, helpers: 1, mode: "gm", ...quick }],
    "age.attack": [age, luzia, "Cajado", { targets: iara, defense: 12, distance: 1, cover: "half", ...quick }],
    "age.cast": [age, luzia, "Dardo de Brasa", { targets: iara, cost: 1, modifier: 1, ...quick }],
    "age.act": [age, luzia, "aim"],
    "age.rollInitiative": [age, luzia],
    "age.firstAid": [age, luzia, iara, quick],
    "age.rest": [age, luzia, "long", quick],
    "age.advancedTest": [age, { participants: iara, attribute: "magic", target: 11, level: 2, attempts: 3, ...quick }],
    "age.opposedTest": [age, luzia, iara, { attribute: "strength" }],
    "age.rollHazard": [age, iara, { target: 11, mode: "gm" }],
    "alpha.rollTest": [alpha, mei, { characteristic: "H", modifier: 1, mode: "gm", ...quick }],
    "alpha.attack": [alpha, mei, { targets: dandara, attacks: 1, bonus: 1, damageType: "fire", distance: 2, ...quick }],
    "alpha.cast": [alpha, mei, "Sopro de Mãe", { targets: dandara, cost: 2, ...quick }],
    "alpha.rollDefence": [alpha, mei, { mode: "gm" }],
    "alpha.rollInitiative": [alpha, mei],
    "alpha.hold": [alpha, mei, dandara, quick],
    "alpha.fall": [alpha, mei, 20],
    "alpha.rest": [alpha, mei, { hours: 8 }],
    "alpha.deprive": [alpha, mei, { air: "atEase" }],
  };
  const junk = ["abc", -1e9, 1e9, { name: "<b>" }, [7]];
  const spoiled = (value) =>
    value?.constructor === Object
      ? Object.keys(value).flatMap((key) => (key === "configure" ? [] : junk.map((bad) => ({ ...value, [key]: bad }))))
      : junk;
  const faults = [];
  for (const [name, [api, ...sound]] of Object.entries(calls)) {
    for (const [index, bad] of sound.flatMap((value, at) => spoiled(value).map((one) => [at, one]))) {
      const result = await api[name.split(".").at(-1)](...sound.with(index, bad)).catch(String);
      const shown = JSON.stringify(bad, (_key, value) => (value?.prototypeToken ? value.name : value));
      if (result !== null) faults.push(`${name}, argument ${index} as ${shown}: ${result?.type ?? result}`);
    }
  }
  return faults;
}

test("a macro given nonsense for any argument is refused with a notice, and changes nothing", async ({ table }) => {
  const gm = await table.join();
  const everyone = () => Promise.all([...CASTS.age, ...CASTS.alpha].map((uuid) => snapshot(gm, uuid)));
  await expect(gm.cards()).toHaveText([/Boas-vindas/]);
  const before = await everyone();
  expect(await gm.run(spoil, CASTS)).toEqual([]);
  await expect(gm.notices().first()).toBeVisible();
  await expect(gm.cards()).toHaveCount(1);
  expect(await everyone()).toEqual(before);
});
