import { posix } from 'node:path';
import type { TreeEntry } from '../../git/types';
import type { HostedRepository } from '../../HostedRepository';
import type { Schema } from '../types';
import { base64, encodePath } from './format';

const LARGEST_INLINE_FILE = 1024 * 1024;

function describe(
  { apiUrl, url }: HostedRepository,
  ref: string,
  { path, sha, type, size = 0 }: TreeEntry,
) {
  const links = {
    self: `${apiUrl}/contents/${encodePath(path)}?ref=${encodeURIComponent(ref)}`,
    git: `${apiUrl}/git/${type}s/${sha}`,
    html: `${url}/${type}/${encodePath(`${ref}/${path}`)}`,
  };
  return {
    name: posix.basename(path),
    path,
    sha,
    size,
    url: links.self,
    git_url: links.git,
    html_url: links.html,
    download_url: null,
    _links: links,
  };
}

export function fileReply(
  repository: HostedRepository,
  ref: string,
  entry: TreeEntry,
  content: Buffer,
): Schema<'content-file'> {
  return {
    type: 'file',
    ...describe(repository, ref, entry),
    ...(content.length > LARGEST_INLINE_FILE
      ? { encoding: 'none', content: '' }
      : { encoding: 'base64', content: base64(content) }),
  };
}

export function directoryReply(
  repository: HostedRepository,
  ref: string,
  entries: TreeEntry[],
): Schema<'content-directory'> {
  return entries.map(entry => ({
    type: entry.type === 'tree' ? 'dir' : 'file',
    ...describe(repository, ref, entry),
  }));
}
