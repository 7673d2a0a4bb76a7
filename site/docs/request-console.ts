import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { inTime } from "../../lib/in-time.js";
import { grouped, type Lang, type Prose } from "../../lib/prose.js";
import { renderCopy } from "../ui/controls.js";
import { define } from "../ui/dom.js";
import { queryOf } from "../ui/links.js";
import {
  contentTypeOf,
  type HttpRequest,
  REQUEST_CLIENTS,
  type RequestClient,
  requestSnippets,
} from "../ui/request-snippets.js";
import { UNREACHABLE } from "../ui/requests.js";
import { indentedJson, MAX_SHOWN, renderCode, renderTabs } from "./code.js";
import type { EndpointExamples, RequestExample, RequestForm } from "./examples.js";
import { COPY, LiveExample } from "./live-example.js";
import { renderLines, renderMenu, renderSetting, settingStyles } from "./settings.js";

const WORDS = {
  puzzle: { en: "Puzzle", ko: "문제" },
  form: { en: "How to send it", ko: "보내는 방법" },
  query: { en: "Query", ko: "쿼리" },
  text: { en: "Text", ko: "텍스트" },
  json: { en: "JSON", ko: "JSON" },
  body: { en: "Body", ko: "본문" },
  addField: { en: "Add a field", ko: "필드 추가" },
  send: { en: "Send", ko: "보내기" },
  sending: { en: "Sending…", ko: "보내는 중…" },
  edited: { en: "Edited: send it again", ko: "고쳤으니 다시 보내 보세요" },
  request: { en: "The request as code", ko: "요청 코드" },
  reply: { en: "Reply", ko: "응답" },
  types: { en: "Types", ko: "타입" },
  picture: { en: "The picture that came back", ko: "응답으로 받은 그림" },
  cut: {
    en: `Only the first ${grouped(MAX_SHOWN)} characters are shown. Copy gives them all.`,
    ko: `앞의 ${grouped(MAX_SHOWN)}자만 보입니다. 복사하면 전부 가져갈 수 있습니다.`,
  },
} satisfies Record<string, Prose>;

interface Reply {
  status: number;
  ms: number;
  type: string;
  text: string;
}

/** A request that was sent. It has no `reply` until that has come. */
interface Exchange {
  request: HttpRequest;
  reply?: Reply | "unreachable";
}

async function fetchReply({ url, body }: HttpRequest): Promise<Reply> {
  const started = performance.now();
  const post = body === undefined ? {} : { method: "POST", headers: { "Content-Type": contentTypeOf(body) }, body };
  const response = await fetch(url, { ...post, cache: "no-cache" });
  const [type, raw] = [response.headers.get("content-type") ?? "", await response.text()];
  const ms = Math.round(performance.now() - started);
  return { status: response.status, ms, type, text: type.includes("json") ? indentedJson(JSON.parse(raw)) : raw };
}

