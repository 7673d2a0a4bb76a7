import { expect, test } from "vitest";
import { preambleOf } from "../../judge/languages/c/browser/preamble.js";

test.each([
  [
    "// 윷\n#include<iostream>\n/* a */ #include <bits/stdc++.h>\nint n;\n#include <map>",
    ["iostream", "bits/stdc++.h"],
  ],
  ["#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <cstdio>\n", ["cstdio"]],
  ["#include <vector>\n#define NDEBUG\n#include <cassert>", ["vector"]],
  ["#define int long long\n#include <vector>", []],
  ["#if 0\n#include <vector>\n#endif", []],
  ["// \\\n#include <vector>", []],
  ["/*\n#include <vector>\n*/", []],
])("only the headers that nothing before them can change are precompiled: %j", (source, headers) => {
  expect(preambleOf(source)).toBe(headers.map((header) => `#include <${header}>\n`).join(""));
});
