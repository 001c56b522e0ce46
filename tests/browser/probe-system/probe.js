// The smallest system that uses each part of the practice table, so the table's tests need none of our rules.
const { api, apps, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ initial: 10, nullable: false, required: true });
    return { health: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }

  prepareDerivedData() {
    this.hurt = this.health.value < this.health.max;
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true }, actions: { roll: HeroSheet.roll } };
  static PARTS = { body: { template: "systems/probe/sheet.hbs" } };
  static TABS = { main: { tabs: [{ id: "gear" }, { id: "notes" }], initial: "gear" } };

  static async roll() {
    const content = "<label>Bonus <input type='number' name='bonus' value='0'></label>";
    const answer = await api.DialogV2.input({ window: { title: "Bonus" }, content });
    if (answer) await new foundry.dice.Roll("1d6 + @bonus", answer).toMessage();
  }

  async _prepareContext(options) {
    return {
      ...(await super._prepareContext(options)),
      items: this.actor.items.contents.toSorted((a, b) => a.sort - b.sort),
      notes: await ux.TextEditor.implementation.enrichHTML(this.actor.system.notes, { secrets: this.actor.isOwner }),
    };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Actor.documentClass = class extends foundry.documents.Actor {
    static createDialog(data, options) {
      return super.createDialog(data, options, { types: ["hero"] });
    }
  };
  CONFIG.statusEffects = [{ id: "prone", name: "Prone" }];
  apps.DocumentSheetConfig.registerSheet(Actor, "probe", HeroSheet, { types: ["hero"], makeDefault: true });
  game.settings.register("probe", "loud", {
    name: "Loud",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register("probe", "tone", { scope: "client", type: String, default: "flat" });
  CONFIG.TextEditor.enrichers.push({
    id: "ping",
    pattern: /@Ping/g,
    enricher: () => Object.assign(document.createElement("a"), { textContent: "Ping" }),
    onRender: (element) => element.addEventListener("click", () => ui.notifications.info("Pong")),
  });
});

Hooks.on("getChatMessageContextOptions", (_log, entries) => {
  const edit = (card) => game.messages.get(card.dataset.messageId).update({ content: "Edited" });
  entries.push(
    game.release.generation >= 14
      ? { label: "Edit", onClick: (_event, card) => edit(card) }
      : { name: "Edit", callback: edit },
  );
});

Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
  const command = `ui.notifications.info("Used " + fromUuidSync("${uuid}").name)`;
  Macro.create({ name: "Use", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
  return false;
});
