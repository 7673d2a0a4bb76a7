import type { ReactiveElement } from "lit";
import type { Params } from "../../lib/api.js";
import type { MistakePlay } from "../../lib/play.js";
import type { Lang } from "../../lib/prose.js";
import type { Read, readClean } from "../../lib/puzzle.js";
import type { TextForm } from "../../lib/text-form.js";
import { type Pending, Requests } from "../ui/requests.js";

/** The question that an element's attributes ask. */
export interface Asking<Puzzle> {
  /** The puzzle's function; absent until the element nears the viewport. */
  url?: string;
  lang: Lang;
  form: TextForm<Puzzle>;
  read: typeof readClean;
  text: string;
  mistake?: string;
  options: Params;
  settings: Params;
}

/** Reads an element's input, and asks the function for its answer and for a mistake's play on it. */
export class Inquiry<Puzzle, Move, Result extends { puzzle: Puzzle }> {
  /** The input. With only a `mistake` given, it is absent until the function has sent that mistake's example. */
  text?: string;
  read?: Read<Puzzle>;
  outcome: Pending<Result> = {};
  play: Pending<MistakePlay<Move>> = {};

  private readonly requests: Requests;
  private asking!: Asking<Puzzle>;

  constructor(host: ReactiveElement) {
    this.requests = new Requests(host, 40);
  }

  /** Call it in every update, before `ask`: a request that is not asked for again is dropped. */
  update(asking: Asking<Puzzle>): void {
    const { form, mistake, options, settings, lang } = asking;
    this.asking = asking;
    const input = mistake && !asking.text.trim() ? undefined : asking.text;
    this.play = mistake ? this.request("/play", { input, ...options, mistake }) : {};
    const text = input ?? this.play.value?.input;
    if (text !== this.text) this.read = text === undefined ? undefined : asking.read(form, text);
    this.text = text;

    const refusal = this.read?.refusal;
    this.outcome = refusal ? { failure: refusal.toProblem(lang) } : this.ask(settings);
    const puzzle = this.outcome.value?.puzzle;
    if (puzzle) this.read ??= { puzzle, clean: form.print(puzzle) };
  }

  /** Solves the present input. */
  ask(settings: Params): Pending<Result> {
    return this.text === undefined ? {} : this.request("", { input: this.text, ...settings });
  }

  private request<Value>(path: string, params: Params): Pending<Value> {
    const { url, lang } = this.asking;
    return url ? this.requests.get({ url: url + path, params: { ...params, lang } }, lang) : {};
  }
}
