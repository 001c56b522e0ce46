import { characterOf } from "#host/data/character.ts";
import { USUAL_TACTICS, IN_AN_AREA, type Tactics } from "#engine/battle/simulated-fight.ts";
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import {
  Forecast,
  DIFFICULTIES,
  countFor,
  MOST_FIGHTERS,
  MOST_FIGHTS,
  MOST_ROUNDS,
  type Lineup,
  type FightDifficulty,
} from "#engine/battle/forecast.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, optionsOf, selectField, checkField, fieldViews } from "#ui/forms/field.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { party } from "#ui/party.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { rulesets, rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { render, loadPartials } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { beginFight } from "./begin.ts";
import { outlookView, sampleView } from "./forecast-view.ts";
import { USUAL_FIGHTS, lineupOf, playForecast } from "./forecast.ts";
import { kindOf, fightersIn, onSide } from "./sides.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Those of one kind on a side. `actors` are the ones at hand, with their present pools; more are copies of `model`. */
interface Line {
  model: Actor;
  actors: Actor[];
  count: number;
}

/** For each count that Ajustar tries. */
const TRIAL_FIGHTS = 120;
/** In milliseconds, between drawings of the results. */
const REDRAW = 200;

const membersOf = ({ model, actors, count }: Line): Actor[] =>
  Array.from({ length: count }, (_, at) => actors[at] ?? model);

function linesOf(actors: readonly Actor[]): Line[] {
  return [...new Set(actors.map(kindOf))].flatMap((kind) => {
    const own = actors.filter((actor) => kindOf(actor) === kind);
    const model = game.actors.get(kind) ?? own[0];
    return model ? { model, actors: own, count: own.length } : [];
  });
}

/** The world's characters and each compendium's, by where they are. */
async function candidates(): Promise<{ label: string; actors: Actor[] }[]> {
  const packs = game.packs.filter(({ metadata }) => metadata.type === "Actor");
  // The cast: these packs hold actors.
  const packed = await Promise.all(
    packs.map(async (pack) => ({ label: pack.title, actors: (await pack.getDocuments()) as Actor[] })),
  );
  return [{ label: t("Forecast.World"), actors: game.actors.contents }, ...packed].map(({ label, actors }) => ({
    label,
    actors: actors.filter((actor) => characterOf(actor)).sort((a, b) => a.name.localeCompare(b.name)),
  }));
}

