/** An error reply from the backend. Its message is written for the user. */
export class RefusalError extends Error {
  readonly name = 'RefusalError';
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The HTTP status that a request failed with, if it was answered at all. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof RefusalError ? error.status : undefined;
}
