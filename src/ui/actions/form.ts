/** The one way from a click or a macro to an action's dice: check the options, ask, tell the hook, and roll. */
import { begin, type Action, type Planned } from "#engine/action/action.ts";
import { oddsByRow, type Odds } from "#engine/action/odds.ts";
import { object } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import type { Data } from "#engine/system.ts";
import { fightOf, type Snapshot } from "#engine/snapshot.ts";
import { asRefusal } from "#host/executor/host.ts";
import { playOut, type Played } from "#ui/rolls/play-out.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { allows, type PreHook } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { say, slotsOf } from "#host/phrases.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { isNarrator } from "#host/viewer.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { ask, wantsDialog, type Question } from "#ui/forms/ask.ts";
import type { Chance } from "#ui/rolls/views.ts";
import { checkChoices, controlsOf, type ChoiceList } from "./choices.ts";
import { warnIfSpent } from "./spent.ts";

/** What a dialog shows beneath its fields. */
export interface Preview {
  formula?: string;
  terms?: { label: string; value: string | number }[];
  odds?: Chance[];
  notes?: (string | false | undefined)[];
}

/** An action at the table. `Chosen` is what a macro passes, and `Choices` what the rules take. */
export interface Form<Chosen, Choices = never, Plan = unknown, State = unknown, S extends Snapshot = Snapshot> {
  rules: Action<Choices, Plan, State, S>;
  /** Null for what is nobody's doing, such as a hazard or a night's rest. Then `ruleset` gives the dialog's colours. */
  actor: Actor | null;
  ruleset?: string;
  item?: Item | null;
  hook?: PreHook;
  title: string;
  text?: string;
  button: string;
  width?: number;
  /** `given` is unchecked: it is there for the limits and defaults that depend on another choice. */
  choices(given: Partial<Chosen>): ChoiceList<Chosen>;
  /** The present, and the choices with what the map and the compendia add to them. */
  forRules(chosen: Chosen): [snapshot: S, choices: Choices];
  /** What the map has against the choices, which the rules cannot see. The narrator may overrule it. */
  objections?(chosen: Chosen): Phrase[];
  /** `odds` plays the row at a place over all its dice: ask only for those that this viewer may know. */
  preview(plan: Plan, odds: (at?: number) => Odds, snapshot: S): Preview;
  /** On the client that rolled, before any card is written: pays for a test's picks, counts it and fires its hook. */
  afterRoll?(state: State, chosen: Chosen): Promise<unknown> | void;
}

/** An action of one actor's. */
export interface ActionForm<
  Chosen,
  Choices = never,
  Plan = unknown,
  State = unknown,
  S extends Snapshot = Snapshot,
> extends Form<Chosen, Choices, Plan, State, S> {
  actor: Actor;
}

/** How it was set off. */
export interface Prompting {
  /** Whether to open the dialog. Unless given, the click's Shift key and the user's setting decide. */
  configure?: boolean;
  event?: Event;
}

export const checked = <Chosen>(form: Pick<ActionForm<Chosen>, "choices">, given: Partial<Chosen>): Chosen =>
  refusing(() => checkChoices(form.choices(given), given));

/** Turns what the rules find impossible, as when an item was deleted meanwhile, into a refusal. */
export function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asRefusal(error);
  }
}

/** An action as it would be made now. */
export function planOf<Chosen, Choices, Plan, State, S extends Snapshot>(
  form: Form<Chosen, Choices, Plan, State, S>,
  chosen: Chosen,
): Planned<Plan> & { snapshot: S } {
  return refusing(() => {
    const [snapshot, choices] = form.forRules(chosen);
    const planned = form.rules.plan(snapshot, form.actor?.uuid ?? "", choices);
    return { snapshot, ...planned, objections: [...(form.objections?.(chosen) ?? []), ...planned.objections] };
  });
}

