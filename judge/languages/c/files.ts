// The files that both hosts put beside a C or C++ source.
import GAJICHIGI_H from "./gajichigi.h" with { type: "text" };
import STDCPP_H from "./headers/bits/stdc++.h" with { type: "text" };
import PCH_H from "./headers/pch.h" with { type: "text" };
import TCHAR_H from "./headers/tchar.h" with { type: "text" };
import WINDOWS_H from "./headers/windows.h" with { type: "text" };

/** By path. Those in `headers/` stand in for the ones that only Visual Studio or GCC has. */
export const HEADERS: Readonly<Record<string, string>> = {
  "gajichigi.h": GAJICHIGI_H,
  "headers/pch.h": PCH_H,
  "headers/stdafx.h": PCH_H,
  "headers/conio.h": "",
  "headers/crtdbg.h": "",
  "headers/tchar.h": TCHAR_H,
  "headers/windows.h": WINDOWS_H,
  "headers/Windows.h": WINDOWS_H,
  "headers/bits/stdc++.h": STDCPP_H,
};
