/** The largest file that is read, in bytes of UTF-8. GitHub's contents API stops at the same size. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** How many values the aliases of one YAML file may stand for, all told. */
export const MAX_ALIASED_VALUES = 10_000;

/** How deep collections may nest in a YAML file. */
export const MAX_DEPTH = 64;
