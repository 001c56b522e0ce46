/** One pasted power, with what the user has said about it. Nothing here touches the page. */
import type { Rule } from "#engine/powers/rule.ts";
import { proseFlags } from "#features/powers/drafts.ts";
import type { LooseRules } from "#features/powers/editor/store.ts";
import type { Ruleset } from "#host/ruleset.ts";
import type { ItemData } from "#statblocks/common/catalogue.ts";
import { paragraphs } from "#statblocks/common/html.ts";
import { drafterOf } from "../../drafters.ts";
import { tidy, type Span } from "../../text/page.ts";
import type { PowerReading } from "../../text/power/drafter.ts";
import { draftWithParts } from "../../text/power/parts.ts";

/** What holds for every power of a paste, unless the user says otherwise of one. */
export interface PowerChoices {
  /** An item type. Without it the text decides. */
  type?: string;
  accept?: boolean;
}

/** A line end within a sentence is the page's, and not the writer's. */
const WRAPPED = /(?<!\n)\n(?=[\p{Ll}\d(+-])|(?<=,|\s\p{Ll}{1,3})\n(?![^\n:]{2,24}:|\n)/gu;

export const unwrapped = (text: string): string => text.replace(WRAPPED, " ");

export class PastedPower {
  /** The user's own, where they differ from the text's or from `choices`. */
  readonly chosen: PowerChoices & { name?: string } = {};
  ticked = true;
  made?: Item | "failed";
  #drafted?: LooseRules & { sources: Span[] };

  constructor(
    readonly ruleset: Ruleset,
    readonly reading: PowerReading,
    readonly printedName: string,
    private readonly choices: PowerChoices,
    /** Whether a drafted rule may be offered. */
    private readonly isWanted: (rule: Rule) => boolean = () => true,
  ) {}

  get name(): string {
    return this.chosen.name?.trim() || this.printedName;
  }

  get type(): string {
    const drafter = drafterOf(this.ruleset);
    return (
      [this.chosen.type, this.choices.type].find((type) => type && drafter.types.includes(type)) ??
      drafter.typeOf(this.reading)
    );
  }

  /** The editor changes its `rules`. A power of another type is played another way, so it is drafted anew. */
  get draft(): LooseRules & { sources: Span[] } {
    const { type } = this;
    if (this.#drafted?.type === type) return this.#drafted;
    const { rules, sources } = draftWithParts(this.reading, drafterOf(this.ruleset), type);
    const wanted = rules.filter(this.isWanted);
    return (this.#drafted = { type, rules: wanted, sources: wanted.length ? sources : [] });
  }

  get isAccepted(): boolean {
    return game.user.isGM && Boolean(this.chosen.accept ?? this.choices.accept) && this.draft.rules.length > 0;
  }

  get fields(): ReturnType<ReturnType<typeof drafterOf>["fieldsOf"]> {
    return drafterOf(this.ruleset).fieldsOf(this.reading, this.type);
  }

  /** Where the words that it keeps begin. A cost in brackets is kept, unless it is in points, which have their field. */
  get textStart(): number {
    const { bodyStart, statements } = this.reading.details;
    return statements.mana && statements.mana.start < bodyStart ? 0 : bodyStart;
  }

  /** What an item holds of its draft: rules once it is accepted, and until then only a flag. */
  get rulesData(): Pick<ItemData, "system" | "flags"> {
    const { rules, sources } = this.draft;
    if (this.isAccepted || !rules.length) return { system: { rules }, flags: proseFlags(null, []) };
    const quotes = sources.map(({ start, end }) => tidy(this.reading.details.text.slice(start, end)));
    return { system: { rules: [] }, flags: proseFlags(rules, quotes) };
  }

  get data(): ItemData {
    const { system, flags } = this.rulesData;
    const description = paragraphs(unwrapped(this.reading.details.text.slice(this.textStart)).split("\n\n"));
    return { name: this.name, type: this.type, system: { ...this.fields.system, ...system, description }, flags };
  }
}
