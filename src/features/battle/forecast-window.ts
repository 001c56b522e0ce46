import { SIDES, type Side } from "#engine/battle/fighting.ts";
import {
  countFor,
  DIFFICULTIES,
  Forecast,
  MOST_FIGHTERS,
  MOST_FIGHTS,
  type FightDifficulty,
  type Lineup,
} from "#engine/battle/forecast.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { loadPartials, render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, optionsOf } from "#ui/forms/field.ts";
import { beginFight } from "./begin-fight.ts";
import { saveSetup } from "./encounters/from-forecast.ts";
import { lineupFor } from "./fight.ts";
import { setupOf, setupOfParty, type Kind, type Setup } from "./forecast-setup.ts";
import { outlookView, sampleView, setupView } from "./forecast-view.ts";
import { playForecast, playUntilCertain, USUAL_FIGHTS } from "./forecast.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** In milliseconds, between drawings of the results. */
const REDRAW = 200;

const askDifficulty = ({ model }: Kind): Promise<FightDifficulty | null> =>
  ask({
    title: t("Forecast.Adjust"),
    text: t("Forecast.AdjustHow", { name: model.name }),
    fields: [
      chipsField(
        "difficulty",
        "Forecast.Difficulty.label",
        "fair",
        optionsOf(DIFFICULTIES.slice(1, -1), "Forecast.Difficulty"),
      ),
    ],
    buttons: { find: t("Forecast.Find") },
    read: (values) => values.text("difficulty") as FightDifficulty,
  });

