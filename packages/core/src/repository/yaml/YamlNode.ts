/** The keys and indexes that lead from a node to one inside it. */
export type YamlPath = readonly PropertyKey[];

/** A YAML value that remembers where it was written. Aliases and merge keys are resolved. */
export interface YamlNode {
  /** Plain data. */
  value: unknown;
  /** Counted from 1. For a mapping's value, the line of its key. */
  line: number;
  /** By key, or by index. */
  children?: ReadonlyMap<string, YamlNode>;
  /** Where a scalar starts and ends in the file's text. */
  span?: readonly [start: number, end: number];
}

/** The line of the value at `path`, or of the nearest one around it that exists. */
export function lineAt(root: YamlNode, path: YamlPath): number {
  let node = root;
  for (const key of path) {
    const child = node.children?.get(String(key));
    if (!child) break;
    node = child;
  }
  return node.line;
}

export function isMapping(node: YamlNode): boolean {
  return node.children !== undefined && !Array.isArray(node.value);
}
