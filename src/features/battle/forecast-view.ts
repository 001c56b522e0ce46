/** A forecast's results, in words and bars. */
import type { Told } from "#engine/battle/simulated-fight.ts";
import type { Outlook, Forecast } from "#engine/battle/forecast.ts";
import { percent, t, formatNumber } from "#host/text.ts";

export function outlookView({ fights, win, draw, margin, difficulty, rounds, heroes, unplayed }: Outlook): object {
  const tallest = Math.max(...rounds);
  return {
    win: percent(win),
    margin: `± ${percent(margin)}`,
    difficulty,
    word: t(`Forecast.Difficulty.${difficulty}`),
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
    unplayed: unplayed.join(", "),
  };
}

/** One fight, blow by blow. */
export function sampleView(forecast: Forecast, index: number): object {
  const { told, winner } = forecast.sample(index);
  const lineOf = ({ who, name, label, targets, health }: Told): object => ({
    who: who && forecast.nameOf(who),
    does: name ?? t(label ?? "Forecast.Lasting"),
    targets: targets.flatMap((one) => (one === who ? [] : forecast.nameOf(one))).join(", "),
    health:
      health.map(({ who: one, from, to }) => `${forecast.nameOf(one)}: ${from} → ${to}`).join(", ") ||
      t("Forecast.NoDamage"),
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
