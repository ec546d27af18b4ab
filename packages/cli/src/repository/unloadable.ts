import { MAX_FILE_BYTES, type Source } from '@cluster-migration/core';

/** A link is never followed: it could put a file under another's ownership. */
export const NOT_A_FILE: Source = {
  message: 'This is a symbolic link or a special file, which is not read.',
  remedy: 'Put a plain file in its place.',
};

export const TOO_LARGE: Source = {
  message: `The file is larger than the limit of 1 MiB (${MAX_FILE_BYTES} bytes).`,
  remedy: 'Make it smaller.',
};
