import type { Feature } from "#host/feature.ts";
import cards from "#ui/cards/feature.ts";
import numbering from "#ui/cards/numbering.ts";
import hazard from "#features/hazard/feature.ts";
import challenge from "#features/challenge/feature.ts";
import contacts from "#features/contacts/feature.ts";
import journey from "#features/journey/feature.ts";
import items from "#features/items/feature.ts";
import links from "#features/links/feature.ts";
import map from "#features/map/feature.ts";
import migration from "#host/migration/feature.ts";
import panel from "#features/panel/feature.ts";
import pending from "#features/pending/feature.ts";
import plain from "#features/plain/feature.ts";
import powers from "#features/powers/feature.ts";
import requests from "#features/requests/feature.ts";
import selfCheck from "#features/self-check/feature.ts";
import sheets from "#features/sheets/feature.ts";
import staleCode from "#host/stale-code.ts";
import manual from "#features/welcome/manual.ts";
import tokens from "#features/tokens/feature.ts";
import welcome from "#features/welcome/feature.ts";
import combatants from "#ui/sheets/combatants.ts";
import conditions from "#ui/sheets/conditions.ts";
import keys from "#ui/sheets/keys.ts";
import tokenNames from "#ui/sheets/token-names.ts";
import table from "#host/executor/feature.ts";
import catalogue from "#features/catalogue/feature.ts";
import grants from "#features/grants/feature.ts";
import refresh from "#features/refresh/feature.ts";
import builder from "#features/builder/feature.ts";
import belongings from "#features/belongings/feature.ts";
import prepared from "#features/prepared/feature.ts";
import companions from "#features/companions/feature.ts";
import battle from "#features/battle/feature.ts";

/** What every ruleset gets. */
export const coreFeatures: Feature[] = [
  cards,
  numbering,
  items,
  catalogue,
  grants,
  links,
  migration,
  panel,
  plain,
  powers,
  map,
  refresh,
  builder,
  belongings,
  contacts,
  prepared,
  companions,
  battle,
  requests,
  hazard,
  challenge,
  journey,
  selfCheck,
  sheets,
  tokens,
  welcome,
  manual,
  staleCode,
  combatants,
  conditions,
  keys,
  tokenNames,
  pending,
  table,
];
