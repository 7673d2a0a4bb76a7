// The script of /docs/api/ and /docs/elements/, whose text is plain HTML.

import { DOCS, type DocsPage, SITE_NAME } from "../lib/places.js";
import type { Lang } from "../lib/prose.js";
import { langFor } from "./ui/dom.js";
import "./docs/listing.js";
import "./docs/playground.js";
import "./docs/request-console.js";

function withLang(address: string, lang: Lang): string {
  const url = new URL(address);
  url.searchParams.set("lang", lang);
  return url.href;
}

/** A language that the reader chose, unlike the browser's, goes into the links to the site's other pages. */
function speak(lang: Lang, isChosen: boolean): void {
  document.documentElement.lang = lang;
  document.title = `${DOCS[document.body.dataset.page as DocsPage].name[lang]} · ${SITE_NAME[lang]}`;
  for (const example of document.querySelectorAll("gaji-listing, gaji-playground, gaji-request-console")) {
    example.setAttribute("lang", lang);
  }
  if (!isChosen) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a:not([href^='#'])")) {
    if (link.origin === location.origin && link.pathname.endsWith("/")) link.href = withLang(link.href, lang);
  }
}

const asked = new URLSearchParams(location.search).get("lang");
speak(langFor(asked), asked !== null);

document.querySelector(".language")?.addEventListener("click", () => {
  const lang = document.documentElement.lang === "ko" ? "en" : "ko";
  history.replaceState(null, "", withLang(location.href, lang));
  speak(lang, true);
});

// The list of contents is open where it has a column of its own, and marks the section that is being read.
const contents = document.querySelector(".contents details") as HTMLDetailsElement;
const wide = matchMedia("(min-width: 1200px)");
const fold = (): void => void contents.toggleAttribute("open", wide.matches);
wide.addEventListener("change", fold);
fold();

const reading = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const link = contents.querySelector(`[href="#${target.querySelector("h2")?.id}"]`);
      link?.setAttribute("aria-current", `${isIntersecting}`);
    }
  },
  { rootMargin: "-25% 0px -75%" },
);
for (const section of document.querySelectorAll("article > section")) reading.observe(section);
