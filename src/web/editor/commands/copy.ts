import { selectedRows, type EditorState } from '../../../editing/edit';
import { isDropped } from '../../../model/row';
import { cellText } from '../../../model/text';
import { notify, notifyFailure } from '../../kit/notices';
import { says } from '../state/messages';

/** A spreadsheet takes this form, whose cells are marked as text: `007` and `1/2` stay as they are. */
function asTable(lines: readonly string[][]): string {
  const table = document.createElement('table');
  for (const line of lines) {
    const row = table.insertRow();
    for (const text of line) {
      const cell = Object.assign(row.insertCell(), { textContent: text });
      cell.setAttribute('x:str', '');
      cell.setAttribute('sdnum', '1033;0;@');
      cell.dataset.sheetsValue = JSON.stringify({ 1: 2, 2: text });
    }
  }
  return table.outerHTML;
}

/** Other programs take this form, in which a cell that a spreadsheet would run as a formula starts with `'`. */
async function asTsv(lines: string[][]): Promise<Blob> {
  const { default: Papa } = await import('papaparse');
  const text = Papa.unparse(lines, { delimiter: '\t', newline: '\n', escapeFormulae: true });
  return new Blob([text], { type: 'text/plain' });
}

/** Copies the selected rows. Dropped ones are left out of a range, as they are of an export. */
export function copySelection({ episode, selection }: EditorState): Promise<void> {
  const rows = selectedRows(selection).map((index) => episode.rows[index]);
  const kept = rows.every(isDropped) ? rows : rows.filter((row) => !isDropped(row));
  const lines = kept.map(({ cells }) => cells.map((cell) => cellText(episode.tracks, cell)));
  // Safari allows the write only while the key is being handled, so it is given a promise of the text.
  const item = new ClipboardItem({ 'text/plain': asTsv(lines), 'text/html': asTable(lines) });
  return navigator.clipboard.write([item]).then(() => notify(says.copied(lines.length)), notifyFailure);
}
