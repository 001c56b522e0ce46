import { ownerOf } from "#host/owner.ts";
import { isHidden, isWithParty, actorOptions, party } from "#ui/party.ts";
import { characterOf } from "#host/data/character.ts";
import { fieldViews, selectField } from "#ui/forms/field.ts";
import { actorsInPlay } from "#host/foundry/scene.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { nameOf, subjectOf, type Subject } from "#host/subject.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { formatNumber, t } from "#host/text.ts";
import { isDown } from "#features/tokens/defeat.ts";
import { formatMoney } from "#host/coins.ts";
import { holdsLoot, isLootable, lootOf } from "./loot.ts";
import { purseOf } from "./money.ts";
import { stashOf, stashSubject } from "#host/stash.ts";

/** The heroes for whom this user can take. */
export const takers = (ruleset: Ruleset): Actor[] => party(ruleset).filter(({ isOwner }) => isOwner);

/** Those at hand whom the narrator could let the party loot. */
export const unlooted = (ruleset: Ruleset): Actor[] =>
  actorsInPlay().filter(
    (actor) => rulesetOf(actor) === ruleset && isDown(actor) && !isLootable(actor) && holdsLoot(actor),
  );

const isPartysOwn = (actor: Actor): boolean => Boolean(ownerOf(actor)) && isWithParty(actor);

/** Those whom "allow all" opens. A hero, a hero's creature, or one whom players do not know of, is opened only by name. */
export const unlootedFoes = (ruleset: Ruleset): Actor[] =>
  unlooted(ruleset).filter((actor) => !characterOf(actor)?.isHero && !isPartysOwn(actor) && !isHidden(actor));

function hoardView(subject: Subject, actor: Actor | null): object {
  const money = actor ? purseOf(actor) : 0;
  const rows = (actor ? lootOf(actor) : []).map(({ parent: { id, name, img }, quantity, price, lender }) => ({
    id,
    name,
    img,
    quantity: formatNumber(quantity),
    price: price ? formatMoney(price) : "",
    lent: lender && t("Contact.From.lent", { name: lender }),
  }));
  return {
    uuid: subject.uuid,
    name: nameOf(subject),
    money: money && formatMoney(money),
    rows,
    empty: !money && !rows.length,
  };
}

/** What the window's template draws. */
export function stashContext(ruleset: Ruleset, id: string, taker: Actor | undefined): object {
  const fallen = everyone().filter((actor) => rulesetOf(actor) === ruleset && isLootable(actor) && holdsLoot(actor));
  const options = actorOptions(takers(ruleset));
  const fields = options.length > 1 ? [selectField("taker", "Belongings.Taker", taker?.uuid ?? "", options)] : [];
  const narrator = game.user.isGM;
  const waiting = (narrator ? unlooted(ruleset) : []).map((actor) => ({
    uuid: actor.uuid,
    name: nameOf(subjectOf(actor)),
  }));
  return {
    narrator,
    takes: Boolean(taker),
    fields: fieldViews(fields, id),
    hoards: [
      ...fallen.map((actor) => ({ ...hoardView(subjectOf(actor), actor), fallen: true })),
      hoardView(stashSubject(ruleset), stashOf(ruleset)),
    ],
    waiting,
    foes: narrator && unlootedFoes(ruleset).length > 0,
  };
}
