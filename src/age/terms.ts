import { t } from "../core/text.ts";
import type { Attribute } from "./rules/attributes.ts";

export const attributeName = (attribute: Attribute): string => t(`Age.Attribute.${attribute}`);
