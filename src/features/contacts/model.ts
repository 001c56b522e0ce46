import { CONTACT_TERMS, type ContactTerms } from "#engine/belongings/loan.ts";
import { gameIcon } from "#engine/system.ts";
import { choice, text } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import { t } from "#host/text.ts";

/** Someone who gets things for a character. The item's name is who; `provides` is what; `terms` is lent or for good. */
export class ContactModel extends ItemModel {
  declare provides: string;
  declare terms: ContactTerms;

  static override icon = gameIcon("shaking-hands");
  static override holdsRules = false;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), provides: text(), terms: choice(CONTACT_TERMS, "Contact.Terms", "lent") };
  }

  override get tags(): string[] {
    return this.provides ? [this.provides, t(`Contact.Terms.${this.terms}`)] : [];
  }
}
