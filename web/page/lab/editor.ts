// CodeMirror, set up for a learner's class.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, ensureSyntaxTree, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../session/protocol.ts";

const syntaxOf = {
  python: [pythonLanguage, indentUnit.of("    ")],
  javascript: [javascriptLanguage, indentUnit.of("  ")],
};

const blame = StateEffect.define<number>();

/** The line that an error points at, until the next edit. */
const blamedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface EditorOptions {
  language: Language;
  code: string;
  label: string;
  /** The id of the text that says how to leave it. */
  help: string;
  changed(code: string): void;
  run(): void;
}

export class CodeEditor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, { language, code, label, help, changed, run }: EditorOptions) {
    const runs = () => {
      run();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        syntaxOf[language],
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        blamedLine,
        keymap.of([{ key: "Mod-Enter", run: runs }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": help, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  set code(insert: string) {
    if (insert !== this.code) this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Scrolls to where the method is defined, with the comment over it. */
  showMethod(name: string): void {
    const lines = this.code.split("\n").map((line) => line.trim().replace(/^def /, ""));
    let index = lines.findIndex((line) => line.startsWith(`${name}(`) && /[:{]$/.test(line));
    if (index < 0) return;
    while (/^(\/\/|#)/.test(lines[index - 1] ?? "")) index--;
    const { from } = this.view.state.doc.line(index + 1);
    this.view.dispatch({ selection: { anchor: from } });
    // Only the editor scrolls, and not the text round it.
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(from).top,
      write: (top, view) => view.scrollDOM.scrollTo({ top }),
    });
  }

  /** Marks the line, or with 0 none. */
  blame(line: number): void {
    this.view.dispatch({ effects: blame.of(line) });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  /** 0 if the editor can parse them all. */
  firstUnreadableLine(): number {
    const { state } = this.view;
    const cursor = ensureSyntaxTree(state, state.doc.length, 1000)?.cursor();
    while (cursor?.next()) if (cursor.type.isError) return state.doc.lineAt(cursor.from).number;
    return 0;
  }

  destroy(): void {
    this.view.destroy();
  }
}
