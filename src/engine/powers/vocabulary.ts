/** What a word of a rule can be. Each is the default export of one file in a `words` folder, with its texts in lang/. */
import type { Json } from "#engine/system.ts";
import type { Change, NewEffect } from "#engine/change.ts";
import type { Character, EffectFlags, Maker, Numbers } from "#engine/character.ts";
import type { Asking } from "#engine/procedure.ts";
import type { Snapshot, Tally } from "#engine/snapshot.ts";
import type { Labels, Phrase } from "#engine/text.ts";
import { folded, type Amount } from "./amount.ts";
import type { Contest } from "./contest.ts";
import type { SheetRules } from "./sheet.ts";
import type { HeldRule, Part, Problem, Rule, Word } from "./rule.ts";

export interface Option {
  value: string;
  label: TextKey;
}

/** Options labelled by the texts `<labels>.<value>`. The cast: `Labels` has checked each key. */
export const optionsIn = <V extends string, L extends string>(values: readonly V[], labels: Labels<L, V>): Option[] =>
  values.map((value) => ({ value, label: `${labels}.${value}` as TextKey }));

/** One control of a word's sentence. */
export type Parameter =
  /** A formula. `dice` says whether it may hold any; "value" leaves that to the value that the word names. */
  | { kind: "amount"; initial: string; dice?: boolean | "value" }
  | { kind: "number"; initial: number; min: number; max: number; fractions?: boolean }
  /** A `list` is typed with commas. */
  | { kind: "text"; initial: string; required?: boolean; list?: boolean }
  | { kind: "choice"; initial: string; options: readonly Option[] }
  /** Any number of the options, and at least one. They read as alternatives unless `all` count together. */
  | { kind: "choices"; initial: readonly string[]; options: readonly Option[]; all?: boolean }
  /** One of the game's values, or of its conditions. */
  | { kind: "value" | "status" }
  /**
   * Items, each as `{uuid, name}` and whatever else the word keeps, or actors if the parameter is called `actors`.
   * With `any`, the word is about each by itself.
   */
  | { kind: "items"; any?: boolean; optional?: boolean };

/** What a player has decided for one roll or use: switches by their key, and paid rules by theirs with the PM chosen. */
export type Picks = Readonly<Record<string, number | boolean>>;

/** A moment of play, from one character's side. */
export interface Context<C extends Character = Character, Settings = unknown> {
  snapshot: Snapshot<C, Settings>;
  self: C;
  /** The type of a `when`. */
  moment: string;
  /** The target or the attacker. */
  other?: C;
  /** The id of the weapon or spell that `self` is using. */
  item?: string;
  /** What the game's facts read, such as that the attack is ranged. */
  facts?: Readonly<Record<string, Json>>;
  picks?: Picks;
  /** The same moment from the other's side. Their rules that are aimed at `self` count too. */
  mirror?: Omit<Context<C, Settings>, "mirror">;
}

/** A context as one rule meets it. */
export interface RuleContext<C extends Character = Character, Settings = unknown> extends Context<C, Settings> {
  vocabulary: Vocabulary;
  held: HeldRule;
  /** The PM chosen for it, before any discount. */
  spent: number;
  /** How many it is used on. */
  targets: number;
  /** One of its words' amounts. */
  amount(text: Json | undefined): Amount;
}

interface Defined<P extends string> {
  part: P;
  type: string;
  /** Its piece of the sentence, with a {slot} for each parameter. */
  text: TextKey;
  parameters?: Record<string, Parameter>;
  /** The types of the moments at which it makes sense; all unless given. */
  moments?: readonly string[];
  /** Why it cannot be used so in this rule, if it cannot. */
  problem?(word: Word, rule: Rule): Phrase | undefined;
}

export interface Moment extends Defined<"when"> {
  /** A "roll" is changed by its rules. A "trigger" sets them off, and "use" makes each a button. */
  kind: "always" | "roll" | "use" | "trigger";
  /** It has another party, whom `to` may name. */
  other?: boolean;
  /** A trigger that comes in the middle of a roll, whose values it may change too. */
  readonly midRoll?: boolean;
  /** On a weapon or a spell, it is about that item alone. */
  ownItem?: boolean;
  matches?(word: Word, context: RuleContext): boolean;
}

