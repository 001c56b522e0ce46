/** Token Action HUD lists a token's tests, attacks and powers. The system registers itself, as its companion module would. */
import { characterOf } from "#host/data/character.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { callMacro } from "#host/macros.ts";
import { attempt } from "#host/notices.ts";
import { gameOf, powersFor } from "#features/powers/held.ts";
import { runPower } from "#features/powers/start.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { battlePartOf } from "./part.ts";

interface HudAction {
  id: string;
  name: string;
  img?: string;
  encodedValue: string;
  onClick(): unknown;
}

/** What we use of the module's base classes. */
export interface HudModule {
  api: {
    SystemManager: new () => object;
    RollHandler: new () => object;
    ActionHandler: new () => {
      actor?: Actor | null;
      addActions(actions: HudAction[], group: { id: string; type: string }): unknown;
    };
  };
}

const GROUPS = ["tests", "attacks", "powers"] as const;

function actionsOf(actor: Actor): Record<(typeof GROUPS)[number], HudAction[]> {
  const [rules, part] = [gameOf(actor), battlePartOf(rulesetOf(actor))];
  const action = (id: string, name: string, run: () => unknown, img?: string): HudAction => ({
    id,
    name,
    img,
    encodedValue: id,
    onClick: () => attempt(run),
  });
  return {
    tests: (part?.tests ?? []).map(({ id, label }) =>
      action(id, t(label), () => callMacro(undefined, "useShortcut", actor.uuid, { tile: id })),
    ),
    attacks: rules.fighting
      .attacks(readCharacter(rules, actor))
      .map(({ id, name, label }) =>
        action(
          id,
          name ?? (label ? t(label) : id),
          () => part?.attack(actor, id, targetedTokens()[0]?.actor ?? undefined),
          actor.items.get(id)?.img ?? undefined,
        ),
      ),
    powers: powersFor(actor).map(({ key, name, held }) =>
      action(key, name, () => runPower(actor, key), held.holder.img),
    ),
  };
}

export function registerHud({ api }: HudModule): void {
  class Actions extends api.ActionHandler {
    async buildSystemActions(): Promise<void> {
      if (!this.actor || !characterOf(this.actor)) return;
      const all = actionsOf(this.actor);
      for (const id of GROUPS) await this.addActions(all[id], { id, type: "system" });
    }
  }
  class SystemManager extends api.SystemManager {
    getActionHandler(): object {
      return new Actions();
    }
    getAvailableRollHandlers(): object {
      return { core: game.system.title };
    }
    /** Each action has its own `onClick`. */
    getRollHandler(): object {
      return new api.RollHandler();
    }
    registerDefaults(): object {
      const groups = GROUPS.map((id) => ({ id, name: t(`Battle.Hud.${id}`), type: "system" }));
      return {
        groups,
        layout: groups.map((group) => ({
          id: group.id,
          nestId: group.id,
          name: group.name,
          groups: [{ ...group, nestId: `${group.id}_${group.id}` }],
        })),
      };
    }
  }
  // The casts: the League's types do not know a module's hooks.
  Hooks.call(
    "tokenActionHudSystemReady" as never,
    ...([{ api: { SystemManager, requiredCoreModuleVersion: "2" } }] as never),
  );
}
