import { button, h, iconButton, valueOf, type Child } from "../apps/dom.ts";
import { host, t, type Bag, type Loose } from "../apps/host.ts";
import { confirm } from "../apps/prompts.ts";
import { Panel, writesTo } from "./panel.ts";

const createCombat = (): Promise<Loose> =>
  host.CONFIG.Combat.documentClass.create({ scene: host.canvas.scene?.id, active: true });

export const combatantOf = (token: Loose): Loose =>
  host.game.combat?.combatants.find((combatant: Loose) => combatant.tokenId === token.id);

export async function toggleCombatant(token: Loose): Promise<void> {
  const present = combatantOf(token);
  if (present) return present.delete();
  const combat = host.game.combat ?? (await createCombat());
  const data = { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, hidden: token.hidden };
  await combat.createEmbeddedDocuments("Combatant", [data]);
}

/** The skull marks the combatant, and also sets the status that stands for defeat on its actor. */
async function toggleDefeated(combatant: Loose): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(host.CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
}

function row(combat: Loose, combatant: Loose): HTMLElement {
  const { id, name, initiative, isOwner } = combatant;
  const { isGM } = host.game.user;
  const active = combat.started && combat.combatant?.id === id;
  const score = h("input", {
    type: "number",
    step: "any",
    value: initiative,
    readonly: !isGM,
    "aria-label": `${t("Iniciativa", "Initiative")}: ${name}`,
    onchange: (event: Event) => combatant.update({ initiative: valueOf(event) === "" ? null : Number(valueOf(event)) }),
  });
  const roll = iconButton(
    "dice",
    `${t("Rolar iniciativa", "Roll initiative")}: ${name}`,
    () => combat.rollInitiative([id]),
    { disabled: !isOwner },
  );
  return h(
    "li",
    {
      class: `combatant${active ? " active" : ""}${combatant.isDefeated ? " defeated" : ""}`,
      "aria-current": active && "true",
      "data-combatant-id": id,
      "data-key": id,
    },
    h("div", { class: "token-name" }, h("strong", { class: "name" }, name), h("div", { class: "combatant-controls" })),
    isGM &&
      iconButton("skull", `${t("Derrotado", "Defeated")}: ${name}`, () => toggleDefeated(combatant), {
        "aria-pressed": String(combatant.isDefeated),
      }),
    h("div", { class: "token-initiative" }, initiative === null ? roll : score),
  );
}

function controls(combat: Loose): Child[] {
  const next = (): unknown => combat.nextTurn();
  if (!host.game.user.isGM) {
    return [
      combat.started &&
        combat.combatant?.isOwner &&
        button(t("Encerrar turno", "End turn"), next, { "data-control": "nextTurn" }),
    ];
  }
  const end = async (): Promise<unknown> =>
    (await confirm(t("Encerrar combate", "End combat"), t("Encerrar este combate?", "End this combat?"))) &&
    combat.delete();
  const turns = [
    iconButton("arrow-left", t("Turno anterior", "Previous turn"), () => combat.previousTurn()),
    button(t("Próximo turno", "Next turn"), next, { "data-control": "nextTurn" }),
    iconButton("forward-step", t("Próxima rodada", "Next round"), () => combat.nextRound()),
  ];
  return [
    ...(combat.started ? turns : [button(t("Começar combate", "Begin combat"), () => combat.startCombat())]),
    iconButton("flag", t("Encerrar combate", "End combat"), end),
  ];
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: Bag = {
    id: "combat",
    classes: ["sidebar-tab", "combat-sidebar"],
    follows: writesTo("Combat", "Combatant", "ActiveEffect"),
  };

  get viewed(): Loose {
    return host.game.combat ?? null;
  }

  draw(): Child[] {
    const combat = this.viewed;
    const { isGM } = host.game.user;
    const round = combat?.started ? `${t("Rodada", "Round")} ${combat.round}` : t("Não começou", "Not started");
    const turns: Loose[] = combat?.turns.filter((combatant: Loose) => isGM || !combatant.hidden) ?? [];
    return [
      h(
        "header",
        { class: "combat-tracker-header" },
        h("strong", { class: "encounter-title" }, combat ? round : t("Nenhum combate", "No combat")),
        isGM &&
          (combat
            ? button(t("Rolar todos", "Roll all"), () => combat.rollAll())
            : button(t("Criar combate", "Create combat"), createCombat)),
      ),
      h("ol", { class: "combat-tracker plain scrollable" }, ...turns.map((combatant) => row(combat, combatant))),
      h("div", { class: "combat-controls" }, ...(combat ? controls(combat) : [])),
    ];
  }
}
