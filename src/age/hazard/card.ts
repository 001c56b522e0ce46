import { narratorOnly, type CardKind } from "../../core/cards/kind.ts";
import { readNumber } from "../../core/forms/values.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { nameOf, portraitOf, requireActor, type Subject } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { diceView } from "../test/view.ts";
import { sum } from "../rules/terms.ts";

export interface HazardState {
  title: string;
  /** The NA that gave its dice. */
  target: number;
  faces: number[];
  penetrating: boolean;
  victims: Subject[];
}

/** A8: one roll of damage for everyone caught in it. The narrator may change the amount for each. */
export const hazardCard: CardKind<HazardState> = {
  type: "age-hazard",
  template: "age/hazard-card",
  title: ({ state }) => state.title || t("Age.Hazard.Title"),
  view(card) {
    const { faces, target, penetrating, victims } = card.state;
    const pending = victims.flatMap((subject, index) => {
      const actor = actorAt(subject.uuid);
      if (!actor || card.applied(`hit${index}`)) return [];
      const reduction = game.user.isGM && !penetrating && ageData(actor).reduction.value;
      return { index, reduction, name: nameOf(subject), img: portraitOf(subject) };
    });
    return {
      dice: diceView(faces),
      total: sum(faces),
      target,
      penetrating,
      pending,
      narrator: game.user.isGM && pending.length > 0,
      several: game.user.isGM && pending.length > 1,
    };
  },
  commands: {
    /** To the victim at `index`, or to all who remain. */
    apply: {
      may: narratorOnly,
      run(card, { index, amount }) {
        const damage = readNumber(amount, t("Age.Hazard.Damage"), 0, 9999);
        const applications = card.state.victims.flatMap((subject, at) => {
          if (index === undefined ? !actorAt(subject.uuid) : index !== String(at)) return [];
          return { key: `hit${at}`, subject, changes: ageData(requireActor(subject)).damage(damage, card.state) };
        });
        return card.apply(...applications);
      },
    },
  },
};
