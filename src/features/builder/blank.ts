/** What a sheet knows of the builder, before that is loaded. */
import { characterOf } from "#host/data/character.ts";
import { storedAt, flagOf } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { builderPart } from "./builder.ts";

export const DRAFT_FLAG = "draft";

/** A hero with no items and every score at 0. */
export const isBlankHero = (actor: Actor): boolean =>
  Boolean(characterOf(actor)?.isHero) &&
  !actor.items.size &&
  builderPart(rulesetOf(actor))
    .scores()
    .every(({ path }) => !storedAt(actor, path));

export const hasDraft = (actor: Actor): boolean => Boolean(flagOf(actor, DRAFT_FLAG));