/** Prever combate. It writes nothing to the world until the fight is saved or started. */
class ForecastWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-forecast`,
    classes: [SYSTEM_ID, "fc-sheet", "fc-forecast"],
    position: { width: 620, height: 700 },
    window: { resizable: true },
    actions: { press: ForecastWindow.press },
  };
  static override PARTS = { forecast: { template: templatePath("core/forecast"), scrollable: [""] } };

  /** Set by `open`, before anything is drawn. */
  private setup!: Setup;
  private forecast?: Forecast;
  private samples = 0;
  private wanted = USUAL_FIGHTS;
  /** Raised to stop whatever is being played. */
  private run = 0;
  /** Those who are being fetched from a compendium join in the order in which they were picked. */
  private adding: Promise<unknown> = Promise.resolve();

  override get title(): string {
    return t("Forecast.Title");
  }

  async open(setup: Setup): Promise<this> {
    this.setup = setup;
    await this.restart(true);
    return this;
  }

  private lineup(): Promise<Lineup> {
    return lineupFor(this.setup.fight, structuredClone(this.setup.tactics));
  }

  private async show(part: "outlook" | "sample", context: object): Promise<void> {
    const { run } = this;
    const html = await render(`core/forecast-${part}`, context);
    const place = this.element?.querySelector(`[data-${part}]`);
    if (place && run === this.run) place.innerHTML = html;
  }

  /** The bar and its button stay in place, so that a click on it is never lost to a redraw. */
  private progress(done: number | null): void {
    const bar = this.element?.querySelector("progress");
    const row = this.element?.querySelector<HTMLElement>("[data-progress]");
    const more = this.element?.querySelector<HTMLElement>("[data-does=more]");
    if (bar) bar.value = done ?? 1;
    if (row) row.hidden = done === null;
    if (more) more.hidden = done !== null || !this.forecast;
  }

  private async restart(opening = false): Promise<void> {
    const run = ++this.run;
    [this.forecast, this.wanted, this.samples] = [undefined, USUAL_FIGHTS, 0];
    if (!opening && !this.element?.isConnected) return;
    await this.render({ force: true });
    try {
      const lineup = await this.lineup();
      if (run !== this.run) return;
      this.forecast = new Forecast(lineup);
      void this.play();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (run === this.run) await this.show("outlook", { refusal: error.message });
    }
  }

  private async changed(): Promise<void> {
    await this.setup.keep();
    await this.restart();
  }

  /** The difficulty is drawn the moment that it is certain, and the figures go on sharpening. */
  private async play(): Promise<void> {
    const { forecast, run, wanted } = this;
    if (!forecast) return;
    const drawn = { at: -Infinity, certain: false };
    await playForecast(forecast, wanted, () => {
      if (run !== this.run) return false;
      const { outlook } = forecast;
      this.progress(forecast.fights / wanted);
      if (performance.now() - drawn.at > REDRAW || (outlook.certain && !drawn.certain)) {
        Object.assign(drawn, { at: performance.now(), certain: drawn.certain || outlook.certain });
        void this.show("outlook", outlookView(outlook, drawn.certain));
      }
      return true;
    });
    if (forecast !== this.forecast) return;
    await this.show("outlook", outlookView(forecast.outlook, true));
    this.progress(null);
  }

  private async adjust(kind: Kind): Promise<void> {
    const difficulty = await askDifficulty(kind);
    if (!difficulty) return;
    await this.lineup();
    const run = ++this.run;
    const { count } = kind;
    const others = SIDES.flatMap((side) => this.setup.kinds[side]).reduce((sum, one) => sum + one.count, -count);
    this.forecast = undefined;
    const found = await countFor(difficulty, MOST_FIGHTERS - others, async (tried) => {
      if (run !== this.run) return 0;
      kind.count = tried;
      const lineup = this.lineup();
      kind.count = count;
      await this.show("outlook", { refusal: t("Forecast.Trying", { count: tried, name: kind.model.name }) });
      const trial = new Forecast(await lineup);
      const outlook = await playUntilCertain(trial, () => {
        if (run === this.run) this.progress(trial.fights / USUAL_FIGHTS);
        return run === this.run;
      });
      return outlook.win;
    });
    if (run !== this.run) return;
    kind.count = found;
    await this.changed();
  }

  private async begin(): Promise<void> {
    const { setup } = this;
    const { fight } = setup;
    // A refusal leaves the window open.
    await lineupFor(fight);
    await this.close();
    if (await beginFight(fight, !fight.places?.foes)) await setup.discard();
  }

  private async save(): Promise<void> {
    const { setup } = this;
    const encounter = await saveSetup(setup);
    if (!encounter) return;
    await setup.discard();
    await this.close();
  }

  private async act({ does, side, uuid }: DOMStringMap): Promise<unknown> {
    await this.adding;
    const { setup, forecast } = this;
    const kind = side && setup.kinds[side as Side].find(({ model }) => model.uuid === uuid);
    if (kind && does === "adjust") return this.adjust(kind);
    if (kind) {
      kind.count = Math.max(0, kind.count + (does === "plus" ? 1 : -1));
      return this.changed();
    }
    switch (does) {
      case "begin":
        return this.begin();
      case "save":
        return this.save();
      case "reset":
        await setup.discard();
        return this.open(await (setup.isFree ? setupOfParty(setup.ruleset) : setupOf(setup.encounter)));
      case "cancel":
        this.run++;
        return forecast ? undefined : this.restart();
      case "sample":
        if (forecast) await this.show("sample", sampleView(forecast, this.samples++));
        return this.element?.querySelector(".fc-sample h3")?.scrollIntoView({ block: "center" });
      case "more":
        this.wanted = Math.min(MOST_FIGHTS, Math.max(USUAL_FIGHTS, 10 * (forecast?.fights ?? 0)));
        return this.play();
      default:
        return undefined;
    }
  }

  private static async press(this: ForecastWindow, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (event.detail < 2 || dataset.does === "plus" || dataset.does === "minus") await attempt(() => this.act(dataset));
  }

  private async add(side: Side, uuid: string): Promise<void> {
    const kind = await this.setup.kindAt(side, uuid);
    if (kind) kind.count++;
  }

  private async onInput({ name, value, checked }: HTMLInputElement): Promise<unknown> {
    const ruleset = name === "game" && rulesets.find(({ id }) => id === value);
    if (ruleset) return this.open(await setupOfParty(ruleset));
    const [side, what] = name.split("-") as [Side, string];
    if (what === "add") await (this.adding = this.adding.then(() => this.add(side, value)));
    else Object.assign(this.setup.tactics[side], { [what]: what === "heal" ? checked : value });
    return this.changed();
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const unfolded = Boolean(this.element?.querySelector("[data-tactics][open]"));
    return { ...setupView(this.setup, this.id), unfolded };
  }

  protected override async _onRender(): Promise<void> {
    for (const ruleset of rulesets) this.element.classList.toggle(`fc-${ruleset.id}`, ruleset === this.setup.ruleset);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener(
      "change",
      ({ target }) => void attempt(() => this.onInput(target as HTMLInputElement)),
    );
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.run++;
    this.forecast = undefined;
  }
}

let shown: ForecastWindow | undefined;

export async function openForecast(encounter?: Item): Promise<object> {
  requireNarrator();
  return (shown ??= new ForecastWindow()).open(await setupOf(encounter));
}
