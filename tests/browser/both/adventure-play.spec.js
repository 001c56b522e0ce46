/** Each adventure, from the welcome card to its award. Only the dice are set; everything else is a click. */
import { expect, test } from "../driver/index.js";
import { ADVENTURES, startAdventure } from "./adventure-support.js";
import { button, cardsOf } from "./battle-support.js";

test.use({ sample: "new" });

/** From here on, every die of this seat shows one face, after those given as `first`. */
const always = (seat, face, first = []) =>
  seat.run((all) => globalThis.driver.faces.splice(0, Infinity, ...all), [...first, ...Array(600).fill(face)]);

const nameOnTurn = (seat) => seat.run(() => game.combat.combatant.actor.name);
const countOf = (seat, name) =>
  seat.run((wanted) => game.combat.combatants.filter(({ actor }) => actor.name === wanted).length, name);
const healthOf = (seat, name) =>
  seat.run((wanted) => canvas.scene.tokens.find(({ actor }) => actor.name === wanted).actor.system.health.value, name);

/** A narrator and Ana, who plays the archer. */
class Session {
  constructor(table, gm, ana, id, journal) {
    Object.assign(this, { table, gm, ana, id, journal, hero: ADVENTURES[id].archer });
    this.panel = gm.page.locator(".fc-encounter");
  }

  async click(target) {
    await target.click();
    await this.table.settle();
  }

  follow(link) {
    return this.click(button(this.journal, link));
  }

  /** Clicks a button that rolls, and then through its dialog. */
  async roll(seat, target) {
    await this.click(target);
    const dialog = seat.page.locator(".fc-dialog");
    if (await dialog.count()) await this.click(dialog.locator(".fc-primary[data-button]"));
  }

  /** Each rolls whenever the card asks, Ana first, until it asks no more. */
  async playCard(type, selector) {
    const [hers, his] = [this.ana, this.gm].map((seat) => cardsOf(seat, type).last().locator(selector));
    await expect(his.first()).toBeVisible();
    for (let rolls = 0; await his.count(); rolls++) {
      expect(rolls).toBeLessThan(30);
      await ((await hers.count()) ? this.roll(this.ana, hers.first()) : this.roll(this.gm, his.first()));
    }
    return cardsOf(this.ana, type).last();
  }

  async passTurnsUntil(name) {
    for (let turns = 0; (await nameOnTurn(this.gm)) !== name; turns++) {
      expect(turns).toBeLessThan(10);
      await this.click(button(this.panel, "Próximo"));
    }
  }

  /** On her turn, Ana attacks from her sheet and applies the damage. */
  async shoot(foe, { button: weapon, faces }) {
    const { ana, hero } = this;
    await this.passTurnsUntil(hero);
    // What follows her own dice is the foe's defence.
    await always(ana, 2, faces);
    await this.click(ana.window(hero).getByRole("button", { name: weapon }).first());
    const dialog = ana.page.locator(".fc-dialog");
    await dialog.getByRole("checkbox", { name: foe }).first().check();
    await this.click(button(dialog, /^(Atacar|Rolar)$/));
    await this.click(button(cardsOf(ana, `${this.id}-attack`).last(), /^Aplicar dano/));
    await this.click(button(this.panel, "Próximo"));
  }

  /** The narrator attacks with a whole group, and Ana answers for her hero. */
  async volley(foe) {
    await this.passTurnsUntil(foe);
    await this.click(this.panel.locator("[aria-current] [data-does=attack]").first());
    const dialog = this.gm.page.locator(".fc-dialog");
    if (await dialog.count()) await this.click(dialog.locator("[data-button]").first());
    const answers = cardsOf(this.ana, "core-volley").locator("[data-click=answer]");
    while (await answers.count()) await this.click(answers.last());
    const apply = cardsOf(this.gm, "core-volley").locator(".fc-primary[data-click=apply]");
    if (await apply.count()) await this.click(apply);
    await expect(cardsOf(this.ana, "core-volley")).toContainText(this.hero);
  }

  /** The rest give up, as the journal says, and the treasure goes to the stash. */
  async endFight() {
    await this.click(button(this.panel, "Encerrar o combate"));
    const anyway = this.gm.page.locator(".fc-dialog [data-button=end]");
    if (await anyway.count()) await this.click(anyway);
    await this.click(cardsOf(this.gm, "core-summary").getByRole("button", { name: /Pôr o tesouro no baú/ }));
  }

  /** Ana notices it and disarms it. The narrator rolls for the others, who do not notice. */
  async meetHazard(link, sign) {
    await this.follow(link);
    const card = cardsOf(this.ana, "core-hazard");
    await expect(card).not.toContainText(link);
    await this.roll(this.ana, card.locator("[data-click=answer]"));
    await this.click(button(cardsOf(this.gm, "core-hazard"), "Rolar por todos"));
    await expect(card).toContainText(sign);
    await this.roll(this.ana, card.getByRole("button", { name: /^Desarmar/ }));
    await expect(card).toContainText(/desarmad/i);
  }
}

