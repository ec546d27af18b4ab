// The yaml package would spend most of a large render here. This writes only what
// the renderers make: plain objects, arrays, strings, integers and booleans.

const PLAIN = /^[A-Za-z/][\w./-]*$/;
/** Words that YAML 1.1, which Kubernetes reads, does not take for text. */
const RESERVED = /^(y|n|yes|no|on|off|true|false|null|e-?\d+)$/i;
/** Printable lines that survive as a `|` block. */
const BLOCK = /^[!-~][ -~\n]*[!-~]\n$/;

/** One YAML document, in block style. */
export function toYaml(document: object): string {
  return `${nested(document, '')}\n`;
}

/** A collection whose first line is not yet indented. */
function nested(collection: object, indent: string): string {
  const inner = `${indent}  `;
  const lines = Array.isArray(collection)
    ? collection.map(item => `- ${inline(item, inner) ?? nested(item, inner)}`)
    : Object.entries(collection).map(([key, value]) => {
        const text = inline(value, inner);
        return text === undefined
          ? `${quoted(key)}:\n${inner}${nested(value, inner)}`
          : `${quoted(key)}: ${text}`;
      });
  return lines.join(`\n${indent}`);
}

/** A value that starts on its key's line. A collection with contents does not. */
function inline(value: unknown, indent: string): string | undefined {
  if (typeof value === 'string') {
    return value.endsWith('\n') && BLOCK.test(value)
      ? `|\n${value.slice(0, -1).replace(/^(?=.)/gm, indent)}`
      : quoted(value);
  }
  const isFilled =
    typeof value === 'object' && value && Object.keys(value).length > 0;
  return isFilled ? undefined : JSON.stringify(value ?? null);
}

function quoted(text: string): string {
  return PLAIN.test(text) && !RESERVED.test(text) ? text : JSON.stringify(text);
}
