// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import { expect, test } from "vitest";
import { withMinifiedTemplates } from "../../scripts/build/templates.js";

test.each([
  ["html`\n  <p>\n    ${a}\n  </p>`", "html`\n<p>\n${a}\n</p>`"],
  ["html`<p>\n  ${svg`<g>\n    </g>`}\n  </p>`", "html`<p>\n${svg`<g>\n</g>`}\n</p>`"],
  ['css`\n  a :hover {\n    content: "a, b: c";\n  }\n`', 'css`a :hover{content:"a, b: c"}`'],
  ["css`\n  a {\n    color: ${red};\n  }`", "css`\na {\ncolor: ${red};\n}`"],
])("a template loses only the spaces that mean nothing (%#)", async (source, minified) => {
  expect(await withMinifiedTemplates(source)).toBe(minified);
});

test.each(["const snippet = `if a:\n    b`", "html`<pre>a\n  ${b}\n  c</pre>`", "// css`a {  }`\n  f();"])(
  "text whose spaces matter stays as it is (%#)",
  async (source) => {
    expect(await withMinifiedTemplates(source)).toBe(source);
  },
);
