import { html, type TemplateResult } from "lit";
import { DOCS, PLACE_NAMES, PLACES, type Place, pathOf, SITE_NAME } from "../../lib/places.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { renderIcon } from "../ui/controls.js";
import { linkTo } from "../ui/links.js";
import type { PageState } from "./panel.js";
import type { PuzzlePage } from "./puzzle-page.js";

const WORDS = {
  puzzles: { en: "Puzzles", ko: "문제 선택" },
  places: { en: "Pages", ko: "메뉴" },
  docs: { en: "API & embeds", ko: "API·임베드" },
  share: { en: "Share", ko: "공유" },
} satisfies Record<string, Prose>;

const ICONS: Record<Place | "share", string> = {
  problem: "M6 3h9l4 4v14H6zM10 12h5M10 16h5",
  solve: "M7 3v18M17 3v18M7 8h10M7 15h10",
  submit: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  learn: "M12 3v6M12 9l-6 5v6M12 9l6 5M18 14l-3 6M18 14l3 6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

export interface HeaderActions {
  goTo(place: Place): void;
  switchTo(page: PuzzlePage): void;
  speak(lang: Lang): void;
  share(): void;
}

/** A real link, which a plain click follows without loading the page again. */
function renderLink(href: string, current: boolean, follow: () => void, content: unknown): TemplateResult {
  const click = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!current) follow();
  };
  return html`<a href=${href} aria-current=${current ? "page" : "false"} @click=${click}>${content}</a>`;
}

/** The puzzles, the four places, Share and the language. */
export function renderHeader(state: PageState, actions: HeaderActions): TemplateResult {
  const { pages, lang, params } = state;
  const kept = { lang: params.lang };
  const puzzle = (page: PuzzlePage): TemplateResult => {
    const href = linkTo(pathOf(page.definition, state.place), kept);
    return renderLink(href, page === state.page, () => actions.switchTo(page), page.definition.title[lang]);
  };
  const tab = (place: Place): TemplateResult => {
    const href = linkTo(pathOf(state.page.definition, place), kept);
    const content = [renderIcon(ICONS[place]), PLACE_NAMES[place][lang]];
    return renderLink(href, place === state.place, () => actions.goTo(place), content);
  };
  const other = lang === "en" ? "ko" : "en";
  return html`<header>
    <div class="bar">
      <a class="brand" href=${linkTo("/", kept)}
        ><img src="/icon.svg" alt="" width="28" height="28" /><span>${SITE_NAME[lang]}</span></a
      >
      <nav class="puzzles" aria-label=${WORDS.puzzles[lang]}>${pages.map(puzzle)}</nav>
      <nav class="places" aria-label=${WORDS.places[lang]}>${PLACES.map(tab)}</nav>
      <button class="share" @click=${actions.share}>${renderIcon(ICONS.share)}<span>${WORDS.share[lang]}</span></button>
      <a class="docs" href=${linkTo(DOCS.api.path, kept)}>${WORDS.docs[lang]}</a>
      <button lang=${other} @click=${() => actions.speak(other)}>${other === "ko" ? "한국어" : "English"}</button>
    </div>
  </header>`;
}
