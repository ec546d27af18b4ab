export interface Person {
  name: string;
  email: string;
}

export interface Signature extends Person {
  date: Date;
}

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  author: Signature;
  committer: Signature;
  message: string;
}

export interface TreeEntry {
  path: string;
  mode: string;
  type: string;
  sha: string;
  /** Of a blob. */
  size?: number;
}

/** Sets a file from text or from a blob, or deletes it when `sha` is `null`. */
export type TreeChange = { path: string; mode: string } & (
  { content: string } | { sha: string | null }
);

export interface FileDiff {
  path: string;
  status: 'added' | 'removed' | 'modified';
  /** The blob afterwards, or before if the file is removed. */
  sha: string;
  additions: number;
  deletions: number;
  /** The hunks. A binary file has none. */
  patch?: string;
}