/** One endpoint's examples, each of which can be edited, sent, and copied as code. Each keeps its edits and reply. */
class RequestConsole extends LiveExample {
  static override styles: CSSResultGroup = [
    LiveExample.styles,
    settingStyles,
    css`
      .request {
        gap: 8px;
        padding: 10px 12px 12px;
        --names: 6.4em;
      }
      .line {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .line code {
        flex: 1;
      }
      .line b {
        color: var(--accent);
      }
      .line .primary {
        flex: none;
        padding-inline: 18px;
        font-weight: 600;
      }
      .panel .add > select.menu {
        width: auto;
        align-self: start;
        border-style: dashed;
        font-family: inherit;
      }
      .panel .snippet pre {
        max-height: 200px;
      }
      .reply {
        height: 230px;
        overflow: hidden;
      }
      .reply.stale {
        filter: saturate(0);
      }
      .panel .reply pre {
        height: 100%;
      }
      .reply img {
        width: 100%;
        height: 100%;
        padding: 8px;
        object-fit: scale-down;
      }
      .reply p,
      .cut {
        padding: 10px 14px;
      }
      [role="status"] {
        flex: 1;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  @property({ type: Array }) endpoints: EndpointExamples[] = [];
  /** The index of the endpoint that is shown. */
  @property({ type: Number }) puzzle = 0;
  @property() form: RequestForm = "query";

  @state() private client: RequestClient = "curl";
  @state() private showsTypes = false;
  private readonly exchanges = new Map<RequestExample, Exchange>();

  private get example(): RequestExample {
    const { examples } = this.endpoints[this.puzzle];
    return examples.find(({ form }) => form === this.form) ?? examples[0];
  }

  private get request(): HttpRequest {
    const { query, body } = this.example;
    const given = queryOf(Object.fromEntries(Object.entries(query).filter(([, value]) => value !== "")));
    return { url: `${location.origin}${this.endpoints[this.puzzle].path}${given && `?${given}`}`, body };
  }

  /** An example is sent once, when it is first seen, so that there is a reply to read. */
  protected override willUpdate(): void {
    if (!this.hasUpdated) this.indentBodies();
    if (this.presence.seen && !this.exchanges.has(this.example)) void this.send();
  }

  /** The manual writes a JSON body on one line, which is hard to edit. */
  private indentBodies(): void {
    for (const example of this.endpoints.flatMap(({ examples }) => examples)) {
      if (example.form === "json") example.body = indentedJson(JSON.parse(example.body ?? ""));
    }
  }

  private async send(): Promise<void> {
    const exchange: Exchange = { request: this.request };
    this.exchanges.set(this.example, exchange);
    this.requestUpdate();
    exchange.reply = await inTime(fetchReply(exchange.request)).catch(() => "unreachable" as const);
    this.requestUpdate();
  }

  private edit(change: Partial<RequestExample>): void {
    Object.assign(this.example, change);
    this.requestUpdate();
  }

  protected renderContent(lang: Lang): unknown {
    const puzzles = this.endpoints.map(({ title }, index) => [index, title[lang]] as const);
    const forms = this.endpoints[this.puzzle].examples.map(({ form }) => [form, WORDS[form][lang]] as const);
    const formTabs = renderTabs(WORDS.form[lang], forms, this.example.form, (form) => Object.assign(this, { form }));
    const snippet = requestSnippets(this.request)[this.client];
    const clients = REQUEST_CLIENTS.map((client) => [client, client] as const);
    return html`<div class="head">
        ${renderTabs(WORDS.puzzle[lang], puzzles, this.puzzle, (puzzle) => Object.assign(this, { puzzle }))}
        ${forms.length > 1 ? formTabs : nothing}
      </div>
      ${keyed(this.example, this.renderRequest(lang))} ${this.renderReply(lang)}
      <div class="dark snippet">
        <div class="head">
          ${renderTabs(WORDS.request[lang], clients, this.client, (client) => Object.assign(this, { client }))}
          ${renderCopy(COPY[lang], snippet, lang)}
        </div>
        ${renderCode(snippet, WORDS.request[lang])}
      </div>`;
  }

  private renderRequest(lang: Lang): TemplateResult {
    const { path, settings } = this.endpoints[this.puzzle];
    const { query, body } = this.example;
    // An emptied field keeps its box, and is left out of the request.
    const set = (name: string, value = ""): void => this.edit({ query: { ...query, [name]: value } });
    const shown = Object.keys(query).flatMap((name) => settings.find((setting) => setting.name === name) ?? []);
    const others = settings.filter(({ name }) => !(name in query) && (name !== "input" || body === undefined));
    const unused = others.map(({ name }) => name);
    const send = (): void => {
      this.showsTypes = false;
      void this.send();
    };
    const sendOnEnter = (event: KeyboardEvent): void => {
      const isSend = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey;
      if (event.key === "Enter" && isSend && !event.isComposing) send();
    };
    return html`<div class="stack request" @keydown=${sendOnEnter}>
      <div class="line">
        <code><b>${body === undefined ? "GET" : "POST"}</b> ${path}</code>
        <button class="primary" @click=${send}>${WORDS.send[lang]}</button>
      </div>
      ${body === undefined ? nothing : renderLines(WORDS.body[lang], body, (text) => this.edit({ body: text }))}
      ${shown.map((one) => renderSetting(one, query[one.name], (value) => set(one.name, value), lang))}
      <div class="field add">${renderMenu(WORDS.addField[lang], `+ ${WORDS.addField[lang]}`, unused, set)}</div>
    </div>`;
  }

  private renderReply(lang: Lang): TemplateResult {
    const { types } = this.endpoints[this.puzzle];
    const { request, reply } = this.exchanges.get(this.example) ?? {};
    const came = typeof reply === "object" ? reply : undefined;
    const isStale = request !== undefined && JSON.stringify(request) !== JSON.stringify(this.request);
    const tabs = [[false, WORDS.reply[lang]] as const, ...(types ? [[true, WORDS.types[lang]] as const] : [])];
    const text = this.showsTypes ? types : came?.text;

    let status: unknown = request && !reply ? WORDS.sending[lang] : "";
    if (isStale) status = WORDS.edited[lang];
    else if (came) status = html`<b class=${came.status < 400 ? "good" : "failed"}>${came.status}</b> · ${came.ms} ms`;

    let content: unknown = reply === "unreachable" ? html`<p role="alert">${UNREACHABLE[lang]}</p>` : nothing;
    if (came?.type.startsWith("image/")) content = html`<img src=${request?.url} alt=${WORDS.picture[lang]} />`;
    else if (text !== undefined) content = renderCode(text, WORDS[this.showsTypes ? "types" : "reply"][lang]);

    return html`<div class="dark">
      <div class="head">
        ${renderTabs(WORDS.reply[lang], tabs, this.showsTypes, (showsTypes) => Object.assign(this, { showsTypes }))}
        <span class="quiet" role="status">${status}</span>${renderCopy(COPY[lang], text, lang)}
      </div>
      <div class="reply ${isStale && !this.showsTypes ? "stale" : ""}">${content}</div>
      ${(text?.length ?? 0) > MAX_SHOWN ? html`<p class="quiet cut">${WORDS.cut[lang]}</p>` : nothing}
    </div>`;
  }
}

define("gaji-request-console", RequestConsole);
