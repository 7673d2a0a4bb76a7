# Put before a copy of a program that reports its branches, or watches its variables. See judge/common/experiments.ts.
gajichigi_counts = {}


def gajichigi_report(text):
    import os

    os.write(2, ("\n@gajichigi-experiment %s\n" % text).encode())


def gajichigi_probe(id, condition):
    branch = 2 * id + (1 if condition else 0)
    count = gajichigi_counts.get(branch, 0)
    if count < 2:
        gajichigi_counts[branch] = count + 1
        gajichigi_report("took %d" % branch)
    return condition


# A program may use these names for its own variables, as `list` and `set` often are.
def gajichigi_support(list=list, set=set, dict=dict, tuple=tuple, type=type, id=id, str=str, isinstance=isinstance):
    import collections, json

    PLAIN = {int, bool, float, str, type(None)}
    SEQUENCES = (list, tuple, set, collections.deque)
    reported = set()

    def fields(value):
        return value if isinstance(value, dict) else getattr(value, "__dict__", None)

    def picture(value, depth=0):
        """A copy made of lists and dictionaries, to compare and to print."""
        if type(value) in PLAIN:
            return value
        if depth > 3 or callable(value):
            return "…"
        if isinstance(value, SEQUENCES):
            items = [item if type(item) in PLAIN else picture(item, depth + 1) for item in value]
            return sorted(items, key=repr) if isinstance(value, set) else items
        return {str(key): picture(item, depth + 1) for key, item in (fields(value) or {}).items()}

    def spelt(shown):
        if isinstance(shown, list):
            return [spelt(item) for item in shown]
        return {key: spelt(item) for key, item in shown.items()} if isinstance(shown, dict) else str(shown)

    def gather(value, copies):
        """Notes what every container within the value holds, so that each can be refilled and stay the same object."""
        holder = value if isinstance(value, SEQUENCES) else fields(value)
        if holder is None or id(holder) in copies or callable(value):
            return
        copy = dict(holder) if isinstance(holder, dict) else list(holder)
        copies[id(holder)] = holder, copy
        for item in copy.values() if isinstance(holder, dict) else copy:
            if type(item) not in PLAIN:
                gather(item, copies)

    def save(mode, variable, value):
        if mode < 0:
            return None if variable in reported else picture(value)
        if mode >> variable & 1:
            copies = {}
            gather(value, copies)
            return value, copies.values()

    def check(mode, site, variable, saved, value):
        """Gives the value that the name should have."""
        if mode < 0 and variable not in reported and picture(value) != saved:
            reported.add(variable)
            values = json.dumps(spelt(saved)), json.dumps(spelt(picture(value)))
            gajichigi_report("changed %d %d %s\t%s" % ((site, variable) + values))
        if mode < 0 or not saved:
            return value
        for holder, copy in saved[1]:
            if isinstance(holder, list):
                holder[:] = copy
            elif not isinstance(holder, tuple):
                holder.clear()
                (holder.extend if isinstance(holder, collections.deque) else holder.update)(copy)
        return saved[0]

    return save, check


gajichigi_save, gajichigi_check = gajichigi_support()
