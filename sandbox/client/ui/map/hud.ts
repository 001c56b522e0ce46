import { button, h, iconButton, present, valueOf, type Child } from "../../apps/dom.ts";
import { host, localize, t, type Bag, type Loose } from "../../apps/host.ts";
import { combatantOf, toggleCombatant } from "../combat.ts";
import { Panel } from "../panel.ts";
import { isAiming } from "./pointer.ts";
import { nameOf, openSheet, poolsOf, statusesOf, toggleTarget } from "./tokens.ts";

function hint(): string {
  if (isAiming()) {
    return t(
      "Mire com o ponteiro ou as setas. A roda, Q e E giram. Clique ou Enter confirma; o botão direito ou Backspace desiste.",
      "Aim with the pointer or the arrows. The wheel, Q and E turn. Click or Enter confirms; right click or Backspace gives up.",
    );
  }
  if (!host.canvas.scene?.tokens.size) {
    return t(
      "Ninguém em cena. O narrador põe atores aqui pela aba Atores.",
      "Nobody is on the scene. The narrator places actors from the Actors tab.",
    );
  }
  return t(
    "Dois cliques abrem a ficha. O botão direito ou T marca um alvo. Arraste ou use as setas para andar.",
    "Double-click opens a sheet. Right click or T marks a target. Drag or use the arrows to move.",
  );
}

/** The strip under the map: the controls of the token last clicked or selected, or else a hint. */
export class TokenHud extends Panel {
  static override DEFAULT_OPTIONS: Bag = { id: "token-hud" };

  chosen: Loose = null;
  #unfolded = false;

  draw(): Child[] {
    const token = this.chosen?.object?.isVisible ? this.chosen : host.canvas.tokens.controlled.at(-1)?.document;
    if (!token || isAiming()) return [h("p", { class: "hint", role: "status" }, hint())];
    const { user } = host.game;
    const { actor, object } = token;
    const name = nameOf(token);
    const toggle = (icon: string, label: string, pressed: unknown, run: () => unknown): HTMLElement =>
      iconButton(icon, `${label}: ${name}`, run, { "aria-pressed": String(Boolean(pressed)) });
    const elevation = h("input", {
      type: "number",
      step: "any",
      value: token.elevation,
      "aria-label": `${t("Altura", "Elevation")}: ${name}`,
      onchange: (event: Event) => token.update({ elevation: Number(valueOf(event)) }),
    });
    const row = h(
      "div",
      { "data-key": token.id },
      button(name, () => openSheet(token), {
        class: "entry-name",
        disabled: !actor?.testUserPermission(user, "LIMITED"),
      }),
      ...poolsOf(token).map(({ value, max }) => h("span", { class: "pool" }, `${value} / ${max}`)),
      this.#statuses(token),
      token.isOwner && h("label", {}, t("Altura", "Elevation"), elevation, token.parent.grid.units),
      !token.isSecret && toggle("crosshairs", t("Alvo", "Target"), object.isTargeted, () => toggleTarget(token)),
      user.isGM &&
        toggle("shield-halved", t("Em combate", "In combat"), combatantOf(token), () => toggleCombatant(token)),
      user.isGM &&
        toggle("eye-slash", t("Oculto", "Hidden"), token.hidden, () => token.update({ hidden: !token.hidden })),
      user.isGM && iconButton("trash", `${t("Tirar de cena", "Remove from the scene")}: ${name}`, () => token.delete()),
    );
    return [row];
  }

  /** Most writes change nothing that the strip shows, and laying it out again would delay their cards. */
  override _replaceHTML(children: Child[], content: HTMLElement): void {
    if (!content.firstChild?.isEqualNode(present(children)[0] as Node)) super._replaceHTML(children, content);
  }

  #statuses(token: Loose): Child {
    const { actor } = token;
    const active = statusesOf(token)
      .map((status) => localize(status.name))
      .join(", ");
    if (!actor?.isOwner) return h("p", { class: "statuses" }, active);
    const toggles = (): HTMLElement[] =>
      host.CONFIG.statusEffects
        .filter(({ hud }: Bag) => hud !== false && (hud?.actorTypes?.includes(actor.type) ?? true))
        .map((status: Bag) =>
          button(localize(status.name), () => actor.toggleStatusEffect(status.id), {
            "aria-pressed": String(actor.statuses.has(status.id)),
          }),
        );
    const list = h("div", {}, ...(this.#unfolded ? toggles() : []));
    const ontoggle = (): void => {
      this.#unfolded = details.open;
      if (details.open && !list.hasChildNodes()) list.append(...toggles());
    };
    const summary = h("summary", {}, t("Condições", "Conditions"), active && ": ", active && h("strong", {}, active));
    const details = h("details", { class: "statuses", open: this.#unfolded, ontoggle }, summary, list);
    return details;
  }
}
