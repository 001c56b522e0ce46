import { expect } from "../driver/index.js";

export const FIGHTS = {
  age: { minion: "Salteador", chief: "Mapinguari", attack: "Facão", chiefAttack: "Garras" },
  alpha: { minion: "Capanga de Terno", chief: "Barão Voltagem", attack: "Corpo a corpo", chiefAttack: "À distância" },
};

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Brings a game's ready heroes, as Ana's, and some adversaries. Gives their UUIDs. */
export async function bringIn(gm, id, names = []) {
  const data = await gm.run(
    async ([game_, wanted]) => {
      const read = async (pack) =>
        (await game.packs.get(`facanha.${game_}-${pack}`).getDocuments()).map((one) => one.toObject());
      const foes = await read("adversaries");
      return { heroes: await read("heroes"), foes: wanted.map((name) => foes.find((one) => one.name === name)) };
    },
    [id, names],
  );
  const [heroes, foes] = [[], []];
  for (const one of data.heroes) heroes.push(await gm.createActor(one, { owner: "Ana" }));
  for (const one of data.foes) foes.push(await gm.createActor(one));
  return { heroes, foes };
}

/** The four ready heroes, some minions and a chief, on the map and in a combat that has not begun. */
export async function battlefield(table, id, { minions = 8, language, theme, quiet = false } = {}) {
  const options = { language, theme, settings: { "facanha.quietChat": quiet } };
  const gm = await table.join("Narrador", options);
  const { heroes, foes } = await bringIn(gm, id, [FIGHTS[id].minion, FIGHTS[id].chief]);
  const tokens = [];
  for (const uuid of [...heroes, ...Array(minions).fill(foes[0]), foes[1]])
    tokens.push(await gm.placeToken(uuid, { x: tokens.length % 3, y: Math.floor(tokens.length / 3) / 2 }));
  await gm.startCombat(
    tokens.map(({ token }) => token),
    { begin: false },
  );
  const ana = await table.join("Ana", options);
  return {
    gm,
    ana,
    heroes,
    minions: tokens.slice(4, -1),
    chief: tokens.at(-1),
    tokens,
    panel: await openEncounter(gm),
  };
}

export async function openEncounter(gm) {
  await gm.run(async () => void (await game.facanha.openPanel()));
  await gm.showTab("chat");
  const panel = gm.page.locator(".fc-encounter");
  await expect(panel).toBeVisible();
  return panel;
}

export const healthOf = (seat, uuids) =>
  seat.run((all) => all.map((uuid) => fromUuidSync(uuid).system.health.value), uuids);
export const cardsOf = (seat, type) => seat.page.locator(`.chat-message .fc-card[data-card="${type}"]`);
export const toughen = async (gm, uuids) => {
  for (const uuid of uuids) await gm.update(uuid, { "system.health.override": 200, "system.health.value": 200 });
};

/** A battlefield with three minions, on its first turn. */
export async function begun(table, id, options) {
  const field = await battlefield(table, id, { minions: 3, ...options });
  // Initiative picks a group's targets, so its six rolls are fixed.
  await field.gm.dice(Array(id === "age" ? 18 : 6).fill(3));
  await field.panel.locator("[data-does=roll]").click();
  await expect(field.panel.locator("[data-does=next]")).toBeVisible();
  return { ...field, group: field.panel.getByRole("group", { name: `${FIGHTS[id].minion} ×3`, exact: true }) };
}

/** The rows of a group's card. */
export const rowsOf = (card) => card.getByRole("group", { name: /→/ });
