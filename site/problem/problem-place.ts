import { html } from "lit";
import { pathOf } from "../../lib/places.js";
import type { Lang } from "../../lib/prose.js";
import { Article } from "../shell/article.js";
import { Panel } from "../shell/panel.js";
import { copyText } from "../ui/controls.js";
import { define } from "../ui/dom.js";

/** The statement, whose buttons copy the samples and the starter files. */
class ProblemPlace extends Panel {
  private readonly article = new Article(this);

  protected renderContent(lang: Lang): unknown {
    const statement = this.article.get(pathOf(this.state.page.definition, "problem"), lang);
    return statement.value ? html`<slot @click=${this.copy}></slot>` : this.renderWaiting(statement);
  }

  private readonly copy = ({ target }: Event): void => {
    const button = (target as Element).closest("button");
    const text = button?.closest(".listing")?.querySelector("pre")?.textContent;
    if (button && text) void copyText(`${text.trimEnd()}\n`, button, this.state.lang);
  };
}

define("gaji-problem-place", ProblemPlace);
