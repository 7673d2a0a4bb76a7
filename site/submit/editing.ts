import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { SourceText } from "../../judge/browser.js";
import { CannotJudge } from "../../judge/common/program.js";
import { DEFINITIONS, languageOfFile, languageOfText } from "../../judge/languages/index.js";
import { puzzleOfText } from "../../judge/pipeline/puzzles.js";
import { MAX_SOURCE_BYTES } from "../../judge/pipeline/submission.js";
import { inTime } from "../../lib/in-time.js";
import type { SourceLanguage } from "../../lib/judge/languages.js";
import { pathOf } from "../../lib/places.js";
import { UNREACHABLE } from "../ui/requests.js";
import type { Edit } from "./codemirror.js";
import { sourceIn } from "./files.js";
import type { Draft } from "./kept/draft.js";
import { Notebook } from "./kept/notebook.js";
import { storageTrouble } from "./kept/storage.js";
import { WORDS } from "./words.js";

/** The language and the puzzle are told from this much of the source, at every key. */
const TELLING_CHARACTERS = 20_000;

const toldLanguage = (source: string): SourceLanguage | undefined =>
  languageOfText(source.slice(0, TELLING_CHARACTERS));

/** The code in the editor, and the ways that it gets there. */
export class Editing implements ReactiveController {
  readonly notebook: Notebook;
  /** What a file, a starter or another page's program has just taken the place of. */
  replaced: Draft | undefined;
  /** What the draft looks like, worked out once for each edit. */
  private told: { draft: Draft; language?: SourceLanguage; puzzle?: string } | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly puzzle: string,
  ) {
    this.notebook = new Notebook(puzzle, () => host.requestUpdate());
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("storage", this.onStorage);
    addEventListener("beforeunload", warnIfUnsaved);
  }

  /** The warning stays, since what is unsaved is still in memory on the page's other places. */
  hostDisconnected(): void {
    removeEventListener("storage", this.onStorage);
  }

  get language(): SourceLanguage | undefined {
    return this.notebook.draft.language ?? this.tell().language;
  }

  /** The puzzle that the code seems to be for, if that is not this one. */
  get otherPuzzle(): string | undefined {
    const { puzzle } = this.tell();
    return puzzle === this.puzzle ? undefined : puzzle;
  }

  /** The draft as the judge takes it, or why it cannot be run. */
  get source(): SourceText | CannotJudge {
    const { language } = this;
    const { source: text, language: chosen } = this.notebook.draft;
    if (!text.trim()) return new CannotJudge(WORDS.empty);
    if (text.length > MAX_SOURCE_BYTES) return new CannotJudge(WORDS.tooLarge);
    return language ? { text, language, isGuessed: !chosen } : new CannotJudge(WORDS.whichLanguage, true);
  }

  type({ source, removed }: Edit): void {
    // When another program replaces this one, the language that was chosen for this one is forgotten.
    const [before, now] = [this.tell().language, toldLanguage(source)];
    const isAnother = source.trim() === "" || (now !== undefined && before !== undefined && now !== before);
    this.replaced = undefined;
    this.notebook.edit(source, isAnother ? undefined : this.notebook.draft.language, removed);
  }

  choose(language: SourceLanguage | undefined): void {
    this.notebook.edit(this.notebook.draft.source, language);
  }

  /** `language` counts as chosen only if the text would not tell it. */
  replace({ source, language }: Draft): void {
    const { draft } = this.notebook;
    if (draft.source !== source) this.replaced = draft.source.trim() ? draft : undefined;
    this.notebook.replace(source, language === toldLanguage(source) ? undefined : language);
  }

  async open(file: File): Promise<void> {
    this.replace({ source: await sourceIn(file), language: languageOfFile(file.name) });
  }

  async start(language: SourceLanguage): Promise<void> {
    const url = pathOf({ name: this.puzzle }, "problem") + DEFINITIONS[language].fileName;
    const source = await inTime(fetch(url).then((response) => (response.ok ? response.text() : undefined))).catch(
      () => undefined,
    );
    if (source === undefined) throw new CannotJudge(UNREACHABLE);
    this.replace({ source, language });
  }

  private tell(): NonNullable<Editing["told"]> {
    const { draft } = this.notebook;
    if (this.told?.draft !== draft) {
      const puzzle = puzzleOfText("", draft.source.slice(0, TELLING_CHARACTERS));
      this.told = { draft, language: toldLanguage(draft.source), puzzle };
    }
    return this.told;
  }

  private readonly onStorage = ({ key }: StorageEvent): void => {
    if (!key?.startsWith("gajichigi:draft:")) this.notebook.refresh();
  };
}

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  if (!storageTrouble()) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set too.
  event.returnValue = true;
}
