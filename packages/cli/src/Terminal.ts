export const EXIT = {
  ok: 0,
  /** The input was judged and refused. */
  refused: 1,
  /** A wrong call, or nothing to judge. */
  wrongCall: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** How a command talks to its caller. */
export interface Terminal {
  /** Standard output, for the result alone. */
  out(text: string): void;
  err(text: string): void;
  setExitCode(code: ExitCode): void;
}
