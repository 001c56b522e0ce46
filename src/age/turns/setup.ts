import type { Feature } from "../../core/feature.ts";
import { editSource } from "../../core/foundry/documents.ts";
import { changesOf } from "../../core/foundry/effects.ts";
import { DEFENDING, defendingData } from "./defend.ts";
import { AgeActorModel } from "../data/actor.ts";

const isAge = (actor: unknown): actor is Actor =>
  actor instanceof foundry.documents.Actor && actor.system instanceof AgeActorModel;

export default {
  init() {
    // The status works the same when it is set from a token's menu.
    Hooks.on("preCreateActiveEffect", (effect) => {
      if (effect.statuses.has(DEFENDING) && isAge(effect.parent) && !changesOf(effect).length)
        editSource(effect, defendingData(effect.parent));
    });
  },
} satisfies Feature;
