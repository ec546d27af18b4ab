import { LineCounter, parseAllDocuments } from 'yaml';
import type { SchemaOptions, YAMLError } from 'yaml';
import { MAX_FILE_BYTES } from '../limits';
import type { Source } from '../model';
import { quote } from '../problems';
import type { Problem } from '../types';
import { findLeftover } from './findLeftover';
import { tooDeep, TreeBuilder, YamlError, type Duplicate } from './TreeBuilder';
import type { YamlNode } from './YamlNode';

/** A file's documents that are not empty, or the one problem that stopped the parser. */
export type ParsedYaml =
  | { ok: true; documents: YamlNode[]; duplicates: Duplicate[] }
  | { ok: false; problem: Problem };

const DIALECTS = {
  /** Every scalar is the text that was typed, so `020` is not octal and `1.10` keeps its zero. */
  text: { schema: 'failsafe' },
  /** As Kubernetes reads manifests: YAML 1.1, without dates and base 60. */
  kubernetes: {
    schema: 'yaml-1.1',
    customTags: tags =>
      tags.filter(
        tag =>
          typeof tag === 'string' ||
          !(tag.tag.endsWith(':timestamp') || tag.format === 'TIME'),
      ),
  },
} satisfies Record<string, SchemaOptions>;

/** Parses a file within the limits on size, depth and aliases. */
export function parseYaml(
  file: string,
  source: Source,
  dialect: keyof typeof DIALECTS,
): ParsedYaml {
  try {
    const text = readableText(source);
    const lineCounter = new LineCounter();
    const parsed = parseAllDocuments(text, {
      ...DIALECTS[dialect],
      lineCounter,
      prettyErrors: false,
      uniqueKeys: false,
    });
    // What follows a first syntax error is mostly its echo.
    const [error] = parsed.flatMap(it => [...it.errors, ...it.warnings]);
    // A manifest's text may hold anything, so there a leftover only explains an error.
    const leftover = (error || dialect === 'text') && findLeftover(text);
    if (leftover) throw leftover;
    if (error) throw syntaxError(error, lineCounter);

    const builder = new TreeBuilder(lineCounter);
    const documents = parsed
      .map(document => builder.build(document.contents))
      .filter(document => document.value !== null);
    return { ok: true, documents, duplicates: builder.duplicates };
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const { code, line, message, remedy } = error;
    return { ok: false, problem: { code, file, line, message, remedy } };
  }
}

export function duplicateProblem(file: string, duplicate: Duplicate): Problem {
  return {
    code: 'duplicate-key',
    file,
    line: duplicate.line,
    message: `${quote(duplicate.path.join('.'))} is already set on line ${duplicate.firstLine}.`,
    remedy: 'Keep one of the two.',
  };
}

/** The text for the parser, with every character at its original offset. */
function readableText(source: Source): string {
  if (typeof source !== 'string') {
    throw new YamlError('unreadable-file', 1, source.message, source.remedy);
  }
  if (Buffer.byteLength(source) > MAX_FILE_BYTES) {
    throw new YamlError(
      'file-too-large',
      1,
      `The file is larger than the limit of 1 MiB (${MAX_FILE_BYTES} bytes).`,
      'Make it smaller.',
    );
  }
  if (source.includes('\0')) {
    throw new YamlError(
      'encoding',
      1,
      'The file holds NUL bytes, so it is UTF-16 or no text at all.',
      'Save it as UTF-8.',
    );
  }
  // YAML counts a lone carriage return as a line break, but the parser does not.
  return source.replace(/\r(?!\n)/g, '\n');
}

function syntaxError(error: YAMLError, lines: LineCounter): YamlError {
  const line = Math.max(1, lines.linePos(error.pos[0]).line);
  if (error.code === 'RESOURCE_EXHAUSTION') return tooDeep(line);
  return new YamlError(
    'syntax',
    line,
    `This is not valid YAML: ${error.message.slice(0, 200)}.`,
    error.code === 'TAB_AS_INDENT'
      ? 'Indent with spaces.'
      : 'Check the indentation, quotes and brackets here and just above.',
  );
}
