/** A forecast's sides and results, in words and bars. */
import { SIDES } from "#engine/battle/fighting.ts";
import { MOST_ROUNDS, type Forecast, type Outlook } from "#engine/battle/forecast.ts";
import { IN_AN_AREA } from "#engine/battle/moves.ts";
import type { Told } from "#engine/battle/simulated-fight.ts";
import { effectName } from "#host/conditions.ts";
import { PLACE_FACTS } from "#host/foundry/scene.ts";
import { offeredRulesets } from "#host/offered.ts";
import { formatNumber, percent, t } from "#host/text.ts";
import { checkField, fieldViews, optionsOf, selectField } from "#ui/forms/field.ts";
import { catalogueOf, foesIn } from "./catalogue.ts";
import { savesTo } from "./encounters/from-forecast.ts";
import { conditionsOf } from "./fight.ts";
import type { Setup } from "./forecast-setup.ts";
import { battlePartOf } from "./part.ts";

export function setupView(setup: Setup, id: string): object {
  const { ruleset, fight, encounter } = setup;
  const sides = SIDES.map((side) => {
    const { aim, mana, heal } = setup.tactics[side];
    const fields = [
      selectField(`${side}-aim`, "Forecast.Aim.label", aim, optionsOf(["focus", "spread"], "Forecast.Aim")),
      selectField(`${side}-mana`, "Forecast.Mana.label", mana, optionsOf(["spend", "save"], "Forecast.Mana")),
      checkField(`${side}-heal`, "Forecast.Heal", heal, { wide: true }),
    ];
    const kinds = setup.kinds[side].filter(({ count }) => count > 0);
    return {
      side,
      title: t(`Forecast.Side.${side}`),
      add: t(`Forecast.Add.${side}`),
      foes: side === "foes",
      lines: kinds.map(({ model: { uuid, name, img }, count }) => ({ uuid, name, img, count })),
      sources: side === "foes" ? foesIn(ruleset) : catalogueOf(ruleset, "Actor"),
      fields: fieldViews(fields, id),
    };
  });
  const games = [...new Set([...offeredRulesets(), ruleset])].map((one) => ({
    id: one.id,
    name: t(`Ruleset.${one.id}`),
    chosen: one === ruleset,
  }));
  const facts = PLACE_FACTS.filter((fact) => battlePartOf(ruleset)?.heedsPlace && conditionsOf(fight)[fact]);
  return {
    sides,
    games: setup.isFree && games.length > 1 && games,
    encounter: encounter?.name,
    conditions: facts.map((fact) => t(`Scene.${fact}`)),
    changed: setup.isChanged,
    running: fight.combat?.started,
    save: t(savesTo(setup) ? "Encounter.SaveTo" : "Encounter.SaveAs"),
    method: t("Forecast.Method", { area: IN_AN_AREA, rounds: MOST_ROUNDS }),
  };
}

/** The chance, the difficulty, and what was not played. A foe's unplayed power makes the fight harder than it reads. */
export const verdictView = ({ win, margin, difficulty, unplayedBy }: Outlook, named = true): object => ({
  win: percent(win),
  margin: `± ${percent(margin)}`,
  ...(named && { difficulty, word: t(`Forecast.Difficulty.${difficulty}`) }),
  unplayed: (["foes", "heroes"] as const)
    .filter((side) => unplayedBy[side].length)
    .map((side) => ({
      side,
      warning: side === "foes",
      title: t(`Forecast.NotPlayed.${side}`),
      names: unplayedBy[side].join(", "),
    })),
});

/** The difficulty is `named` only once more fights would not change it. */
export function outlookView(outlook: Outlook, named: boolean): object {
  const { fights, draw, rounds, heroes } = outlook;
  const tallest = Math.max(...rounds);
  return {
    ...verdictView(outlook, named),
    count:
      t("Forecast.Played", { fights: formatNumber(fights) }) +
      (draw ? ` ${t("Forecast.Draws", { chance: percent(draw) })}` : ""),
    rounds: rounds.map((share, at) => ({
      round: at + 1,
      height: (100 * share) / tallest,
      label: `${t("Battle.Round", { round: at + 1 })}: ${percent(share)}`,
    })),
    heroes: heroes.map(({ name, fall, die, mana }) => ({
      name,
      fall: percent(fall),
      die: percent(die),
      mana: formatNumber(Math.round(10 * mana) / 10),
    })),
  };
}

/** What a move came to: whom it failed on, whose health it moved, and what it began or ended. */
function resultsOf(forecast: Forecast, { who, targets, failed, health, gained, lost }: Told): object[] {
  // A move's one target is named already.
  const nameIn = (ids: readonly string[]): string =>
    targets.length === 1 && ids.every((id) => id === targets[0] && id !== who)
      ? ""
      : `${[...new Set(ids)].map((id) => forecast.nameOf(id)).join(", ")}: `;
  const effects = (list: Told["gained"], sign: string): object[] => {
    const named = list.map((one) => ({
      who: one.who,
      effect: effectName({ name: one.name || (one.label ? t(one.label) : ""), statuses: one.statuses }),
    }));
    return [...new Set(named.map(({ effect }) => effect).filter(Boolean))].map((effect) => {
      const bearers = named.filter((one) => one.effect === effect).map((one) => one.who);
      return { tone: "effect", text: `${nameIn(bearers)}${sign} ${effect}` };
    });
  };
  const names = failed.map((one) => forecast.nameOf(one)).join(", ");
  const results = [
    ...(names
      ? [{ tone: "miss", text: t(targets.length > 1 ? "Forecast.FailsOn" : "Forecast.Fails", { names }) }]
      : []),
    ...health.map(({ who: one, from, to }) => ({
      tone: to < from ? "harm" : "heal",
      text: `${nameIn([one])}${from} → ${to}`,
    })),
    ...effects(gained, "+"),
    ...effects(lost, "−"),
  ];
  if (results.length) return results;
  return [{ tone: "nothing", text: t(targets.some((one) => one !== who) ? "Forecast.NoDamage" : "Forecast.NoChange") }];
}

/** One fight, blow by blow. */
export function sampleView(forecast: Forecast, index: number): object {
  const { told, winner } = forecast.sample(index);
  const lineOf = (move: Told): object => ({
    who: move.who && forecast.nameOf(move.who),
    does: move.name ?? t(move.label ?? "Forecast.Lasting"),
    targets: move.targets.flatMap((one) => (one === move.who ? [] : forecast.nameOf(one))).join(", "),
    results: resultsOf(forecast, move),
  });
  const rounds = [...new Set(told.map(({ round }) => round))];
  return {
    rounds: rounds.map((round) => ({
      title: t("Battle.Round", { round }),
      lines: told.filter((one) => one.round === round).map(lineOf),
    })),
    end: t(`Forecast.End.${winner ?? "draw"}`),
  };
}
