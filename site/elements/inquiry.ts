import type { ReactiveElement } from "lit";
import type { Compared, Params } from "../../lib/api.js";
import type { MistakePlay } from "../../lib/play.js";
import type { Lang } from "../../lib/prose.js";
import type { Read } from "../../lib/puzzle.js";
import type { JudgeFormat } from "../../lib/text-form.js";
import { type Pending, Requests } from "../ui/requests.js";

/** The question that an element's attributes ask. */
export interface Asking<Puzzle> {
  /** The puzzle's function; absent until the element nears the viewport. */
  url?: string;
  lang: Lang;
  form: JudgeFormat<Puzzle>;
  read(text: string): Read<Puzzle> | undefined;
  text: string;
  mistake?: string;
  options: Params;
  settings: Params;
  /** If the counts of all strategies are wanted, what to ask for them with. */
  comparing?: Params;
}

/** Reads an element's input, and asks the function for its answer, a mistake's play and every strategy's count. */
export class Inquiry<Puzzle, Move, Result extends { puzzle: Puzzle }> {
  /** The input. With only a `mistake` given, it is absent until the function has sent that mistake's example. */
  text?: string;
  read?: Read<Puzzle>;
  outcome: Pending<Result> = {};
  play: Pending<MistakePlay<Move>> = {};
  compared: Pending<Compared> = {};
  /** The latest answer for this input and these options. It stays while another strategy is being tried. */
  latest?: Result;

  private question?: string;
  private readonly requests: Requests;
  private asking!: Asking<Puzzle>;

  constructor(host: ReactiveElement) {
    this.requests = new Requests(host, 40);
  }

  /** Call it in every update, before `ask`: a request that is not asked for again is dropped. */
  update(asking: Asking<Puzzle>): void {
    const { form, mistake, options, settings, comparing, lang } = asking;
    this.asking = asking;
    const input = mistake && !asking.text.trim() ? undefined : asking.text;
    this.play = mistake ? this.request("/play", { input, ...options, mistake }) : {};
    const text = input ?? this.play.value?.input;
    if (text !== this.text) this.read = text === undefined ? undefined : asking.read(text);
    this.text = text;

    const refusal = this.read?.refusal;
    this.outcome = refusal ? { failure: refusal.toProblem(lang) } : this.ask(settings);
    const puzzle = this.outcome.value?.puzzle;
    if (puzzle) this.read ??= { puzzle, clean: form.print(puzzle) };

    const question = { input: text, ...options };
    if (this.question !== JSON.stringify(question) || this.outcome.failure) this.latest = undefined;
    this.question = JSON.stringify(question);
    this.latest = this.outcome.value ?? this.latest;
    // The counts wait for an answer, so that they never delay it.
    this.compared = comparing && this.latest ? this.request("/strategies", { ...question, ...comparing }) : {};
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