const PLAYS = {
  age: {
    firstTest: "Examinar o largo",
    passing: 6,
    weapon: { button: /^Atacar com Arco Longo/, faces: [6, 5, 4, 6] },
    fights: ["Briga no Largo", "O Terreiro do Engenho"],
    minion: "Salteador",
    chief: "Corpo-Seco",
    async between(session) {
      const { gm, ana } = session;
      await session.follow("Prosa com Tibúrcio");
      await expect(await session.playCard("age-advanced", "[data-click=roll]")).toContainText(/sucesso/i);
      const departure = await gm.run(() => game.time.worldTime);
      await session.follow("Estrada do Engenho");
      await session.click(button(cardsOf(gm, "core-journey"), "Partir"));
      await expect(cardsOf(ana, "core-journey")).toContainText("Chegaram, depois de 24 km");
      // The journal has them arrive on the same day.
      expect((await gm.run(() => game.time.worldTime)) - departure).toBeLessThan(10 * 3600);
      await session.meetHazard("Mata-Burro Serrado", "serragem fresca");
    },
    stash: [140, "1 Garrafada Forte", "2 Garrafada", "2 Água Benta"],
    award: ["Prêmio: 1 Evolução", "evolutions", 1],
  },
  alpha: {
    firstTest: "Enxergar no escuro",
    passing: 1,
    weapon: { button: /^Atacar: .*distância/, faces: [6] },
    fights: ["Arrastão na Quadra", "O Dono da Luz"],
    minion: "Goblin do Ferro-Velho",
    chief: "Barão Voltagem",
    async between(session) {
      await always(session.gm, 2);
      await session.follow("Conversa com Fiapo");
      const answer = "[data-click=answer][data-option='0']";
      await expect(await session.playCard("core-challenge", answer)).toContainText("Desafio vencido");
      // Everyone passes every test, so the Kombi keeps its lead.
      await always(session.gm, 1);
      await session.follow("Atrás da Kombi");
      await expect(await session.playCard("core-challenge", answer)).toContainText("Capanga de Terno vence");
      await always(session.gm, 5);
      await session.meetHazard("Portão Eletrificado", "zumbe baixinho");
    },
    stash: [115, "1 Botas Ligeiras", "1 Poção de Magia", "2 Poção de Cura"],
    award: ["Prêmio: 3 PE", "pe", 3],
  },
};

for (const [id, { firstTest, passing, weapon, fights, minion, chief, between, stash, award }] of Object.entries(
  PLAYS,
)) {
  const { name, maps, archer } = ADVENTURES[id];

  test(`${name} is played from the welcome card to its award, by a narrator and a player`, async ({ table }) => {
    test.setTimeout(400_000);
    const [gm, ana] = [await table.join(), await table.join("Ana")];
    const session = new Session(table, gm, ana, id, await startAdventure(table, gm, id));
    await expect(session.journal.locator(".fc-broken, .broken")).toHaveCount(0);
    await session.click(button(ana.cards(), `Jogar: ${archer}`));
    await session.click(button(ana.cards(), archer));
    if (id === "age") await button(ana.window(archer), "Combate").click();

    await Promise.all([always(ana, passing), always(gm, 2)]);
    await session.follow(firstTest);
    await session.roll(ana, cardsOf(ana, "core-request").locator("[data-click=answer]"));
    await expect(cardsOf(gm, "core-request").getByRole("group", { name: archer })).toContainText("Sucesso");

    await always(ana, 6);
    await session.follow(fights[0]);
    await session.volley(minion);
    await session.shoot(minion, weapon);
    await expect(session.panel.locator("[data-side=foes]", { hasText: minion })).toContainText(
      `${(await countOf(gm, minion)) - 1} de pé`,
    );
    await session.endFight();

    await always(ana, passing);
    await between(session);

    await Promise.all([always(ana, 6), always(gm, 2)]);
    await session.follow(fights[1]);
    expect(await ana.run(() => canvas.scene.name)).toBe(maps[1]);
    expect(await ana.tokensSeen()).toEqual(expect.arrayContaining([archer, chief]));
    for (let shots = 0; (await healthOf(gm, chief)) > 0; shots++) {
      expect(shots).toBeLessThan(6);
      await session.shoot(chief, weapon);
    }
    await session.endFight();

    const [link, field, amount] = award;
    await session.follow(link);
    await session.click(gm.page.locator(".fc-dialog [data-button=ok]"));
    const end = await ana.run((key) => {
      const chest = game.actors.find(({ img }) => img.includes("treasure-chest"));
      return {
        stash: [chest.system.money, ...chest.items.map((item) => `${item.system.quantity} ${item.name}`).sort()],
        earned: game.actors.filter(({ type }) => type.endsWith("hero")).map(({ system }) => system[key]),
      };
    }, field);
    expect(end).toEqual({ stash, earned: Array(4).fill(amount) });
  });
}
