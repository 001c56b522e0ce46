/** The words that the editor offers at a place, and the search among them. */
import type { Rule } from "#engine/powers/rule.ts";
import { TOPICS, type Vocabulary } from "#engine/powers/vocabulary.ts";
import { fold, t } from "#host/text.ts";
import { wordText } from "../sentence.ts";
import { optionsOf } from "./controls.ts";
import { choicesAt, wordAt, type Place } from "./edits.ts";

const CHOICE = ".fc-words button";

/** Verbs come under headings. The other parts have few words, in one group with no heading. */
export function offersAt(vocabulary: Vocabulary, rule: Rule, place: Place): object[] {
  const offers = choicesAt(vocabulary, rule, place).map(({ word, rule: chosen }) => {
    const definition = vocabulary.of(place.part, word);
    const verb = definition.part === "do" ? definition : undefined;
    const name = verb?.modifies ? t(`RuleEditor.Modifier.${verb.modifies}`) : "";
    const text = wordText(vocabulary, place.part, word);
    // A word is also found by what it could be made to say: "iniciativa" finds the bonus.
    const options = Object.values(verb?.parameters ?? {})
      .filter((one) => "options" in one || one.kind === "status" || one.kind === "value")
      .flatMap((one) => optionsOf(vocabulary, chosen, one, null).map(({ label }) => t(label)));
    return {
      type: word.type,
      topic: verb?.topic ?? "other",
      isShared: definition.text.startsWith("Rule."),
      name,
      text,
      words: fold([name, text, ...options].join(" ")),
      current: word === wordAt(rule, place),
    };
  });
  if (place.part !== "do") return offers.length ? [{ offers }] : [];
  // A game's own verbs, such as damage, are commoner than those that both games have. Bonuses are the exception.
  const rank = ({ topic, isShared }: (typeof offers)[number]): number => Number(isShared !== (topic === "numbers"));
  offers.sort((a, b) => rank(a) - rank(b));
  return TOPICS.map((topic) => ({
    title: t(`RuleEditor.Topic.${topic}`),
    offers: offers.filter((one) => one.topic === topic),
  })).filter((group) => group.offers.length);
}

/** The buttons of a panel that its search lets through. */
export const shownOffers = (panel: Element | null): HTMLElement[] =>
  [...(panel?.querySelectorAll<HTMLElement>(CHOICE) ?? [])].filter(({ hidden }) => !hidden);

/** Hides what does not hold every word typed in a window's search for verbs, if it has one open. */
export function searchOffers(frame: HTMLElement): void {
  const search = frame.querySelector<HTMLInputElement>(".fc-word-list [type=search]");
  const list = search?.closest(".fc-word-list");
  if (!search || !list) return;
  const wanted = fold(search.value).split(/\s+/);
  for (const button of list.querySelectorAll<HTMLElement>(CHOICE))
    button.hidden = !wanted.every((word) => button.dataset.words?.includes(word));
  for (const group of list.querySelectorAll<HTMLElement>(".fc-topic")) group.hidden = !shownOffers(group).length;
  list.querySelector(".fc-hint")?.toggleAttribute("hidden", shownOffers(list).length > 0);
}
