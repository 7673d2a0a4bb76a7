// Put after a copy of a program that reports its branches, or watches its variables. See judge/common/experiments.ts.
// Only a function's declaration can be used above its place, so everything is inside one.
// biome-ignore lint/correctness/noUnusedVariables: the copy calls it.
function gajichigiExperiment() {
  gajichigiExperiment.made ??= (() => {
    const report = (text) => console.error(`\n@gajichigi-experiment ${text}`);
    const counts = [];
    const reported = [];
    const isHolder = (value) => typeof value === "object" && value !== null;
    const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

    function picture(value, depth = 0) {
      if (!isHolder(value)) return typeof value === "number" ? `${value},` : `${JSON.stringify(String(value))},`;
      if (depth > 3) return '"…",';
      if (value instanceof Set) return picture([...value].sort(), depth);
      let text = "";
      if (isList(value)) {
        for (const item of value) text += picture(item, depth + 1);
        return `[${text}],`;
      }
      for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
        text += `${JSON.stringify(String(key))}:${picture(item, depth + 1)}`;
      }
      return `{${text}},`;
    }

    /** Notes what every holder within the value holds, so that each can be refilled and stay the same object. */
    function gather(value, copies) {
      if (!isHolder(value) || copies.has(value)) return copies;
      const copy = isList(value) || value instanceof Set || value instanceof Map ? [...value] : Object.entries(value);
      copies.set(value, copy);
      const isKeyed = !isList(value) && !(value instanceof Set);
      for (const item of copy) gather(isKeyed ? item[1] : item, copies);
      return copies;
    }

    function refill(holder, copy) {
      if (isList(holder)) {
        if (Array.isArray(holder)) holder.length = copy.length;
        for (let index = 0; index < copy.length; index++) holder[index] = copy[index];
      } else if (holder instanceof Set || holder instanceof Map) {
        holder.clear();
        for (const item of copy) holder instanceof Set ? holder.add(item) : holder.set(...item);
      } else {
        for (const key of Object.keys(holder)) delete holder[key];
        for (const [key, item] of copy) holder[key] = item;
      }
    }

    return {
      probe(id, condition) {
        const branch = 2 * id + (condition ? 1 : 0);
        counts[branch] = (counts[branch] ?? 0) + 1;
        if (counts[branch] <= 2) report(`took ${branch}`);
        return condition;
      },
      save(mode, variable, value) {
        if (mode < 0) return reported[variable] ? undefined : picture(value);
        return (mode >> variable) & 1 ? { value, copies: gather(value, new Map()) } : undefined;
      },
      /** Gives the value that the name should have. */
      check(mode, site, variable, saved, value) {
        if (mode < 0 && !reported[variable] && picture(value) !== saved) {
          reported[variable] = true;
          report(`changed ${site} ${variable} ${saved}\t${picture(value)}`);
        }
        if (mode < 0 || !saved) return value;
        for (const [holder, copy] of saved.copies) refill(holder, copy);
        return saved.value;
      },
    };
  })();
  return gajichigiExperiment.made;
}
