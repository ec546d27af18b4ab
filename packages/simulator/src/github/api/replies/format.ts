import { crc32 } from 'node:zlib';

/** GitHub's timestamps have no fraction of a second. */
export const timestamp = (date: Date) =>
  date.toISOString().replace(/\.\d+Z$/, 'Z');

/** A stable number for something that the stand-in knows by name. */
export const idOf = (name: string) => crc32(name);

export const nodeId = (name: string) => Buffer.from(name).toString('base64url');

/** In lines of 60 characters, as GitHub writes it. */
export const base64 = (content: Buffer) =>
  content.toString('base64').replace(/.{1,60}/g, '$&\n');

export const encodePath = (path: string) =>
  path.split('/').map(encodeURIComponent).join('/');
