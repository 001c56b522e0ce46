import { expect, test } from "../driver/index.js";

/** Runs in the page: all that the world stores, and what the check might leave on this client. */
function snapshot() {
  const settings = [...game.settings.settings.keys()].filter((id) => !id.startsWith("driver."));
  return {
    documents: Object.fromEntries([...game.collections.entries()].map(([name, all]) => [name, all.toJSON()])),
    settings: settings.filter((id) => id.startsWith("facanha.")).map((id) => game.settings.get(...id.split("."))),
    time: game.time.worldTime,
    scene: canvas.scene?.id,
    hooks: ["updateActor", "preCreateScene", "preCreateChatMessage"].map((name) => Hooks.events[name]?.length ?? 0),
  };
}

async function check(gm, [open, title, start], aim) {
  await gm.openMenu("selfCheck", open);
  await gm.window(title).getByRole("button", { name: start }).click();
  await expect(gm.notices().filter({ hasText: /Último passo|Last step/ })).toBeVisible({ timeout: 90_000 });
  await aim();
  const report = gm.window(title).getByRole("textbox");
  await expect(report).toBeVisible();
  return report.inputValue();
}

test.describe("in a world with content", () => {
  test.use({ sample: true });

  test("the self-check passes, shows the players nothing and leaves the world as it was @both", async ({ table }) => {
    const gm = await table.join("Narrador");
    const ana = await table.join("Ana");
    const lurker = await gm.createActor({ name: "Espreitador", type: "age-npc" });
    await gm.placeToken(lurker, { x: 30, y: 30 });
    await gm.addWalls([27, 60, 27, 27], [27, 27, 60, 27]);
    const before = await gm.run(snapshot);
    await ana.run(() => {
      globalThis.seen = [];
      for (const name of ["Actor", "ChatMessage"])
        Hooks.on(`create${name}`, ({ visible, uuid }) => visible && globalThis.seen.push(uuid));
      Hooks.on("canvasReady", () => globalThis.seen.push("scene"));
    });

    const report = await check(gm, ["Verificar o sistema", "Autoverificação", "Começar"], () => gm.aim({ x: 6, y: 6 }));
    expect(report).not.toMatch(/FALHOU|pulada/);
    await expect(gm.window("Autoverificação")).toContainText("Certas: 19. Com falha: 0. Puladas: 0.");
    expect(report).toContain(`Foundry ${table.generation}.`);
    await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await gm.page.getByRole("button", { name: "Copiar o relatório" }).click();
    await expect(gm.notices().filter({ hasText: "Relatório copiado." })).toBeVisible();
    expect(await gm.run(() => navigator.clipboard.readText())).toBe(report);

    await table.settle();
    expect(await gm.run(snapshot)).toEqual(before);
    expect((await ana.run(snapshot)).documents).toEqual(before.documents);
    expect(await ana.run(() => globalThis.seen)).toEqual([]);
    await expect(gm.window(/Autoverificação/)).toHaveCount(0);
  });
});

test("a failed check is reported first, and its documents and an interrupted run's are removed", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const { token } = await gm.placeToken(await gm.createActor({ name: "Iara", type: "age-hero" }));
  await gm.startCombat([token]);
  const before = await gm.run(snapshot);
  await gm.run(async () => {
    await Actor.create({ name: "Left over", type: "age-npc", flags: { facanha: { scratch: game.user.id } } });
    // A module that stops tokens from being placed.
    Hooks.on("preCreateToken", () => false);
  });

  const report = await check(gm, ["Check the system", "Self-check", "Start"], () => gm.cancelAim());
  expect(report.split("\n").slice(0, 6)).toEqual([
    expect.stringMatching(/^\[FAILED\] An unlinked token changes and undoes by itself \(unlinked: /),
    expect.stringMatching(/^\[FAILED\] An unlinked token gets back an inherited item \(inherited: /),
    expect.stringMatching(/^\[skipped\] Combat .* with no combat running\)$/),
    expect.stringMatching(/^\[skipped\] The server .* needs someone else connected\)$/),
    expect.stringMatching(/^\[skipped\] Walls hide tokens /),
    expect.stringMatching(/^\[skipped\] An area .* the circle was not placed\)$/),
  ]);
  await expect(gm.window("Self-check")).toContainText("Passed: 13. Failed: 2. Skipped: 4.");
  expect(await gm.run(snapshot)).toEqual(before);
  await gm.page.keyboard.press("Escape");
  await expect(gm.window("Self-check")).toHaveCount(0);
});
