# Runs in a module of its own, before a copy of a program. judge/common/tracing.ts says what it does.
import os

TOTALS, SIDE, MAX_HITS, MAX_CHANGES = 512, 64, 500, 60000
GOAL = [GAJICHIGI_GOAL]
AFTER = dict(zip([0] + GOAL[:-1], GOAL))

# A chain is (the chain before it, line, gain, whether it is on the goal).
chains = [[None] * TOTALS for _ in range(64)]
known = [{} for _ in range(32)]
reached, kept, hits, hit_at, changes_of = [0] * 64, [0] * 512, [0] * 512, [-1] * 512, [0] * 32
changes = 0


def report(*words):
    os.write(2, ("@%s\n" % " ".join(map(str, words))).encode())


def extend(track, line, total, gain):
    after = total + gain
    if total < 0 or gain <= 0 or after >= TOTALS:
        return
    before = chains[track][total]
    on_goal = (before[3] if before else total == 0 or total == GOAL[0]) and AFTER.get(total) == after
    chains[track][after] = (before, line, gain, on_goal)
    if on_goal and after > reached[track]:
        reached[track] = after
        report("reach", track, after)


def add(line, other_track, track, other, value):
    if type(other) is int and type(value) is int:
        if other_track >= 0:
            extend(other_track, line, other, value)
        if track >= 0:
            extend(track, line, value, other)
    return value


def keep(site, value):
    if type(value) is not int or not kept[site] < value < TOTALS:
        return
    kept[site] = value
    for track, by_total in enumerate(chains):
        chain, gains = by_total[value], ()
        while chain:
            chain, gains = chain[0], chain[1:3] + gains
        if gains:
            report("keep", track, value, *gains)


def mark(site):
    if hit_at[site] != changes and hits[site] < MAX_HITS:
        hit_at[site] = changes
        hits[site] += 1
        report("busy" if hits[site] == MAX_HITS else "mark", site)


def cells_of(row):
    """A set holds the columns that are 1."""
    pairs = enumerate(row) if type(row) is list else [(column, 1) for column in row]
    return {x: int(cell) for x, cell in pairs if type(x) is int and 0 <= x < SIDE and isinstance(cell, int)}


def grid(array, line, rows):
    global changes
    if type(rows) is not list or changes_of[array] == MAX_CHANGES:
        return
    changed = []
    for y, row in enumerate(rows[:SIDE]):
        copy, before = known[array].get(y, (None, {}))
        if type(row) in (list, set) and row != copy:
            now = cells_of(row)
            known[array][y] = row.copy(), now
            for x in set(now) | set(before):
                if now.get(x, 0) != before.get(x, 0):
                    changed += y, x, now.get(x, 0)
    if changed:
        report("grid", array, line, *changed)
        changes += 1
        changes_of[array] += 1
        if changes_of[array] == MAX_CHANGES:
            report("cut", array)
