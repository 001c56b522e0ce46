/** The UUID of a shipped prepared thing. */
export const packed = (gm, id, name) =>
  gm.run(
    ([pack, wanted]) => game.packs.get(pack).index.find((one) => one.name === wanted).uuid,
    [`facanha.${id}-prepared`, name],
  );

/** Makes an item in the world, and gives its UUID. */
export const prepare = (gm, type, name, system) =>
  gm.run(async (data) => (await CONFIG.Item.documentClass.create(data)).uuid, { type, name, system });

/** Starts a prepared thing for some heroes, and gives its message's id. */
export const startFor = (gm, thing, heroes) =>
  gm.run(
    async ([uuid, given]) => (await game.facanha.startPrepared(uuid, { heroes: given }))?.id ?? null,
    [thing, heroes],
  );

export const clearChat = (gm) =>
  gm.run(() => CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
