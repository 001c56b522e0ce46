import { askCondition } from "./custom-condition.ts";
import type { Feature, Status } from "#host/feature.ts";
import { gameIcon } from "#engine/system.ts";
import { DEFENDING } from "#age/turns/rules/take-action.ts";
import { CONDITIONS, type Condition } from "#age/attack/rules/conditions.ts";

const ICONS: Record<Exclude<Condition, "custom">, string> = {
  prone: gameIcon("falling"),
  disarmed: gameIcon("drop-weapon"),
  surprised: gameIcon("surprised"),
  blind: gameIcon("blindfold"),
  invisible: gameIcon("invisible"),
  unconscious: gameIcon("knocked-out-stars"),
  dying: gameIcon("bleeding-heart"),
  stable: gameIcon("bandage-roll"),
  defeated: gameIcon("kneeling"),
  dead: gameIcon("tombstone"),
};

const plain = CONDITIONS.flatMap((id): Status[] =>
  id === "custom" ? [] : [{ id, img: ICONS[id], label: `Status.${id}` }],
);

/** H12, K6: conditions are token statuses. */
export default {
  statuses: [
    ...plain,
    { id: "poisoned", label: "Status.poisoned", img: gameIcon("poison-bottle") },
    { id: "slowed", label: "Status.slowed", img: gameIcon("snail") },
    { id: "restrained", label: "Status.restrained", img: gameIcon("spider-web") },
    { id: "charmed", label: "Status.charmed", img: gameIcon("charm") },
    { id: "petrified", label: "Status.petrified", img: gameIcon("stone-bust") },
    { id: "diseased", label: "Status.diseased", img: gameIcon("vomiting") },
    { id: "sapped", label: "Status.sapped", img: gameIcon("broken-bone") },
    { id: DEFENDING, label: "Age.Turn.Defending", img: gameIcon("shield-reflect") },
    { id: "custom", label: "Status.custom", img: gameIcon("despair"), ask: askCondition },
  ],
} satisfies Feature;
