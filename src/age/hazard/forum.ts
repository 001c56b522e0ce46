import type { Card } from "../../core/cards/card.ts";
import { oneLine, facesText, partsGiven } from "../../core/cards/forum.ts";
import { nameOf } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { sum } from "../rules/terms.ts";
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
