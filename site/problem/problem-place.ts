import { html } from "lit";
import { pathOf } from "../../lib/places.js";
import type { Lang } from "../../lib/prose.js";
import { Article, copyListing } from "../shell/article.js";
import { Panel } from "../shell/panel.js";
import { define } from "../ui/dom.js";

/** The statement. */
class ProblemPlace extends Panel {
  private readonly article = new Article(this);

  protected renderContent(lang: Lang): unknown {
    const statement = this.article.get(pathOf(this.state.page.definition, "problem"), lang);
    if (!statement.value) return this.renderWaiting(statement);
    return html`<slot @click=${(event: Event) => copyListing(event, lang)}></slot>`;
  }
}

define("gaji-problem-place", ProblemPlace);
