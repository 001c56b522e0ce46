import type { CardKind } from "#host/cards/kind.ts";
import { AGE } from "#age/game.ts";
import { WEAPON_ATTACK } from "./rules/weapon-attack.ts";
import type { StrikeState } from "./state.ts";
import { strikeCard } from "./strike-card.ts";

export const attackCard: CardKind<StrikeState> = {
  ...strikeCard({ plays: () => ({ game: AGE, rules: WEAPON_ATTACK }) }),
  type: "age-attack",
};
