/** An unlinked token comes by effects with no write of its own: from its base actor, or as the copy of another token. */
import { isCopied } from "#engine/lasting.ts";
import { carryOut } from "#host/executor/follow-up.ts";
import { onNarrator } from "#host/executor/queue.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { plan } from "#host/executor/store.ts";
import { actorAt, flagOf } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";

function holdsCopies(actor: Actor): boolean {
  const rules = rulesetOf(actor)?.game;
  if (!rules || !actor.effects.size || !actorAt(actor.uuid)) return false;
  const character = readCharacter(rules, actor);
  return character.effects.some((effect) => isCopied(effect, character));
}

function settleCopies(tokens: readonly TokenDocument[]): void {
  const unlinked = tokens.filter(({ actorLink }) => !actorLink);
  if (!unlinked.length) return;
  onNarrator(async () => {
    const actors = unlinked.flatMap(({ actor }) => (actor && holdsCopies(actor) ? actor : []));
    await carryOut(plan(actors, (play) => play.settleAll({ id: foundry.utils.randomID() }), { alone: true }));
  });
}

export function watchCopies(): void {
  Hooks.on("createToken", (token) => settleCopies([token]));
  Hooks.on("createScene", ({ tokens }) => settleCopies(tokens.contents));
  Hooks.on("createActiveEffect", (effect) => {
    const { parent } = effect;
    if (!(parent instanceof foundry.documents.Actor) || parent.isToken || !flagOf(effect, "bearer")) return;
    settleCopies(game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === parent.id)));
  });
}
