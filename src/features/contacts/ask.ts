/** Asking a contact for an item, and giving a lent one back. */
import { CONTACT_TERMS } from "#engine/belongings/loan.ts";
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import { carriedOf } from "#host/data/carried.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, numberField, optionsOf, selectField, textField } from "#ui/forms/field.ts";
import { postPurchase, purchaseMode } from "#features/belongings/purchase.ts";
import { nameKey, wholeItems } from "#features/catalogue/catalogue.ts";
import { draftItem } from "#features/items/draft.ts";
import type { ContactModel } from "./model.ts";
import { returnCard } from "./return-card.ts";

const OTHER = "other";

/** The gear of the world and of the compendia that this user can see, by name. */
async function gearFor(ruleset: Ruleset): Promise<Item[]> {
  const all = (await wholeItems(ruleset)).entries.map(({ item }) => item);
  return all
    .filter((item) => carriedOf(item)?.isBodily === false)
    .sort((a, b) => a.name.localeCompare(b.name, t("Locale")));
}

/** It starts from what the contact is noted to provide, and on what terms. */
export async function askContact(actor: Actor, { parent, provides, terms }: ContactModel): Promise<void> {
  const ruleset = rulesetOf(actor);
  if (!ruleset) return;
  const gear = await gearFor(ruleset);
  const usual = gear.find(({ name }) => nameKey(name) === nameKey(provides));
  const options = [
    { value: OTHER, label: t("Contact.Other") },
    ...gear.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const answer = await ask({
    title: t("Contact.AskNamed", { name: parent.name }),
    ruleset: ruleset.id,
    fields: [
      selectField("item", "Contact.Item", usual?.uuid ?? OTHER, options, { wide: true }),
      textField("name", "Contact.Name", usual ? "" : provides, { wide: true, when: `item=${OTHER}` }),
      numberField("quantity", "Contact.Quantity", 1, 1, QUANTITY_MAX),
      chipsField("terms", "Field.terms", terms, optionsOf(CONTACT_TERMS, "Contact.Terms"), { wide: false }),
    ],
    buttons: { ok: t("Contact.Ask") },
    read(values) {
      const [listed, name] = [gear.find(({ uuid }) => uuid === values.text("item")), values.text("name").trim()];
      if (!listed && !name) throw new Refusal("Contact.NoName");
      const chosen = CONTACT_TERMS.find((one) => one === values.text("terms")) ?? terms;
      return { listed, name, quantity: values.number("quantity"), terms: chosen };
    },
  });
  if (!answer) return;
  const item = answer.listed ?? draftItem({ name: answer.name, type: `${ruleset.id}-gear` });
  await postPurchase(actor, item, answer.quantity, 0, { name: parent.name, terms: answer.terms });
}

/** The whole stack goes back, as used as it is. */
export async function returnLoan(actor: Actor, item: Item): Promise<void> {
  const { lender, quantity } = carriedOf(item) ?? {};
  if (!lender || !quantity || !item.id) return;
  await postCard(returnCard, {
    actor,
    mode: purchaseMode(actor),
    state: { id: item.id, name: item.name, quantity, lender },
  });
}
