import { postCard } from "../../core/cards/send.ts";
import { announce } from "../../core/hooks.ts";
import { perform, type Attempt } from "../../core/rolls/perform.ts";
import { subjectOf } from "../../core/subject.ts";
import { hasOpenNumbers } from "../../core/viewer.ts";
import { ownActor } from "../character/own.ts";
import { alphaSnapshot } from "../data/snapshot.ts";
import type { SpellModel } from "../data/spell.ts";
import { specialName } from "../data/trait.ts";
import { attack, damageTo } from "../rules/attacking.ts";
import type { DefenceOutcome } from "../rules/defence.ts";
import { attackCard } from "./card.ts";
import { measured, readChoices, existing, type Choices } from "./choices.ts";
import { attackDialog } from "./dialog.ts";
import type { AttackState } from "./state.ts";
import { attackName } from "./view.ts";

declare module "../../core/hooks.ts" {
  interface FacanhaHooks {
    "alpha.preAttack": Attempt;
    "alpha.attack": {
      actor: Actor;
      item: Item | null;
      targets: Actor[];
      outcome: { fa: number[]; results: (DefenceOutcome | null)[] };
      message: ChatMessage;
    };
  }
}

export interface AttackOptions extends Partial<Choices> {
  /** Whether to open the dialog. Unless given, the user's setting decides. */
  configure?: boolean;
}

/** An attack, or a spell's, posted as one card. Null if the user cancels. */
export async function postAttack(
  actor: Actor,
  options: AttackOptions,
  spell?: SpellModel,
): Promise<ChatMessage | null> {
  const item = spell?.parent;
  const played = await perform({
    actor: ownActor(actor),
    item,
    hook: "alpha.preAttack",
    choices: readChoices(actor, options, item),
    check: (choices) => readChoices(actor, choices, item),
    configure: options.configure,
    dialog: (choices) => attackDialog(actor, choices, item),
    procedure: (choices) =>
      attack(alphaSnapshot(actor, ...choices.targets), actor.uuid, measured(actor, choices, item)),
  });
  if (!played) return null;
  const { outcome } = played.value;
  const { ranged, mode } = played.choices;
  const aimed = new Map(played.choices.targets.map((one) => [one.uuid as string, one]));
  const state: AttackState = {
    ...outcome,
    spell: item?.name ?? "",
    usualCost: spell?.cost ?? null,
    move: outcome.attacker.special ? specialName(actor, ranged) : "",
    targets: outcome.targets.map((target) => ({ ...target, subject: subjectOf(aimed.get(target.who) as Actor) })),
  };
  const targets = [...aimed.values()];
  const rolls = played.rolls.flatMap(({ roll, who, purpose }) =>
    purpose === "attack" || hasOpenNumbers(who) ? [roll] : [],
  );
  const hits = outcome.targets.every(({ defence }) => defence)
    ? existing(outcome.targets.filter(damageTo).map(({ who }) => who))
    : undefined;
  const animation = { item: item ?? { name: attackName(state) }, targets, hits };
  const costless = !played.value.changes.length;
  const { message } = await postCard(attackCard, { actor, mode, rolls, state, animation, costless });
  const results = outcome.targets.map(({ defence }) => defence && { blows: defence.blows, damage: defence.damage });
  const fa = outcome.forces.map(({ total }) => total);
  announce("alpha.attack", { actor, item: item ?? null, targets, outcome: { fa, results }, message });
  return message;
}