export interface Fact extends Defined<"if"> {
  /** The text when it must not hold. Without one, it cannot be negated. */
  negated?: TextKey;
  /** It reads only its holder, so it may decide a number of the sheet. */
  standing?: boolean;
  /** It reads its holder's numbers. For the sheet, those are as they would be without any rule that does. */
  readsNumbers?: boolean;
  /** It is about the other party. */
  aboutOther?: boolean;
  holds(word: Word, context: RuleContext): boolean;
  /** What it uses up when the rule acts. */
  spend?(word: Word, context: RuleContext): Change[];
}

export interface Price {
  changes: Change[];
  tallies: Tally[];
  /** Why it cannot be paid. */
  objections: Phrase[];
  /** The PM that it takes. */
  mana: number;
}

export interface Cost extends Defined<"cost"> {
  /** The PM that may be chosen. */
  range?(word: Word, context: RuleContext): [min: number, max: number];
  /** It spares its user something, so its sentence does not say that it is paid. */
  waives?(word: Word): boolean;
  /** Whether it is paid again as each turn starts, for as long as the effect lasts. */
  recurs?(word: Word): boolean;
  /** It gives its PM as `mana` and not as a change, since they are discounted and paid as one sum. */
  price(word: Word, context: RuleContext): Partial<Price>;
}

/** What a verb comes to for one target. */
export interface Landing<C extends Character = Character, Settings = unknown> {
  vocabulary: Vocabulary;
  readonly snapshot: Snapshot<C, Settings>;
  readonly target: C;
  /** All whom the use is aimed at. */
  readonly targets: readonly string[];
  /** The id of whoever used the rule. */
  user: string;
  /** The power, for an effect that the verb leaves by itself. */
  readonly from: { name: string; img?: string; key: string; maker?: Maker; spell?: number };
  /** The word's `amount`, rolled, and halved if that is what resisting does. */
  amount: number;
  /** For a verb that has one. */
  contest?: Contest;
}

/** The headings under which the editor offers verbs, commonest first. */
export const TOPICS = ["numbers", "harm", "conditions", "attack", "magic", "traits", "building", "other"] as const;
export type Topic = (typeof TOPICS)[number];

export const onTopic = <V extends Verb>(topic: Topic, verbs: V[]): V[] => verbs.map((verb) => ({ topic, ...verb }));

export interface Summoning {
  /** The word as it is told and kept, given one whose amounts name nothing. */
  rounded(word: Word): Word;
  /** Each creature's numbers, by their paths under `system`. */
  numbers(word: Word): Record<string, number>;
}

export interface Verb extends Defined<"do"> {
  /** "other" unless given. */
  topic?: Topic;
  /** It changes the value named by its `value`, by its `amount`. */
  modifies?: "add" | "multiply" | "replace";
  /** Something that is done to a target. With neither this nor `modifies`, the game asks for it by `wordsAt`. */
  lands?(word: Word, landing: Landing): Change[];
  /** Rolls it against one target, in place of rolling its `amount` once for all. */
  contest?(word: Word, context: RuleContext, target: Character): Asking<Contest>;
  /** Why it will do nothing to a target, where the card would seem to say otherwise. The text has a {name}. */
  fails?(word: Word, landing: Landing): TextKey | undefined;
  /** The word with whatever else a use must keep of its user's, given one whose amounts are fixed. */
  fixed?(word: Word, context: RuleContext): Word;
  /** What it comes to depends on how full the pools are, so of many turns at once each meets what the last one left. */
  readsPools?: boolean;
  /** The condition that it brings. Whoever is immune to that is spared the whole verb. */
  inflicts?(word: Word): string | undefined;
  /** It is the way out of an effect, by the test that this gives as a `resisted` word. */
  escapes?(word: Word): Word;
  /** Its amount may be below 0, and then it does the opposite. */
  signed?: boolean;
  /** What it gives back to whoever used the rule, as it lands on another. */
  returns?(word: Word, landing: Landing): Change[];
  /** It is read as the sheet is prepared, so it may depend only on what is stored. */
  readonly sheet?: boolean;
  /** The game itself plays a use that has it, as an attack. Its rule's other verbs land on whoever is hit. */
  own?: boolean;
  /** Beside such a verb, it says how that attack is made, and neither lands nor lasts. */
  shapesAttack?: boolean;
  /**
   * What it adds to the effect when the rule lasts, with its amounts already free of names. Unless given, one that
   * lands does so as each of the bearer's turns starts, and any other holds always.
   */
  lasts?(word: Word): Pick<NewEffect, "statuses"> & { rules?: Rule[] };
  /** It brings creatures for as long as its rule lasts. Its `amount`, rolled once, is how many. */
  summons?: Summoning;
  /** It does nothing to whoever uses it alone. */
  needsOthers?: boolean;
  /** It is read once for a whole attack, and not for each target. */
  forAllTargets?: boolean;
  /** It is read whether or not its rule's conditions hold. */
  unconditional?: boolean;
  /** It only tells the table something. */
  reminds?: boolean;
}

