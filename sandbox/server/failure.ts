/** Picks the user's language. */
export type Say = (portuguese: string, english: string) => string;

/** A fault that the user can mend, worded in one line. Its message is the English. */
export class Failure extends Error {
  readonly portuguese: string;

  constructor(portuguese: string, english: string, cause?: unknown) {
    super(english, { cause });
    this.portuguese = portuguese;
  }
}

export const describe = (error: unknown, say: Say): string =>
  error instanceof Failure ? say(error.portuguese, error.message) : (error as Error).message;

/** Why the world's folder cannot be used. */
export function unwritable(directory: string, cause: unknown): Failure {
  const { code, message } = cause as NodeJS.ErrnoException;
  if (code === "EEXIST" || code === "ENOTDIR") {
    return new Failure(
      `O mundo precisa da pasta ${directory}, mas há um arquivo no caminho. Tire-o de lá, ou aponte FACANHA_WORLD para outra pasta.`,
      `The world needs the folder ${directory}, but a file is in the way. Move it, or set FACANHA_WORLD to another folder.`,
      cause,
    );
  }
  return new Failure(
    `Não é possível gravar o mundo em ${directory} (${code ?? message}). Confira as permissões e o espaço em disco.`,
    `Cannot write the world in ${directory} (${code ?? message}). Check permissions and disk space.`,
    cause,
  );
}
