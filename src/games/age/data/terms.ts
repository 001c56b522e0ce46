import { t } from "#host/text.ts";
import type { Attribute } from "#age/rules/attributes.ts";

export const attributeName = (attribute: Attribute): string => t(`Age.Attribute.${attribute}`);