export interface Target extends Defined<"to"> {
  /** "chosen" are picked by the user, on the map or in the dialog; a `metres` parameter suggests who. */
  who: "self" | "other" | "chosen";
  /** The user is always among them. */
  readonly withSelf?: boolean;
  /** Which side the suggestion holds, and where its radius starts. */
  side?: "allies" | "foes";
  from?: "self" | "target";
  /** A circle unless given. */
  shape?: "cone" | "line";
  /** The area stays for as long as the rule lasts, and acts on whoever enters it or starts a turn in it. */
  readonly lasts?: boolean;
}

/** A target's test against a rule. */
export interface Resistance {
  resisted: boolean;
  dice: number[];
  /** What the card says in place of "resisted" or "did not resist". */
  readonly verdict?: TextKey;
  /** Its total against its number, in words. */
  says: Phrase;
}

/** Its parameter `result` is "cancels", "halves", or "spares" for all but the amounts. With none, it cancels. */
export interface Resist extends Defined<"resisted"> {
  /** What the test needs to know of the user, such as their Poder de Feitiço, as it is at the time of use. */
  against?(word: Word, context: RuleContext): Json;
  test(
    word: Word,
    against: Json,
    snapshot: Snapshot,
    target: Character,
    user: string,
    vocabulary: Vocabulary,
  ): Asking<Resistance>;
}

export interface Ending extends Defined<"until"> {
  /** The effect hangs on another, which its user holds and may drop. */
  kept?: boolean;
  /** More flags for the effect that its user holds. */
  keeperFlags?(word: Word): EffectFlags;
  /** `count` is the word's `amount`, rolled. */
  flags(word: Word, snapshot: Snapshot, bearer: Character, count: number): EffectFlags;
}

/** A number that rules can change. */
export interface Value extends Defined<"value"> {
  /** For a number of the sheet, its Active Effect key, or several. The game asks for any other by `modifiersOf`. One that also names its `moments` can be changed for one roll as well. */
  readonly key?: string | readonly string[];
  /** Dice may be added to it. */
  dice?: boolean;
  /** It is a bonus that starts at 0, so it can only be added to. */
  bonus?: boolean;
  /** In an attack, the side whose number it is, unless both have it. */
  side?: "attacking" | "defending";
  /** For one that only always holds: the moments whose facts are known as it is read. */
  readAt?: readonly string[];
  /** As a verb's. */
  forAllTargets?: boolean;
}

/** A number that a formula can name. `text` is how it is written in each language. */
export interface Name extends Defined<"name"> {
  spellings: readonly string[];
  /** It reads only what is stored. */
  standing?: boolean;
  /** It is the other party's, as `alvo.R` is. */
  theirs?: boolean;
  /** Whether it has a value in a rule that counts at some moments, on an item of some type. Always, unless given. */
  isKnown?(rule: Rule, moments: readonly string[], holder: string): boolean;
  read(context: RuleContext): number;
}

interface Definitions {
  when: Moment;
  if: Fact;
  cost: Cost;
  do: Verb;
  to: Target;
  resisted: Resist;
  until: Ending;
  value: Value;
  name: Name;
}

