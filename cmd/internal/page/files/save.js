// Hands things to the user: to the clipboard, or as a download.
import { element } from './dom.js';

export async function copy(button, text) {
  const label = button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied ✓';
    setTimeout(() => { button.textContent = label; }, 2000);
  } catch {
    const field = element('input', { type: 'text', readOnly: true, value: text, ariaLabel: 'The link, to copy by hand' });
    field.onblur = () => field.remove();
    button.after(field);
    field.select();
  }
}

// save names a file for a puzzle's title.
export function save(file, title, ending) {
  const stem = (title ?? '').replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60).replace(/^-|-$/g, '') || 'puzzle';
  const link = element('a', { href: URL.createObjectURL(file), download: stem + ending });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
