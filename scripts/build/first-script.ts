import { relative, resolve } from "node:path";
import type { Plugin } from "esbuild";

/**
 * Keeps all that `entry` needs at once in one chunk.
 *
 * esbuild makes a chunk for each set of lazy imports that share a file. That would cut the first load into some twenty
 * files, which compress far worse than one. So every lazy import is wrapped in a module that imports `entry` as well,
 * and the files of the first load are then all shared by the same set.
 */
export function oneFirstScript(entry: string): Plugin {
  const namespace = "lazy";
  return {
    name: "one-first-script",
    setup(build) {
      build.onResolve({ filter: /^\..*\.js$/ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import" ? { namespace, path: relative(".", resolve(resolveDir, path)) } : undefined,
      );
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(resolve(path))};`,
        resolveDir: ".",
      }));
    },
  };
}
