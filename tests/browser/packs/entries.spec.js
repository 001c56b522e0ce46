import { readFileSync } from "node:fs";
import { packDocuments } from "../../../tools/build/packs-documents.js";
import { expect, test } from "../driver/index.js";

const { packs } = JSON.parse(readFileSync(new URL("../../../system.json", import.meta.url), "utf8"));

/**
 * What Foundry must keep of a source: all but the compiler's keys, the stamps and, since v14 reshapes them, an effect's
 * changes. Those are tested by what they do.
 */
const kept = (source) =>
  JSON.parse(JSON.stringify(source, (key, value) => (["_key", "_stats", "changes"].includes(key) ? undefined : value)));

test("every entry loads with nothing dropped, clamped or changed, and has its icon @both", async ({ table }) => {
  const gm = await table.join();
  const icons = new Set();
  for (const pack of packs) {
    const sources = packDocuments(pack).filter(({ _key }) => !_key.startsWith("!folders!"));
    const stored = await gm.run(async (id) => {
      const documents = await game.packs.get(id).getDocuments();
      for (const one of documents) one.validate({ strict: true });
      return Object.fromEntries(documents.map((one) => [one.id, one.toObject()]));
    }, `facanha.${pack.name}`);
    expect(Object.keys(stored), pack.name).toHaveLength(sources.length);
    for (const source of sources) expect(stored[source._id], source.name).toMatchObject(kept(source));
    for (const [path] of JSON.stringify(sources).matchAll(/systems\/[^"]+\.svg/g)) icons.add(path);
  }
  const missing = await gm.run(
    async (paths) => {
      const bodies = await Promise.all(paths.map(async (path) => (await fetch(`/${path}`)).text()));
      return paths.filter((_, index) => !bodies[index].includes("<path"));
    },
    [...icons],
  );
  expect(missing).toEqual([]);
});

/** Runs in the page: for each item with rules, what it changes in some values of a plain character. */
async function changesByItem({ pack, actor, paths }) {
  const read = (items) => {
    const { system } = new CONFIG.Actor.documentClass({ name: "Cobaia", ...actor, items });
    return paths.map((path) => JSON.stringify(foundry.utils.getProperty(system, path)));
  };
  const before = read([]);
  const found = {};
  for (const item of await game.packs.get(pack).getDocuments()) {
    if (!item.system.rules?.length || (item.type === "alpha-unique" && !item.system.traits.length)) continue;
    const changed = read([item.toObject()]).flatMap((value, index) =>
      value === before[index] ? [] : [[paths[index], JSON.parse(value)]],
    );
    if (changed.length) found[item.name] = Object.fromEntries(changed);
  }
  return found;
}

test("C10 each talent changes what its text says, and nothing else @both", async ({ table }) => {
  const gm = await table.join();
  const bonuses = ["tests", "attack", "casting", "initiative", "damage", "stuntPoints"].map((id) => `bonuses.${id}`);
  const derived = ["defense", "speed", "reduction", "spellpower", "attributes.strength"].map((id) => `${id}.value`);
  const paths = ["health.max", "mana.max", "reduction.worn", ...derived, ...bonuses];
  expect(await gm.run(changesByItem, { pack: "facanha.age-items", actor: { type: "age-hero" }, paths })).toEqual({
    "Duro na Queda": { "health.max": 15 },
    "Poço de Mana": { "mana.max": 5 },
    Ginga: { "defense.value": 11 },
    "Pé de Vento": { "speed.value": 13 },
    "Corpo Fechado": { "reduction.value": 1 },
    "Palavra de Poder": { "spellpower.value": 11 },
    "Mão Certeira": { "bonuses.attack": 1 },
    "Mão Pesada": { "bonuses.damage": 1 },
    "Dom de Berço": { "bonuses.casting": 1 },
    "Sempre Alerta": { "bonuses.initiative": 2 },
    "Estrela na Testa": { "bonuses.stuntPoints": 1 },
    Jeitinho: { "bonuses.tests": 1 },
    "Sangue de Gigante": { "attributes.strength.value": 1, "defense.value": 9 },
  });
});

test("C5 each 3D&T trait that the arithmetic reads gives its effect, and nothing else @both", async ({ table }) => {
  const gm = await table.join();
  const constructs = ["Androide", "Ciborgue", "Golem", "Mecha", "Meio-Golem", "Nanomorfo", "Robô Positrônico"];
  const undead = ["Esqueleto", "Fantasma", "Múmia", "Vampiro", "Zumbi"];
  const nature = (own, opposite) => ({ "profile.invulnerability": [own], "profile.vulnerability": [opposite] });
  const expected = {
    Aceleração: { "profile.acceleration": true },
    Teleporte: { "profile.teleport": true },
    "Armadura Extra": { "profile.extraArmour": ["fire"] },
    Invulnerabilidade: { "profile.invulnerability": ["fire"] },
    Vulnerabilidade: { "profile.vulnerability": ["fire"] },
    "Ataque Especial": { "profile.specialMelee": 1, "profile.specialRanged": 1 },
    "Ataque Múltiplo": { "profile.multipleAttack": true },
    "Tiro Múltiplo": { "profile.multipleShot": true },
    "Munição Limitada": { "profile.limitedAmmo": true },
    "Energia Extra": { "profile.extraEnergy": 1 },
    "Pontos de Vida Extras": { "health.max": 15 },
    "Pontos de Magia Extras": { "mana.max": 15 },
    "Anel de Reserva": { "mana.max": 10 },
    "Sentidos Especiais": { "profile.specialSenses": true },
    Voo: { "profile.flight": true },
    Anfíbio: { "profile.amphibious": true, "health.max": 10, "mana.max": 10 },
    "Resistência de outro mundo": { "health.max": 10, "mana.max": 10 },
    Medicina: { "profile.medicine": true },
    Esporte: { "profile.athletics": true },
    Sobrevivência: { "profile.athletics": true },
    "Especialização: Natação": { "profile.swimming": true },
    "Especialização: Alpinismo": { "profile.climbing": true },
    Baforada: { "profile.multipleShot": true },
    "Corpo Reanimado": { "profile.breathless": true },
    Horda: { "health.max": 10, "mana.max": 0 },
    "Senhor do Elemento": { "profile.invulnerability": ["fire"] },
    Atroz: { "health.max": 10 },
    Aquático: { "profile.amphibious": true, "profile.swimming": true },
    Elemental: { "profile.breathless": true },
    "Feito de Água": { ...nature("chemical", "fire"), "health.max": 15, "mana.max": 15 },
    "Feito de Ar": nature("sonic", "crushing"),
    "Feito de Fogo": nature("fire", "chemical"),
    "Feito de Luz": nature("electric", "cold"),
    "Feito de Terra": nature("crushing", "sonic"),
    "Feito de Trevas": nature("cold", "electric"),
    "Corpo Elemental": {
      "profile.breathless": true,
      "profile.invulnerability": ["cutting", "piercing", "crushing", "fire", "cold", "electric", "sonic"],
    },
    ...Object.fromEntries([...constructs, ...undead].map((name) => [name, { "profile.breathless": true }])),
  };
  const paths = [...new Set(Object.values(expected).flatMap(Object.keys))];
  const actor = { type: "alpha-hero", system: { characteristics: { R: { value: 1 } } } };
  expect(await gm.run(changesByItem, { pack: "facanha.alpha-items", actor, paths })).toEqual(expected);
});
