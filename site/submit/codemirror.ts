// CodeMirror, set up for one source file. It is a chunk of its own, and so is each language.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { BROWSER_LANGUAGES } from "../../judge/languages/browser.js";
import type { SourceLanguage } from "../../lib/judge/languages.js";

export interface Contents {
  source: string;
  language?: SourceLanguage;
  /** The numbers of the lines to mark. */
  marked: readonly number[];
  /** The line of the step that a replay is on. */
  followed?: number;
  label: string;
  hint: string;
}

export interface Edit {
  source: string;
  /** How many characters were deleted or pasted over, where that is known. */
  removed?: number;
}

const [MARKED, FOLLOWED] = ["marked", "followed"].map((name) => Decoration.line({ class: name }));

const marking = (lines: readonly number[], mark: Decoration): Extension =>
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(
      lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => mark.range(doc.line(line).from)),
      true,
    ),
  );

export class CodeMirror {
  private readonly view: EditorView;
  private readonly grammar = new Compartment();
  private readonly trimmings = new Compartment();
  private language: SourceLanguage | undefined;
  private trimmed = "";
  private isShowing = false;

  constructor(parent: Element, source: string, onEdit: (edit: Edit) => void) {
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      closeBrackets(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      syntaxHighlighting(classHighlighter),
      // The page takes Ctrl+Enter for Submit.
      keymap.of([
        { key: "Mod-Enter", run: () => true },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      this.grammar.of([]),
      this.trimmings.of([]),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        if (!docChanged || this.isShowing) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        onEdit({ source: state.doc.toString(), removed });
      }),
    ];
    const root = parent.getRootNode() as ShadowRoot;
    this.view = new EditorView({ parent, root, state: EditorState.create({ doc: source, extensions }) });
  }

  show({ source, language, marked, followed = 0, label, hint }: Contents): void {
    const { view } = this;
    const { doc } = view.state;
    // Typing must not set off a change of ours, which could break a Korean syllable that is being composed.
    if (doc.toString() !== source) {
      this.isShowing = true;
      view.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
      this.isShowing = false;
    }
    const trimmed = JSON.stringify([marked, followed, label, hint]);
    if (trimmed !== this.trimmed) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      const marks = [marking(marked, MARKED), marking([followed], FOLLOWED)];
      view.dispatch({ effects: this.trimmings.reconfigure([marks, attributes, placeholder(hint)]) });
      this.trimmed = trimmed;
    }
    if (language !== this.language) void this.colour(language);
  }

  private async colour(language: SourceLanguage | undefined): Promise<void> {
    this.language = language;
    // If the grammar fails to load, the code is shown without colours.
    const grammar = language ? await BROWSER_LANGUAGES[language].grammar().catch(() => []) : [];
    if (language === this.language) this.view.dispatch({ effects: this.grammar.reconfigure(grammar) });
  }

  /** Scrolls the editor to a line that is out of view, and leaves the page where it is. */
  reveal(line: number): void {
    const { view } = this;
    const { top, bottom } = view.lineBlockAt(this.startOf(line));
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  focus(line?: number): void {
    const anchor = line ? this.startOf(line) : this.view.state.doc.length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(line, 1), doc.lines)).from;
  }
}
