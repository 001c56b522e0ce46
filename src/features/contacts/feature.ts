import { itemsOf } from "#host/data/item.ts";
import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { isFirstClick } from "#ui/forms/ask.ts";
import type { Section } from "#ui/sheets/section.ts";
import { itemList } from "#features/items/list.ts";
import { ContactModel } from "./model.ts";
import { returnCard } from "./return-card.ts";

const askContact = lazy(() => import("./ask.ts"), "askContact");
const returnLoan = lazy(() => import("./ask.ts"), "returnLoan");

const contacts: Section = {
  tab: "gear",
  order: 30,
  render(view) {
    const { actor } = view;
    const rows = itemsOf(actor, ContactModel).map(({ parent: item }) => {
      const ask = { run: "askContact", text: t("Contact.Ask"), label: t("Contact.AskNamed", { name: item.name }) };
      return { item, buttons: actor.pack ? [] : [ask] };
    });
    return itemList(view, { title: t("Contact.Title"), types: [`${rulesetOf(actor)?.id}-contact`], rows });
  },
  actions: {
    askContact: ({ actor, item, event }) =>
      item?.system instanceof ContactModel && isFirstClick(event) && askContact(actor, item.system),
    // Its button is on the lent item's own row.
    returnLoan: ({ actor, item, event }) => item && isFirstClick(event) && returnLoan(actor, item),
  },
};

export default { sections: [contacts], cards: [returnCard] } satisfies Feature;
