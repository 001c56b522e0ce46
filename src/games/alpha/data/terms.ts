import { t } from "#host/text.ts";
import { isCharacteristic, type Characteristic } from "#alpha/rules/characteristics.ts";

export const characteristicName = (id: Characteristic): string => t(`Alpha.Characteristic.${id}`);

/** F, H, R, A or PdF in the viewer's language; for `printTerms`. */
export const shortName = (id: string): string => (isCharacteristic(id) ? t(`Alpha.Short.${id}`) : id);
