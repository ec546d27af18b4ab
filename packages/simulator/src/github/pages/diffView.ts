import type { FileDiff } from '../git/types';
import { html, type Html } from './html';

const KINDS: Record<string, string> = {
  '+': 'added',
  '-': 'removed',
  ' ': 'context',
};

function rows(patch: string): Html[] {
  let before = 0;
  let after = 0;
  return patch.split('\n').map(line => {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (hunk) {
      before = Number(hunk[1]);
      after = Number(hunk[2]);
    }
    const kind = KINDS[line.charAt(0)] ?? 'note';
    return html`<tr class="${kind}">
      <td class="number">${/^[- ]/.test(line) && before++}</td>
      <td class="number">${/^[+ ]/.test(line) && after++}</td>
      <td class="text">${line}</td>
    </tr>`;
  });
}

function fileView({ path, status, additions, deletions, patch }: FileDiff) {
  return html`<section class="box">
    <h3 class="title">
      ${path} <span class="muted">${status}, +${additions} −${deletions}</span>
    </h3>
    ${
      patch
        ? html`<table class="diff">
            ${rows(patch)}
          </table>`
        : html`<p class="padded muted">There is no text to show.</p>`
    }
  </section>`;
}

/** A unified diff of each file, with line numbers. */
export function diffView(files: FileDiff[]): Html {
  return html`<h2>Files changed <span class="muted">${files.length}</span></h2>
    ${files.map(fileView)}`;
}
