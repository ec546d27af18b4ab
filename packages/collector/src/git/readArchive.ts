import { createHash } from 'node:crypto';
import { Parser } from 'tar';

function blobId(content: Buffer): string {
  return createHash('sha1')
    .update(`blob ${content.length}\0`)
    .update(content)
    .digest('hex');
}

/** The wanted files of one of GitHub's tarballs, by their Git blob id. Nothing is written to disk. */
export function readArchive(
  archive: ArrayBuffer,
  isWanted: (path: string) => boolean,
): Promise<Map<string, string>> {
  return new Promise((resolve, reject) => {
    const blobs = new Map<string, string>();
    new Parser({
      strict: true,
      // Everything is in one top folder, which is named after the commit.
      filter: path => isWanted(path.slice(path.indexOf('/') + 1)),
      onReadEntry: entry => {
        const chunks: Buffer[] = [];
        entry.on('data', chunk => chunks.push(chunk));
        entry.on('end', () => {
          const content = Buffer.concat(chunks);
          blobs.set(blobId(content), content.toString('utf8'));
        });
      },
    })
      .on('error', reject)
      .on('end', () => resolve(blobs))
      .end(Buffer.from(archive));
  });
}
