/** The engine refused a request. The message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The engine could not be run, even after a restart. */
export class EngineFailure extends Error {
  constructor(cause: string) {
    super(`The puzzle engine could not run (${cause}). Check your connection and try again.`);
  }
}

export class Cancelled extends Error {
  constructor() {
    super("Cancelled.");
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