export type Definition = Definitions[keyof Definitions];

/** What a game says about its rules besides its words. */
export interface Grammar {
  /** The item types that are used, such as weapons and spells. */
  usedItems: readonly string[];
  /** The item types that the game casts by a procedure of its own. */
  spells?: readonly string[];
  /** The item types whose rule of use is worked out once for all its targets. */
  rolledOnce?: readonly string[];
  /** The conditions that a rule may set or lift. */
  statuses: readonly Option[];
  /** A character's numbers, given what its rules do to its sheet. */
  numbersOf(character: Omit<Character, "numbers">, rules: SheetRules): Numbers;
  /** The conditions in which a character cannot act, and the further ones in which it cannot react to an attack. */
  helpless?: Record<"act" | "react", readonly string[]>;
  /** The words of a rule, on an item of some type, that the game's own procedures pass over. */
  idle?(rule: Rule, holder: string): Problem[];
  /** Takes PM, already discounted, in whatever way the game allows; plainly unless given. */
  payMana?(context: Context, mana: number): Partial<Price>;
  /** What using a power takes besides its rule's cost, such as the turn's action. */
  priceOfUse?(context: RuleContext): Partial<Price>;
  /** What else the game has against a power, such as a spell of a school that its user lacks. */
  objections?(context: RuleContext): Phrase[];
  /** The schools of the spell that holds a rule, which wards go by. Undefined for any other holder. */
  schoolsOf?(context: RuleContext): string[] | undefined;
  /** Why a power that is paid for comes to nothing, if it does. */
  fizzles?(context: RuleContext): Asking<Phrase | undefined>;
  /** The rules that a character has by its conditions alone. */
  statusRules?: Readonly<Record<string, readonly Rule[]>>;
  /** By item type: the words of an item that no character holds, such as a hazard, made from the game's. */
  dialects?: Readonly<Record<string, (whole: Vocabulary) => Vocabulary>>;
}

/** What is typed before a dot and a characteristic, for the other party's. */
export const THEIRS = ["alvo", "target"];

/** The other party's number of the same name, if that is a number of a character. */
function theirs(name: Name): Name[] {
  if (!name.standing || name.type === "level") return [];
  const spellings = THEIRS.flatMap((start) => name.spellings.map((spelling) => `${start}.${spelling}`));
  const read: Name["read"] = (context) => (context.other ? name.read({ ...context, self: context.other }) : 0);
  return [{ ...name, spellings, standing: false, theirs: true, read }];
}

export class Vocabulary {
  private readonly words = new Map<string, Map<string, Definition>>();
  private readonly spellings = new Map<string, Name>();
  private readonly dialects = new Map<string, Vocabulary>();

  /** A later word replaces an earlier one of its type, so a game can refine one of core's. */
  constructor(
    files: readonly (Definition | Definition[])[],
    readonly grammar: Grammar,
  ) {
    for (const word of files.flat()) {
      this.words.set(word.part, (this.words.get(word.part) ?? new Map<string, Definition>()).set(word.type, word));
      for (const name of word.part === "name" ? [word, ...theirs(word)] : [])
        for (const spelling of name.spellings) this.spellings.set(folded(spelling), name);
    }
  }

  find<P extends keyof Definitions>(part: P, type: unknown): Definitions[P] | undefined {
    return this.words.get(part)?.get(type as string) as Definitions[P] | undefined;
  }

  /** The definition of a word in a rule that has been read, and so is known. */
  of<P extends Part>(part: P, { type }: Word): Definitions[P] {
    return this.find(part, type) as Definitions[P];
  }

  all<P extends keyof Definitions>(part: P): Definitions[P][] {
    return [...(this.words.get(part)?.values() ?? [])] as Definitions[P][];
  }

  /** The words that the rules of an item of some type are written in. */
  forItem(type: string): Vocabulary {
    const dialect = this.dialects.get(type) ?? this.grammar.dialects?.[type]?.(this);
    if (dialect) this.dialects.set(type, dialect);
    return dialect ?? this;
  }

  /** By a spelling in lower case and without accents. */
  named(spelling: string): Name | undefined {
    return this.spellings.get(spelling);
  }
}
