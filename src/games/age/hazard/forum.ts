import type { Card } from "#host/cards/card.ts";
import { oneLine, facesText, partsGiven } from "#ui/cards/forum.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { sum } from "#age/rules/terms.ts";
import type { HazardState } from "./card.ts";

/** A hazard in a forum post: its dice, and who was caught in it. */
export const hazardForum = ({ state: { faces, penetrating, victims } }: Card<HazardState>): string[] =>
  partsGiven(
    oneLine(
      facesText(faces),
      t("Age.Hazard.Summary", { total: sum(faces) }),
      penetrating && t("Age.Hazard.Penetrating"),
    ),
    victims.length && `${t("Party.Targets")}: ${victims.map((subject) => nameOf(subject)).join(", ")}`,
  );
