import { type CSSResultGroup, css, html } from "lit";
import { ref } from "lit/directives/ref.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import type { Params } from "../../lib/api.js";
import type { Lang } from "../../lib/prose.js";
import { judgeInput, Panel } from "../shell/panel.js";
import { define } from "../ui/dom.js";
import { Lazy } from "../ui/lazy.js";
import { applyAttributes, searchAttributesOf } from "../ui/links.js";

/** The address's names for these attributes, since `strategy` and `rules` there are Solve's. */
const PARAMS: Params = { strategy: "search", rules: "switches" };

/** The tree or the comparison on the page's input, just as another site would embed it. */
abstract class SearchPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .search {
        --gaji-padding: 0;
        --gaji-border: 0;
      }
      .search::part(link),
      .search::part(rules) {
        display: none;
      }
    `,
  ];

  private readonly lazy = new Lazy(this);

  protected abstract readonly view: string;

  protected renderContent(lang: Lang): unknown {
    const { page, params, clean } = this.state;
    const { definition } = page;
    const script = this.lazy.get(definition.name, page.loadSearch, lang);
    if (!script.value) return this.renderWaiting(script);

    const attach = (element?: Element): void =>
      element && applyAttributes(element, searchAttributesOf(definition, { ...params, input: clean, lang }));
    const choose = ({ detail }: CustomEvent<Params>): void => {
      const chosen = Object.entries(detail).map(([name, value]) => [PARAMS[name] ?? name, value]);
      const isNewSearch = "strategy" in detail || "rules" in detail;
      this.change({
        params: { ...(isNewSearch && { node: undefined }), ...Object.fromEntries(chosen) },
        quiet: !isNewSearch,
      });
    };
    const open = (event: CustomEvent<Params>): void => {
      event.preventDefault();
      this.change({ params: event.detail });
    };
    const { input, name } = page.hardCase;
    const tag = unsafeStatic(`gaji-${definition.name}-${this.view}`);
    const element = staticHtml`<${tag} class="search" ${ref(attach)}
      @gaji-search=${choose} @gaji-open=${open}></${tag}>`;
    const hard = html`<div class="row">
      <button @click=${() => this.change(judgeInput(page, input))}>${name[lang]}</button>
    </div>`;
    return this.view === "tree" ? [element, hard] : [hard, element];
  }
}

class TreePanel extends SearchPanel {
  protected readonly view = "tree";
}

class ComparePanel extends SearchPanel {
  protected readonly view = "compare";
}

define("gaji-tree-panel", TreePanel);
define("gaji-compare-panel", ComparePanel);
