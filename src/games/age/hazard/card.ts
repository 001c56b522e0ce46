import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { dieView } from "#ui/rolls/views.ts";
import { nameOf, portraitOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { landBlow } from "#age/harm/rules/blow.ts";
import { sum } from "#age/rules/terms.ts";
import { hazardForum } from "./forum.ts";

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
      const reduction = isNarrator() && !penetrating && ageData(actor).reduction.value;
      return { index, reduction, name: nameOf(subject), img: portraitOf(subject) };
    });
    return {
      dice: faces.map((face) => dieView(face)),
      total: sum(faces),
      target,
      penetrating,
      pending,
      narrator: isNarrator() && pending.length > 0,
      several: isNarrator() && pending.length > 1,
    };
  },
  forum: hazardForum,
  summary: ({ state }) => t("Age.Hazard.Summary", { total: sum(state.faces) }),
  commands: {
    /** To the victim at `index`, or to all who remain. */
    apply: {
      may: narratorOnly,
      run(card, { index, amount }) {
        const damage = readNumber(amount, t("Age.Hazard.Damage"), 0, 9999);
        const { victims, penetrating } = card.state;
        const applications = victims.flatMap(({ uuid: who }, at) => {
          const actor = actorAt(who);
          if (index === undefined ? !actor : index !== String(at)) return [];
          const blow = actor && landBlow(ageCharacter(actor), { parts: [{ amount: damage, penetrating }] });
          return { who, key: `hit${at}`, changes: blow?.changes ?? [] };
        });
        return apply(card, applications, victims);
      },
    },
  },
};