/** Prever combate. It writes nothing until the real fight is started. */
class ForecastWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-forecast`,
    classes: [SYSTEM_ID, "fc-sheet", "fc-forecast"],
    position: { width: 620, height: 760 },
    window: { resizable: true },
    actions: { press: ForecastWindow.press },
  };
  static override PARTS = { forecast: { template: templatePath("core/forecast"), scrollable: [""] } };

  private sides: Record<Side, Line[]> = { heroes: [], foes: [] };
  private tactics: Record<Side, Tactics> = structuredClone(USUAL_TACTICS);
  private sources: Awaited<ReturnType<typeof candidates>> = [];
  private forecast?: Forecast;
  private samples = 0;
  private wanted = USUAL_FIGHTS;
  /** Raised to stop whatever is being played. */
  private run = 0;

  override get title(): string {
    return t("Forecast.Title");
  }

  /** Starts from the running combat or, with none, from the party. */
  async open(): Promise<this> {
    const { combat } = game;
    const heroes = rulesets.map((ruleset) => party(ruleset)).reduce((a, b) => (b.length > a.length ? b : a), []);
    const inFight = combat && fightersIn(combat).length > 0;
    this.sides = {
      heroes: linesOf(inFight ? onSide(combat, "heroes") : heroes),
      foes: linesOf(inFight ? onSide(combat, "foes") : []),
    };
    this.sources = await candidates();
    await this.restart();
    return this;
  }

  private lineup(): Promise<Lineup> {
    return lineupOf(
      { heroes: this.sides.heroes.flatMap(membersOf), foes: this.sides.foes.flatMap(membersOf) },
      1,
      this.tactics,
    );
  }

  private async show(part: "outlook" | "sample", context: object): Promise<void> {
    const html = await render(`core/forecast-${part}`, context);
    const place = this.element?.querySelector(`[data-${part}]`);
    if (place) place.innerHTML = html;
  }

  /** The bar and its button stay in place, so that a click on it is never lost to a redraw. */
  private progress(done: number | null): void {
    const [bar, row] = [
      this.element?.querySelector("progress"),
      this.element?.querySelector<HTMLElement>("[data-progress]"),
    ];
    const more = this.element?.querySelector<HTMLElement>("[data-does=more]");
    if (bar) bar.value = done ?? 1;
    if (row) row.hidden = done === null;
    if (more) more.hidden = done !== null || !this.forecast;
  }

  private async restart(): Promise<void> {
    const run = ++this.run;
    [this.forecast, this.wanted] = [undefined, USUAL_FIGHTS];
    await this.render({ force: true });
    try {
      const lineup = await this.lineup();
      if (run !== this.run) return;
      this.forecast = new Forecast(lineup);
      void this.play();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.show("outlook", { refusal: error.message });
    }
  }

  private async play(): Promise<void> {
    const { forecast, run, wanted } = this;
    if (!forecast) return;
    let drawn = 0;
    await playForecast(forecast, wanted, () => {
      if (run !== this.run) return false;
      this.progress(forecast.fights / wanted);
      if (performance.now() - drawn > REDRAW) {
        drawn = performance.now();
        void this.show("outlook", outlookView(forecast.outlook));
      }
      return true;
    });
    if (forecast !== this.forecast) return;
    await this.show("outlook", outlookView(forecast.outlook));
    this.progress(null);
  }

  private async adjust(line: Line): Promise<void> {
    const difficulty = await ask({
      title: t("Forecast.Adjust"),
      text: t("Forecast.AdjustHow", { name: line.model.name }),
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
    if (!difficulty) return;
    const [run, { count }] = [++this.run, line];
    const others = Object.values(this.sides)
      .flat()
      .reduce((sum, one) => sum + one.count, -count);
    this.forecast = undefined;
    const found = await countFor(difficulty, MOST_FIGHTERS - others, async (tried) => {
      if (run !== this.run) return 0;
      line.count = tried;
      const trial = new Forecast(await this.lineup().finally(() => (line.count = count)));
      await this.show("outlook", { refusal: t("Forecast.Trying", { count: tried, name: line.model.name }) });
      return (
        await playForecast(trial, TRIAL_FIGHTS, () => (this.progress(trial.fights / TRIAL_FIGHTS), run === this.run))
      ).win;
    });
    if (run !== this.run) return;
    line.count = found;
    await this.restart();
  }

  private async act({ does, side = "", line: at }: DOMStringMap): Promise<unknown> {
    const lines = this.sides[side as Side] ?? [];
    const line = lines[Number(at)];
    if (line && does === "adjust") return this.adjust(line);
    if (line) {
      line.count += does === "plus" ? 1 : -1;
      if (!line.count) lines.splice(Number(at), 1);
      return this.restart();
    }
    if (does === "cancel") return (this.run++, this.forecast ? undefined : this.restart());
    if (does === "sample") return this.forecast && this.show("sample", sampleView(this.forecast, this.samples++));
    if (does === "more")
      return (
        (this.wanted = Math.min(MOST_FIGHTS, 10 * Math.max(USUAL_FIGHTS / 10, this.forecast?.fights ?? 0))),
        this.play()
      );
    await this.lineup();
    await this.close();
    return beginFight(
      Object.values(this.sides)
        .flat()
        .map(({ model, actors: [first], count }) => ({ actor: count === 1 && first ? first : model, count })),
    );
  }

  private static async press(this: ForecastWindow, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (event.detail < 2 || dataset.does === "plus" || dataset.does === "minus") await attempt(() => this.act(dataset));
  }

  private async changed({ name, value, checked }: HTMLInputElement): Promise<void> {
    const [side, what] = name.split("-") as [Side, string];
    if (what === "add") {
      const model = this.sources.flatMap(({ actors }) => actors).find(({ uuid }) => uuid === value);
      const line = this.sides[side].find((one) => one.model === model);
      if (line) line.count++;
      else if (model) this.sides[side].push({ model, actors: [], count: 1 });
    } else Object.assign(this.tactics[side], { [what]: what === "heal" ? checked : value });
    await this.restart();
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const ruleset = rulesetOf(Object.values(this.sides).flat()[0]?.model);
    const sources = this.sources
      .map(({ label, actors }) => ({
        label,
        actors: actors
          .filter((actor) => !ruleset || rulesetOf(actor) === ruleset)
          .map(({ uuid, name }) => ({ uuid, name })),
      }))
      .filter(({ actors }) => actors.length);
    const sides = SIDES.map((side) => {
      const { aim, mana, heal } = this.tactics[side];
      const fields = [
        selectField(`${side}-aim`, "Forecast.Aim.label", aim, optionsOf(["focus", "spread"], "Forecast.Aim")),
        selectField(`${side}-mana`, "Forecast.Mana.label", mana, optionsOf(["spend", "save"], "Forecast.Mana")),
        checkField(`${side}-heal`, "Forecast.Heal", heal, { wide: true }),
      ];
      const lines = this.sides[side].map(({ model: { name, img }, count }) => ({ name, img, count }));
      return {
        side,
        title: t(`Forecast.Side.${side}`),
        add: t(`Forecast.Add.${side}`),
        foes: side === "foes",
        lines,
        sources,
        fields: fieldViews(fields, this.id),
      };
    });
    const running = game.combat?.started && fightersIn(game.combat).length > 0;
    return {
      sides,
      ruleset: ruleset?.id,
      running,
      method: t("Forecast.Method", { area: IN_AN_AREA, rounds: MOST_ROUNDS }),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener(
      "change",
      ({ target }) => void attempt(() => this.changed(target as HTMLInputElement)),
    );
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.run++;
    this.forecast = undefined;
  }
}

let shown: ForecastWindow | undefined;

export function openForecast(): Promise<object> {
  requireNarrator();
  return (shown ??= new ForecastWindow()).open();
}
