import type { Feature } from "#host/feature.ts";
import { attempt } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { useCard } from "./card.ts";
import { watchCopies } from "./copies.ts";
import { draftsSection } from "./draft-views.ts";
import { powersFor } from "./held.ts";
import { dropCard, lastingSection } from "./lasting.ts";
import { paidCard } from "./paid-card.ts";
import { ruleSections } from "./sheet.ts";
import { runPower } from "./start.ts";
import { playTriggers } from "./play-triggers.ts";
import { triggerCard } from "./triggers.ts";

export default {
  cards: [useCard, paidCard, triggerCard, dropCard],
  sections: [...ruleSections, draftsSection, lastingSection],
  onChange: playTriggers,
  migrations: async () => [(await import("./uses-migration.ts")).usesMigration],
  ready: watchCopies,
  api: {
    usePower: (actor: Actor, power: unknown, options?: Data | null) =>
      attempt(() => runPower(actor, power, { ...options })),
    powersOf: (actor: Actor) =>
      attempt(() =>
        powersFor(actor).map(({ key, name, held, range, left, usable, price }) => ({
          key,
          name,
          item: actor.items.get(held.holder.id) ?? null,
          range,
          left: left ?? null,
          usable: usable && !price.objections.length,
        })),
      ),
  },
} satisfies Feature;
