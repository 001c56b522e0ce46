const locale = process.env.LC_ALL || process.env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;

/**
 * Portuguese, unless the machine speaks English.
 * @type {(portuguese: string, english: string) => string}
 */
export const say = (portuguese, english) => (/^en/i.test(locale) ? english : portuguese);

/** A fault that the user can mend; it is shown without a stack. */
export class UsageError extends Error {}

export const USAGE = say(
  `Uso:
  facanha install [--data-path PASTA]   instala o sistema na pasta de dados do Foundry
  facanha table                         abre a mesa de treino (lê PORT e FACANHA_WORLD)
  facanha --version`,
  `Usage:
  facanha install [--data-path DIR]   puts the system in Foundry's data folder
  facanha table                       runs the practice table (reads PORT and FACANHA_WORLD)
  facanha --version`,
);
