import type { CardKind } from "#host/cards/kind.ts";
import type { Posting } from "#host/cards/create.ts";
import type { NewEffect } from "#engine/change.ts";
import type { Write } from "#engine/play.ts";
import type { HeldRule } from "#engine/powers/rule.ts";
import type { DiceAsk, Result } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import type { TurnEvent } from "#engine/turns.ts";
import type { Character } from "#engine/character.ts";
import type { Migration } from "#host/migration/steps.ts";
import type { Follow } from "#host/executor/editable-card.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import type { Setting } from "./settings.ts";
import type { Data } from "#engine/system.ts";

/** A token status. Rulesets may share an id, such as "dead"; the first one's picture and label are used. */
export interface Status {
  id: string;
  label: TextKey;
  img: string;
  /** For a status that can be held many times, each with its own name: asks for the effect's data. Null if cancelled. */
  ask?(): Promise<NewEffect | null>;
}

export interface InitiativeResult {
  total: number;
  /** Compared in order when totals are equal; higher goes first. */
  ties: number[];
  /** For a card that holds many. */
  rolls: Roll[];
}

/** A rule to start from, in the editor. Its label and texts are in the user's language. */
export interface RuleExample {
  label: string;
  rule: unknown;
  /** For one that is written in the words of an item type that has its own. */
  itemType?: string;
}

/** A button of a fight's summary, such as for resting. It is the narrator's. */
export interface Aftermath {
  label: TextKey;
  icon: string;
  order: number;
  /** `fallen` are the foes who were down at the end, and still exist. */
  run(fight: { heroes: Actor[]; fallen: Actor[] }): unknown;
}

/** What a feature adds to the narrator's panel. Labels are text keys; cells are plain text. */
export interface PanelPart {
  columns?: { label: TextKey; order: number; cell(actor: Actor): string }[];
  /** A button lies in the menu Mais, unless it names another, or null to stay in view. */
  buttons?: { label: TextKey; icon: string; order: number; menu?: TextKey | null; run(party: Actor[]): unknown }[];
}

/** A power's button was clicked, or a macro asked for it. `options` are the macro's, unchecked. */
export interface PowerCall {
  actor: Actor;
  /** Null if the rule is an effect's. */
  item: Item | null;
  held: HeldRule;
  options: Data;
}

/** A step of play that a character is waiting for, such as a death test. It is found from the character alone. */
export interface Pending<S = unknown> {
  /** Unique on the character for good, so that its card is posted once. */
  key: string;
  label: string;
  /** The card on which it is done. */
  kind: CardKind<S>;
  state: S;
  /** Who sees that card when it is posted unasked. */
  mode: NonNullable<Posting<S>["mode"]>;
  /** Only the narrator can answer it. */
  narrator?: boolean;
}

/**
 * One slice of the product: the default export of a folder's `feature.ts`, listed in its `index.ts`. A ruleset's
 * features are called only for that ruleset's actors. The `on…` handlers run once, on the executor, in its queue.
 * Higher layers add their own parts to it by declaration merging: `sections`, `builder`, `tests`, `links` and `token`.
 */
export interface Feature {
  settings?: Setting<unknown>[];
  statuses?: Status[];
  /** Roll classes, which are registered with Foundry and published beside the macro functions. */
  rolls?: typeof CONFIG.Dice.rolls;
  init?(): void;
  ready?(): unknown;
  /** On a GM who joins or takes over as the executor, in its queue: finishes what was left half done. */
  catchUp?(): Promise<void>;
  cards?: CardKind[];
  /** Imported when called, which is only when something is behind. */
  migrations?: () => Promise<Migration[]>;
  /** Functions for macros: `game.facanha.<name>`, or `game.facanha.<ruleset>.<name>`. */
  api?: Record<string, (...args: never[]) => unknown>;
  panel?: PanelPart;
  aftermath?: Aftermath[];
  examples?(): Promise<RuleExample[]>;
  /** Rolls an actor's initiative with no dialog, and posts it unless it is `shared` with others on one card. */
  initiative?(actor: Actor, mode: Mode, shared?: boolean): Promise<InitiativeResult | null>;
  /** The Roll for some dice that a procedure asks for, if they have a class of their own. */
  roll?(ask: DiceAsk): Roll | undefined;
  /**
   * Plays a power that core cannot: a spell's, or one with a verb that is the game's `own`. Gives undefined at once for
   * one that is not this feature's.
   */
  power?(call: PowerCall): Promise<unknown> | undefined;
  /** What a character waits for. Each gets its card as it arises, and is listed on the sheet and the panel. */
  pending?(character: Character, actor: Actor): Pending[];
  /** What a rule has against an undo that would leave an actor so. The narrator may overrule it. */
  objectionToUndo?(actor: Actor, after: Character): Phrase | undefined;
  /** An actor was created in the world, and is about to be settled. Only shared features are told. */
  onArrival?(actor: Actor): Promise<unknown>;
  /** A character was changed, by whatever means. `follow` posts a card only once. */
  onChange?(change: Write & { actor: Actor }, follow: Follow): Promise<void>;
  /**
   * One of the game's own procedures ran, and is about to be applied with no card. To put it on a card instead,
   * commit it there and give true. `cause` is the card that moved the clock, if any.
   */
  onEvent?(event: TurnEvent | { name: "passTime"; cause?: string }, result: Result<unknown>): Promise<boolean>;
}
