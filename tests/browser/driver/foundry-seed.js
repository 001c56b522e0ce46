/** Functions that run in Foundry's page, and make a new world like the practice table's. */

export async function createUsers() {
  const roles = { Narrador: 4, Narradora: 4, Ana: 1, Bruno: 1, Carla: 1, Davi: 1, Elisa: 1 };
  const users = Object.entries(roles).map(([name, role]) => ({ _id: name.toLowerCase().padEnd(16, "0"), name, role }));
  await User.createDocuments(users, { keepId: true });
}

/** Takes back what Foundry and the system did on the first launch, then adds a sample (docs/practice-table.md). */
export async function fillWorld({ imports = [], settings = {}, User: users = [], ...lists }) {
  for (const first of [...game.messages, ...game.scenes, game.users.getName("Gamemaster")]) await first.delete();

  const imported = await Promise.all(imports.map((uuid) => fromUuid(uuid)));
  lists.Scene ??= [{ _id: "cena000000000000", name: "Cena" }];
  for (const name of ["Folder", "Actor", "Item", "JournalEntry", "RollTable", "Macro", "Scene"]) {
    const all = imported
      .filter(({ documentName }) => documentName === name)
      .map((original) => ({ ...game.collections.get(name).fromCompendium(original, { keepId: true }), folder: null }));
    for (const data of lists[name] ?? []) {
      const original = all.find(({ _id }) => _id === data._id);
      if (original) foundry.utils.mergeObject(original, data);
      else all.push(data);
    }
    await CONFIG[name].documentClass.createDocuments(all, { keepId: true });
  }
  await User.updateDocuments(users);
  await game.scenes.contents[0].activate();

  const own = [...game.settings.settings.values()].filter(
    ({ namespace, scope }) => namespace === game.system.id && scope === "world",
  );
  for (const { namespace, key, default: initial } of own) {
    await game.settings.set(namespace, key, settings[`${namespace}.${key}`] ?? initial);
  }
}

/** Opens the sidebar, and removes what would swallow clicks: the graphics warning, tours and the player's set-up. */
export async function clearScreen() {
  ui.sidebar.expand();
  for (const notice of document.querySelectorAll("#notifications .notification")) {
    if (/hardware acceleration|WebGL/i.test(notice.textContent)) notice.remove();
  }
  for (const tour of document.querySelectorAll(".tour, .tour-overlay, .tour-fadeout, .tour-center-step")) {
    if (tour.id !== "tooltip") tour.remove();
  }
  for (const [id, app] of foundry.applications.instances) {
    if (id.startsWith("UserConfig")) await app.close({ animate: false });
  }
}
