// The script's editor: CodeMirror, taught the language's names.
import * as cm from './bundled/codemirror.js';
import { element } from './dom.js';

const keywords = ['and', 'break', 'continue', 'def', 'elif', 'else', 'for', 'if', 'in', 'lambda', 'not', 'or', 'return', 'True', 'False', 'None'];

// The colours are the page's, so the editor follows its theme.
const theme = cm.EditorView.theme({
  '&': { maxHeight: 'max(45vh, 12rem)', color: 'var(--ink)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.5' },
  '.cm-content': { minHeight: '9rem', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', borderRadius: '.5rem 0 0 .5rem', background: 'var(--page)', color: 'var(--quiet)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--accent) 8%, transparent)' },
  '.cm-tooltip': { maxWidth: 'min(32rem, 92vw)', border: '1px solid var(--edge)', borderRadius: '.3rem', background: 'var(--card)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--card)' },
  '.cm-completionInfo, .cm-diagnostic, .about': { padding: '.3rem .6rem', fontFamily: 'system-ui, sans-serif' },
  // CodeMirror's own marks are images, which the page's policy forbids.
  '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--bad)' },
  '.cm-lint-marker-error': { content: 'normal', width: '.7em', height: '.7em', margin: '.2em 0', borderRadius: '50%', background: 'var(--bad)' },
  '.tok-keyword, .tok-bool': { color: 'var(--accent)', fontWeight: '600' },
  '.tok-string': { color: 'var(--good)' },
  '.tok-number': { color: 'var(--wary)' },
  '.tok-comment': { color: 'var(--quiet)' },
});

// completer offers a link's marks within marks("…"), fields after a dot, and otherwise the names.
function completer({ names, fields: allFields }, markNames) {
  const option = ({ name, usage, description }) => ({ label: name, detail: usage.match(/[([].*/)?.[0], info: description });
  const fields = allFields.map(option);
  const globals = [...names.map(option), ...keywords.map(label => ({ label }))];
  return async context => {
    const query = context.matchBefore(/\bmarks\(\s*["'][^"']*/);
    if (query) return { from: query.from + query.text.search(/["']/) + 1, options: (await markNames()).map(label => ({ label })), validFor: /^[^"']*$/ };
    const line = context.state.doc.lineAt(context.pos);
    const isProse = /["'#]/.test(line.text.slice(0, context.pos - line.from).replace(/"[^"]*"|'[^']*'/g, ''));
    const word = context.matchBefore(/\.?(?:[A-Za-z_]\w*)?/);
    if (isProse || !word.text && !context.explicit) return null;
    const isField = word.text.startsWith('.');
    return { from: word.from + isField, options: isField ? fields : globals, validFor: /^\w*$/ };
  };
}

function explainer({ names, fields }) {
  return cm.hoverTooltip((view, position) => {
    const word = view.state.wordAt(position);
    const isField = word && view.state.sliceDoc(word.from - 1, word.from) === '.';
    const entry = word && (isField ? fields : names).find(({ name }) => name === view.state.sliceDoc(word.from, word.to));
    if (!entry) return null;
    const dom = element('div', { className: 'about' }, element('strong', {}, entry.usage), ' ', entry.description);
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  });
}

export class Editor {
  #view;

  // onEdit hears of the user's edits, and onLine of the text and the cursor's line whenever either changes.
  constructor(host, { vocabulary, markNames, onEdit, onLine }) {
    const listener = cm.EditorView.updateListener.of(({ state, docChanged, selectionSet, transactions, view }) => {
      if (docChanged && !transactions.some(one => one.isUserEvent('load'))) onEdit();
      if (view.hasFocus && (docChanged || selectionSet)) onLine(state.doc.toString(), state.doc.lineAt(state.selection.main.head).number);
    });
    // Within a shadow root CodeMirror adopts its styles, and so needs no leave for inline ones.
    this.#view = new cm.EditorView({
      parent: host.attachShadow({ mode: 'open' }),
      extensions: [
        cm.pythonLanguage, cm.syntaxHighlighting(cm.classHighlighter), cm.indentUnit.of('    '), cm.indentOnInput(),
        cm.lineNumbers(), cm.lintGutter(), cm.highlightActiveLine(), cm.highlightSpecialChars(), cm.EditorView.lineWrapping,
        cm.history(), cm.bracketMatching(), cm.closeBrackets(),
        cm.autocompletion({ override: [completer(vocabulary, markNames), cm.localCompletionSource], icons: false }), explainer(vocabulary),
        cm.keymap.of([{ key: 'Tab', run: cm.acceptCompletion }, cm.indentWithTab, ...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.historyKeymap]),
        cm.EditorView.contentAttributes.of({ 'aria-label': 'Rule script' }), theme, listener,
      ],
    });
  }

  text() {
    return this.#view.state.doc.toString();
  }

  setText(insert) {
    if (insert !== this.text()) this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert }, userEvent: 'load' });
  }

  // focusAt puts the cursor at the end of the line that holds a position, or of the text for -1.
  focusAt(position) {
    const { doc } = this.#view.state;
    this.#view.focus();
    const anchor = position < 0 ? doc.length : doc.lineAt(position).to;
    this.#view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
  }

  // uncomment takes the # off the code in the paragraphs that the selection touches. A draft's notes begin with ##, and stay.
  uncomment() {
    const { doc, selection: { main } } = this.#view.state;
    let [first, last] = [doc.lineAt(main.from).number, doc.lineAt(main.to).number];
    while (first > 1 && doc.line(first - 1).length > 0) first--;
    while (last < doc.lines && doc.line(last + 1).length > 0) last++;
    const lines = Array.from({ length: last - first + 1 }, (_, i) => doc.line(first + i));
    this.#view.dispatch({ changes: lines.filter(line => line.text.startsWith('# ')).map(({ from }) => ({ from, to: from + 2 })) });
    this.#view.focus();
  }

  // showFaults underlines each one's line, or the word at its column if it has one. Both count from 1.
  showFaults(faults) {
    const { state } = this.#view;
    this.#view.dispatch(cm.setDiagnostics(state, faults.map(({ line: number, column, message }) => {
      const line = state.doc.line(Math.min(Math.max(number ?? 1, 1), state.doc.lines));
      const from = line.from + (column ? [...line.text].slice(0, column - 1).join('') : line.text.match(/^\s*/)[0]).length;
      const to = column ? Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to)) : line.to;
      return { from, to, severity: 'error', message };
    })));
  }
}
