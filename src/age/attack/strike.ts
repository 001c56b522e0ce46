/** The steps that attacking and casting share, from a macro's arguments to the card. */
import type { CardKind } from "../../core/cards/kind.ts";
import { postCard } from "../../core/cards/send.ts";
import type { ItemModel } from "../../core/data/item.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import { announce } from "../../core/hooks.ts";
import { Refusal } from "../../core/notices.ts";
import { nameOf } from "../../core/subject.ts";
import { termLabel } from "../../core/terms.ts";
import { signed, t } from "../../core/text.ts";
import { judgeTargets, needsAmount, rolledAmount, type StrikeState } from "./strike-state.ts";
import { ageData } from "../data/actor.ts";
import { DamageRoll } from "./damage-roll.ts";
import type { TestSetup } from "../test/record.ts";
import { isSecret, oddsRows, type Chance } from "../test/view.ts";
import { readRollOptions, type RollOptions } from "../test/arguments.ts";
import type { Aim, Mark, Objection } from "./targets.ts";
import { rollPrepared, type Prepared } from "../test/roll.ts";

export type StrikeOptions = Partial<Aim> & RollOptions;

/** The data of one of an actor's items, given as the item, its id or its name. */
export function ownedItem<M extends ItemModel>(
  actor: Actor,
  given: unknown,
  model: abstract new (...args: never[]) => M,
  refusal: string,
): M {
  const fitting = ageData(actor).parent.items.filter(({ system }) => system instanceof model);
  const data: unknown = fitting.find((item) => [item, item.id, item.name].includes(given as Item))?.system;
  if (data instanceof model) return data;
  throw new Refusal(refusal, { name: String((given as Item | null)?.name ?? given) });
}

/** The checked options of the test. With nothing left to choose, the dialog opens only when asked for. */
export const testOptions = (options: RollOptions, ready: boolean): RollOptions & { mustExceed: true } => ({
  ...readRollOptions(options),
  configure: options.configure ?? (ready ? false : undefined),
  mustExceed: true,
});

/** In a dialog: stops a player there and then. The narrator is asked later whether to overrule. */
export function blockPlayer([objection]: Objection[]): void {
  if (objection && !game.user.isGM) throw new Refusal(...objection);
}

/** "Goblin · Defesa 12 · Caído +1", as this viewer may see it. */
export const markText = ({ subject, defense, hidden, terms }: Mark): string =>
  [
    subject && nameOf(subject),
    defense !== null && `${t("Age.Defense")} ${isSecret({ hidden }) ? "?" : defense}`,
    ...terms.map((term) => `${termLabel(term)} ${signed(term.value)}`),
  ]
    .filter(Boolean)
    .join(" · ");

/** The chance against each target whose Defesa may be seen. A spell's NA must be beaten too. */
export const markOdds = (setup: TestSetup, marks: Mark[], least = 0): Chance[] =>
  marks.flatMap((mark) => {
    if (mark.defense === null) return [];
    const target = Math.max(least, mark.defense);
    const terms = [...setup.terms, ...mark.terms];
    const rows = oddsRows({ ...setup, terms, target, hidden: mark.hidden, noStunts: true });
    return rows.map((row) => ({ ...row, label: markText(mark) }));
  });

/** Rolls the test and, if it lands, its damage or healing; posts the card, and fires the hook `facanha.age.<hook>`. */
export async function strike(
  { kind, hook, item, actor }: { kind: CardKind<StrikeState>; hook: string; item: Item; actor: Actor },
  prepared: Prepared<Aim>,
  marks: Mark[],
  rest: Pick<StrikeState, "parts" | "nonLethal" | "aim" | "spell">,
): Promise<ChatMessage> {
  const { record, roll } = await rollPrepared(actor, prepared);
  const targets = marks.map((mark) => ({ ...mark, hit: null, margin: null, amount: null, resistance: null }));
  const state: StrikeState = { ...rest, name: item.name, record, targets, faces: null };
  judgeTargets(state);
  const rolls: Roll[] = [roll];
  if (needsAmount(state)) {
    const damage = DamageRoll.ofParts(state.parts);
    await damage.evaluate({ allowInteractive: prepared.mode !== "blind" });
    state.faces = facesOf(damage);
    rolls.push(damage);
  }
  const { message } = await postCard(kind, { actor, mode: prepared.mode, rolls, state });
  const hits = state.targets.map(({ hit }) => hit);
  const outcome = { ...state.record.outcome, hits, amount: rolledAmount(state) };
  announce(`age.${hook}`, { actor, item, targets: prepared.own.targets, outcome, message });
  return message;
}
