import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import { DOCS, judgeNumber, PURPOSES, pathOf, titleOf } from "../../lib/places.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { Read } from "../../lib/puzzle.js";
import { read } from "../../lib/reader/index.js";
import { pageStyles } from "../ui/controls.js";
import { langFor } from "../ui/dom.js";
import { renderFailure } from "../ui/failure.js";
import { Lazy } from "../ui/lazy.js";
import { linkTo } from "../ui/links.js";
import { theme } from "../ui/theme.js";
import { Address, type Change, type Private } from "./address.js";
import { type HeaderActions, renderHeader } from "./header.js";
import { type PageState, textOf } from "./panel.js";
import type { PuzzlePage } from "./puzzle-page.js";
import { placeOfView, type Route, routeOf, type Site, WITHOUT_PLACE_PARAMS } from "./route.js";
import { workbenchStyles } from "./styles.js";
import type { ViewPlace } from "./view-place.js";

const FOOTER: Prose = {
  en: "Gajichigi (가지치기) means pruning. Our server stores nothing, and your code never reaches it.",
  ko: "서버에는 아무것도 저장하지 않고, 코드는 서버로 보내지 않습니다.",
};
const LICENSES: Prose = { en: "Licences", ko: "라이선스" };

/** The page. It alone owns the address: state goes down to its panels, and their changes come back up. */
export class Workbench extends LitElement {
  static override styles: CSSResultGroup = [theme, pageStyles, workbenchStyles];

  @property({ attribute: false }) site!: Site;
  @state() private sharing = false;

  private readonly address = new Address(this);
  private readonly lazy = new Lazy(this);
  /** Whether to scroll to the open view as soon as its place has loaded. */
  private revealing = true;
  private source?: { page: PuzzlePage; text: string; read: Read<unknown> };

  private get route(): Route {
    return routeOf(this.site, this.address.path, this.address.params);
  }

  /** The address's language, or else the browser's. A statement defaults to Korean, as search engines index it. */
  private get language(): Lang {
    return langFor(this.address.params.lang ?? (this.route.place === "problem" ? "ko" : undefined));
  }

  protected override updated(): void {
    const { language: lang, route } = this;
    document.documentElement.lang = lang;
    document.title = titleOf(route.page.definition, route.place, lang);
    const place = this.renderRoot.querySelector<ViewPlace>(".place");
    if (place && this.revealing && route.view) void place.reveal();
    if (place) this.revealing = false;
  }

  private change(change: Change): void {
    const { address, language } = this;
    const { page, place: from } = this.route;
    const holder = placeOfView(this.site, change.params?.view);
    const place = change.place ?? holder ?? (change.params?.result === undefined ? from : "submit");
    const params = {
      // Name even the default input, so that the link still works if a later release has another default.
      input: address.params.input ?? page.opening,
      ...(place !== from && WITHOUT_PLACE_PARAMS),
      ...change.params,
    };
    address.change({ ...change, params }, pathOf(page.definition, place));
    if (place !== from) {
      if (this.language !== language) address.change({ params: { lang: language }, quiet: true });
      scrollTo({ top: 0, behavior: "instant" });
    }
    this.revealing = holder !== undefined;
  }

  /** Opens another puzzle as it was left, or else with the text that `brought` has. */
  private switchTo(page: PuzzlePage, brought?: Private): void {
    const { address, route } = this;
    const { otherPuzzles: earlier, ...own } = address.private;
    const leaving = { params: { ...address.params, ...WITHOUT_PLACE_PARAMS }, private: own };
    const { [page.definition.name]: left, ...otherPuzzles } = { ...earlier, [route.page.definition.name]: leaving };
    const input = brought?.typed && read(page.definition.text, brought.typed).clean;
    const next = brought ? { params: { input }, private: brought } : left;
    const params = { ...next?.params, lang: address.params.lang };
    address.open(pathOf(page.definition, route.place), params, { ...next?.private, otherPuzzles });
  }

  private readonly actions: HeaderActions = {
    goTo: (place) => this.change({ place }),
    switchTo: (page) => this.switchTo(page),
    speak: (lang) => this.change({ params: { lang } }),
    share: () => {
      this.sharing = true;
    },
  };

  private closeShare(): void {
    this.sharing = false;
    if (this.address.params.view === "share") this.change({ params: { view: undefined }, quiet: true });
  }

  protected override render(): TemplateResult {
    const { language: lang } = this;
    const { route } = this;
    const { page, place } = route;
    const { pages } = this.site;
    const { params, private: kept } = this.address;
    const { definition } = page;
    const text = textOf({ page, params, private: kept });
    if (page !== this.source?.page || text !== this.source.text) {
      this.source = { page, text, read: read(definition.text, text) };
    }
    const { puzzle, clean, refusal } = this.source.read;
    const options = Object.fromEntries(definition.optionNames.map((name) => [name, params[name]]));
    const state: PageState = { ...route, pages, lang, params, private: kept, puzzle, clean, refusal, options };
    const share = html`<gaji-share-dialog .state=${state} @share-closed=${this.closeShare}></gaji-share-dialog>`;
    const docs = Object.values(DOCS).map(
      ({ path, name }) => html`<a href=${linkTo(path, { lang: params.lang })}>${name[lang]}</a> `,
    );

    return html`<div
      class="frame at-${place}"
      lang=${lang}
      @page-change=${({ detail }: CustomEvent<Change>) => this.change(detail)}
      @puzzle-switch=${({ detail }: CustomEvent) => this.switchTo(detail.page, detail.private)}
    >
      ${renderHeader(state, this.actions)}
      <main>
        <div class="intro">
          <h1>${definition.title[lang]} <span class="tag">${judgeNumber(definition)[lang]}</span></h1>
          <p class="lead">${PURPOSES[place][lang]}</p>
        </div>
        ${this.renderPlace(state)} ${this.sharing || params.view === "share" ? share : nothing}
      </main>
      <footer class="quiet">
        ${FOOTER[lang]} ${docs}<a href="/licenses.txt">${LICENSES[lang]}</a>
      </footer>
    </div>`;
  }

  private renderPlace(state: PageState): unknown {
    const { load } = this.site.places[state.place];
    const script = load && this.lazy.get(load, load, state.lang);
    if (script && !script.value) return renderFailure(script, state.lang);
    const tag = unsafeStatic(`gaji-${state.place}-place`);
    // The slot carries an article, which stays in the document, down to the place that shows it.
    return staticHtml`<${tag} class="place" .state=${state}><slot></slot></${tag}>`;
  }
}
