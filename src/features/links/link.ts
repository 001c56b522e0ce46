/** What the links in journals and chat mean: `[[/teste age forca na=13]]`, `[[/dano 2d6]]` and the rest. */
import { awardLink, conditionLink, testLink, type Link } from "./game-links.ts";
import { diceLanded } from "#host/foundry/dice.ts";
import { audienceOf, currentMode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { applyRoll, markedActors } from "#features/plain/apply-roll.ts";
import { USE_ICONS, iconButton, type Use } from "#features/plain/rolls.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { isHiddenLink } from "#host/link-text.ts";
import { parseFormula } from "#engine/formula.ts";

/** As much as eight terms of 99 dice, or of 9999, come to. */
const LINK_ALLOWS = { subtracts: true, dice: 8 * 99, bonus: 8 * 9999 };

async function rollAmount(formula: string, use: Use, event: Event): Promise<void> {
  const mode = currentMode();
  const roll = await new foundry.dice.Roll(formula).evaluate({ allowInteractive: mode !== "blind" });
  const Message = foundry.documents.ChatMessage.implementation;
  const data = {
    speaker: { alias: game.user.name },
    content: String(roll.total),
    rolls: [roll],
    sound: CONFIG.sounds.dice,
    flags: { [SYSTEM_ID]: { use } },
    ...audienceOf(mode),
  };
  // The cast: the League's types know only the flags declared to them at compile time.
  const message = await Message.create(data as never);
  if (message) await diceLanded(message, [roll]);
  if (message?.isContentVisible && markedActors().length) await applyRoll(message, use, event);
}

function amountLink(text: string, healing: boolean): Link {
  const [, typed = "", piercing] = /^(.*?)(?:\s+(penetrante|penetrating))?$/is.exec(text.trim()) ?? [];
  // Only the normal form, of dice and whole numbers, reaches Foundry's roller.
  const parsed = parseFormula(typed, LINK_ALLOWS);
  if (!parsed.ok || (healing && piercing)) throw new Refusal("Link.Formula", { formula: text.trim() });
  const formula = parsed.text;
  const use = healing ? "healing" : piercing ? "penetrating" : "damage";
  return {
    icon: USE_ICONS[use],
    label: `${t(`Plain.${use}`)} ${formula}`,
    run: (event) => rollAmount(formula, use, event),
  };
}

/** The words of hidden links, which a player's button holds only the index of. */
const hiddenWords: string[] = [];

const isSecret = (text: string): boolean => !isNarrator() && isHiddenLink(text);

function standInFor(text: string): string {
  if (!hiddenWords.includes(text)) hiddenWords.push(text);
  return `#${hiddenWords.indexOf(text)}`;
}

/** A link's meaning, or a Refusal that says what is wrong with it. `held` is what its button holds. */
export async function readLink(verb: string, held: string): Promise<Link> {
  const text = (/^#\d+$/.test(held) && hiddenWords[Number(held.slice(1))]) || held;
  try {
    if (/^(dano|damage|cura|heal)$/i.test(verb)) return amountLink(text, !/^d/i.test(verb));
    if (/^cond/i.test(verb)) return conditionLink(text);
    if (/^(pr[eê]mio|award)$/i.test(verb)) return awardLink(text);
    return testLink(text, !/^test/i.test(verb));
  } catch (error) {
    throw error instanceof Refusal && isSecret(text) ? new Refusal("Link.BrokenSecret") : error;
  }
}

/** The button keeps the link's words, which are read again when it is clicked. A malformed link shows as typed. */
export async function linkButton([typed, verb = "", text = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const secret = isSecret(text);
  const link = await readLink(verb, text).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const broken = secret ? `[[/${verb} …]]` : typed;
  const button = link ? iconButton(link.icon, label ?? link.label) : iconButton("triangle-exclamation", broken);
  if (!link) button.classList.add("fc-broken");
  else if (label) button.dataset.tooltipText = link.label;
  Object.assign(button.dataset, { verb, title: label ?? "", text: secret ? standInFor(text) : text });
  return button;
}
