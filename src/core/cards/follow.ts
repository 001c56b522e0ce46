import { stableId } from "../foundry/documents.ts";
import { cardOf } from "./card.ts";
import { editCard } from "./draft.ts";
import type { CardKind } from "./kind.ts";
import { createCard, type Posting } from "./post.ts";

/** Posts a card from the executor, once for each cause and key, and runs its `open` command. Public by default. */
export type Follow = <S>(key: string, kind: CardKind<S>, posting: Posting<S>) => Promise<void>;

export const followerOf =
  (cause: string): Follow =>
  async (key, kind, posting) => {
    const id = stableId(`${cause}.${key}`);
    const card =
      cardOf(game.messages.get(id), kind) ?? (await createCard(kind, { mode: "public", ...posting, cause }, id));
    if (!card.voided) await editCard(card, (draft) => kind.commands?.open?.run(draft, {}));
  };