function dialogOf<Chosen, Choices, Plan, State, S extends Snapshot>(
  form: Form<Chosen, Choices, Plan, State, S>,
  start: Chosen,
): Question<Planned<Plan> & { snapshot: S; chosen: Chosen }> {
  const { actor, rules, text, width } = form;
  const { fields, read, onInput } = refusing(() => controlsOf(form.choices(start), start));
  return {
    title: actor ? `${nameOf(subjectOf(actor))}: ${form.title}` : form.title,
    ruleset: form.ruleset ?? rulesetOf(actor)?.id,
    text,
    width,
    fields,
    onInput,
    buttons: { roll: form.button },
    read(values) {
      const chosen = checked(form, { ...start, ...read(values) });
      const planned = planOf(form, chosen);
      // A player is stopped here. The narrator reads the objections, and is asked about them on rolling.
      const [objection] = planned.objections;
      if (objection && !isNarrator()) throw new Refusal(objection.key, slotsOf(objection));
      return { ...planned, chosen };
    },
    preview({ plan, objections, snapshot }) {
      const odds = oddsByRow(rules, snapshot, actor?.uuid ?? "", plan);
      const { notes, ...preview } = form.preview(plan, odds, snapshot);
      return render("core/partials/odds", { ...preview, note: partsGiven(objections.map(say), notes).join(" ") });
    },
  };
}

/** Checks the options, asks, and tells the hook. Null if the user or a listener cancels. */
async function chooseFor<Chosen, Choices, Plan, State, S extends Snapshot>(
  form: Form<Chosen, Choices, Plan, State, S>,
  { configure, event, ...given }: Partial<Chosen> & Prompting,
): Promise<Chosen | null> {
  const { actor, item = null, hook } = form;
  // The cast: taking the prompting's own keys away leaves the options.
  const start = checked(form, given as Partial<Chosen>);
  if (actor && !actor.isOwner) throw new Refusal("Notice.NotYours");
  const options = (configure ?? wantsDialog(event)) ? (await ask(dialogOf(form, start)))?.chosen : start;
  if (!options || !actor) return options ?? null;
  const detail = { actor, item, options };
  if (hook && !allows(hook, detail)) return null;
  // A listener may have put anything in them.
  return checked(form, detail.options);
}

/** Rolls an action, and posts nothing. Null if the user or a listener cancels. */
export async function performAction<Chosen extends { mode: Mode }, Choices, Plan, State, S extends Snapshot>(
  form: Form<Chosen, Choices, Plan, State, S>,
  options: Partial<Chosen> & Prompting,
): Promise<(Played<State> & { chosen: Chosen }) | null> {
  const chosen = await chooseFor(form, options);
  if (!chosen) return null;
  const objections = form.objections?.(chosen) ?? [];
  if (objections.length && !(await playOut(object(...objections), { mode: chosen.mode }))) return null;
  const [snapshot, choices] = form.forRules(chosen);
  const played = await playOut(begin(form.rules, snapshot, form.actor?.uuid ?? "", choices), { mode: chosen.mode });
  if (!played) return null;
  const { actor } = form;
  if (actor && fightOf(snapshot, actor.uuid)) {
    const { changes = [] } = form.rules.price?.(snapshot, { who: actor.uuid, key: "" }, played.value) ?? {};
    warnIfSpent(
      actor,
      changes.flatMap((one) => (one.who === actor.uuid ? one.changes : [])),
    );
  }
  await form.afterRoll?.(played.value, chosen);
  return { ...played, chosen };
}

/** Asks how a card's step is to be taken. Null if the user or a listener cancels. */
export type StepDialog<Outer> = (
  prompting: Prompting,
) => Promise<{ choices: Data; mode: Mode; afterRoll(state: Outer): Promise<unknown> | void } | null>;

/**
 * For a step that holds another action, such as a resistance, which is a test: that action's form gives the dialog.
 * The step gets the rules' choices as `answer.choices`. `heldIn` finds the held action in what the step comes to.
 */
export function stepDialog<Outer, Chosen extends { mode: Mode }, Choices, Plan, State, S extends Snapshot>(
  form: Form<Chosen, Choices, Plan, State, S>,
  heldIn: (state: Outer) => State | null | undefined,
): StepDialog<Outer> {
  return async (prompting) => {
    // The cast: the form has a default for every choice.
    const chosen = await chooseFor(form, prompting as Partial<Chosen> & Prompting);
    if (!chosen) return null;
    return {
      choices: { ...(form.forRules(chosen)[1] as object) },
      mode: chosen.mode,
      afterRoll(state) {
        const held = heldIn(state);
        return held ? form.afterRoll?.(held, chosen) : undefined;
      },
    };
  };
}
