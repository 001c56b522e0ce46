import { type Coin, inCoins, readCoins } from "#engine/belongings/coins.ts";
import { actorsInPlay } from "#host/foundry/scene.ts";
import { warn } from "./notices.ts";
import { defineSetting } from "./settings.ts";
import { formatNumber, plural, t } from "./text.ts";

export const coinsSetting = defineSetting("coins", {
  default: "",
  onChange() {
    if (game.user.isGM && coinsSetting.get().trim() && !namedCoins()) warn(t("Belongings.BadCoins"));
    for (const actor of actorsInPlay()) actor.render();
  },
});

const namedCoins = (): Coin[] | null => readCoins(coinsSetting.get());

/** The world's coins, largest first. Until the narrator names some, there is one. */
export const coins = (): Coin[] => namedCoins() ?? [{ name: t("Belongings.Coin"), worth: 1 }];

/** A sum of the smallest coin as plain text: "12 moedas", or "1 ouro, 2 cobre" in the narrator's coins. */
export function formatMoney(sum: number): string {
  const named = namedCoins();
  if (!named) return plural("Belongings.Coins", sum);
  const all = inCoins(Math.abs(sum), named);
  const shown = sum ? all.filter(({ count }) => count) : all.slice(-1);
  return (sum < 0 ? "−" : "") + shown.map(({ count, name }) => `${formatNumber(count)} ${name}`).join(", ");
}
