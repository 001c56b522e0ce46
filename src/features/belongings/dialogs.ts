/** The questions of giving and of the purse. They load late. */
import type { CarriedModel } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { inCoins, MONEY_MAX } from "#engine/belongings/coins.ts";
import { ask } from "#ui/forms/ask.ts";
import { numberField, selectField, type Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { coins, formatMoney } from "#host/coins.ts";
import { isOpenToAll } from "./loot.ts";
import { purseOf, tooDear } from "./money.ts";
import { postTransfer, type Receiver } from "./post.ts";
import { isStash } from "#host/stash.ts";

const moneyFields = (sum: number): Field[] =>
  inCoins(sum, coins()).map(({ name, count }, index) => ({
    kind: "number",
    name: `coin${index}`,
    label: name,
    value: count || null,
    min: 0,
    max: MONEY_MAX,
    optional: true,
    placeholder: "0",
  }));

const readMoney = (values: Values): number =>
  coins().reduce((total, { worth }, index) => total + worth * values.number(`coin${index}`), 0);

/** The dialogs speak of taking when the receiver has come to the stash or to the fallen. */
const verbFor = (giver: Actor, to?: Receiver): "Take" | "Move" =>
  to && to !== "stash" && isOpenToAll(giver) ? "Take" : "Move";

/** The field that picks a receiver, unless one is given, and how to read it. The party comes first. */
function receiverChoice(giver: Actor, given?: Receiver): { fields: Field[]; read(values: Values): Receiver } {
  if (given) return { fields: [], read: () => given };
  const known = knownActors(rulesetOf(giver)).filter(({ uuid }) => uuid !== giver.uuid);
  const [heroes, others] = [true, false].map((hero) =>
    actorOptions(known.filter((one) => characterOf(one)?.isHero === hero)),
  );
  const stash = isStash(giver) ? [] : [{ value: "stash", label: t("Belongings.Stash") }];
  const options = [...(heroes ?? []), ...stash, ...(others ?? [])];
  return {
    fields: [selectField("to", "Belongings.To", options[0]?.value ?? "", options, { wide: true })],
    read: (values) => known.find(({ uuid }) => uuid === values.text("to")) ?? "stash",
  };
}

const routeText = (giver: Actor, to?: Receiver): string | undefined =>
  to &&
  t("Belongings.Card.Route", {
    from: nameOf(subjectOf(giver)),
    to: to === "stash" ? t("Belongings.Stash") : nameOf(subjectOf(to)),
  });

/** Asks whatever is not plain, to whom and how many, and moves that. */
export async function askToMove(
  { parent: item, quantity: held }: CarriedModel,
  given?: Receiver,
): Promise<ChatMessage | null> {
  const giver = item.actor;
  if (!giver) return null;
  if (!held) throw new Refusal("Rule.Refused.none", { item: item.name });
  const receiver = receiverChoice(giver, given);
  const verb = verbFor(giver, given);
  const hint = t("Belongings.OutOf", { count: held });
  const answer =
    given && held === 1
      ? { to: given, quantity: 1 }
      : await ask({
          title: t(`Belongings.${verb}Named`, { name: item.name }),
          ruleset: rulesetOf(giver)?.id,
          text: routeText(giver, given),
          fields: [
            ...receiver.fields,
            ...(held > 1 ? [numberField("quantity", "Field.quantity", 1, 1, held, { hint })] : []),
          ],
          buttons: {
            some: t(`Belongings.${verb}`),
            ...(held > 1 && { all: t(`Belongings.${verb}AllOf`, { count: held }) }),
          },
          read: (values) => ({
            to: receiver.read(values),
            quantity: values.button === "all" ? held : (values.optional("quantity") ?? 1),
          }),
        });
  return (
    answer && postTransfer(giver, [answer.to], { money: 0, items: [{ id: item.id ?? "", quantity: answer.quantity }] })
  );
}

/** From the stash or the fallen, all of it is offered. */
export async function askToMoveMoney(giver: Actor, given?: Receiver): Promise<ChatMessage | null> {
  const receiver = receiverChoice(giver, given);
  const verb = verbFor(giver, given);
  const purse = t("Belongings.Holds", { sum: formatMoney(purseOf(giver)) });
  const answer = await ask({
    title: t(`Belongings.${verb}Money`),
    ruleset: rulesetOf(giver)?.id,
    text: [routeText(giver, given), purse].filter(Boolean).join(". "),
    fields: [...receiver.fields, ...moneyFields(given ? purseOf(giver) : 0)],
    buttons: { some: t(`Belongings.${verb}`) },
    read(values) {
      const money = readMoney(values);
      if (money > purseOf(giver)) throw new Refusal("Belongings.Refused.poor", { name: nameOf(subjectOf(giver)) });
      return { to: receiver.read(values), money };
    },
  });
  return answer && postTransfer(giver, [answer.to], { money: answer.money, items: [] });
}

/** Money that comes from the world, or goes to it. */
export async function askToEarn(actor: Actor): Promise<void> {
  const amount = await ask({
    title: t("Belongings.Earn"),
    ruleset: rulesetOf(actor)?.id,
    text: t("Belongings.Holds", { sum: formatMoney(purseOf(actor)) }),
    fields: moneyFields(0),
    buttons: { gain: t("Belongings.Gain"), spend: t("Belongings.Spend") },
    read(values) {
      const sum = readMoney(values);
      if (values.button === "spend") {
        const refusal = tooDear(actor, sum);
        if (refusal) throw refusal;
        return -sum;
      }
      if (purseOf(actor) + sum > MONEY_MAX) throw new Refusal("Belongings.Refused.full", { name: actor.name });
      return sum;
    },
  });
  if (amount) await write(actor, { "system.money": purseOf(actor) + amount });
}
