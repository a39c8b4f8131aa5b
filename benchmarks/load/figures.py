"""Reading a server's costs, and printing them."""

import json
import sys
from contextlib import suppress
from statistics import median

import psutil


def cpu_seconds(processes):
    """User and system time of these processes and their descendants, living or dead."""
    total = 0.0
    for process in processes:
        for member in process.family():
            with suppress(psutil.NoSuchProcess):
                total += sum(member.cpu_times()[:4])
    return total


def resident_bytes(processes):
    """With their descendants. Postgres's processes share their buffers, which count once."""
    total = 0
    for process in processes:
        for member in process.family():
            with suppress(psutil.NoSuchProcess):
                shares = process.name == "postgres"
                total += member.memory_full_info().pss if shares else member.memory_info().rss
    return total


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def latencies_ms(tally):
    return {f"p{percent}_ms": percentile(tally.latencies, percent) * 1000 for percent in (50, 99)}


def lateness_s(tally):
    if not tally.lateness:
        return {}
    return {"timeouts": len(tally.lateness), "late_p99_s": percentile(tally.lateness, 99)}


def progress(*words):
    print(*words, file=sys.stderr, flush=True)


def alternate(sides, batches, run, say=progress):
    """Each side's medians of `run(side, batch)`. They take turns, in an order that reverses."""
    runs = {name: [] for name in sides}
    for number, batch in enumerate(batches):
        for name in reversed(sides) if number % 2 else sides:
            figures = run(sides[name], batch)
            runs[name].append(figures)
            if say:
                say(f"{name}:", *(f"{key} {_cell(value)}" for key, value in figures.items()))
    return {
        name: {key: median(each[key] for each in own if key in each) for key in own[0]}
        for name, own in runs.items()
    }


def report(rows, ratios, *, as_json):
    """`rows` maps each row's name to its figures by column."""
    _print_table(rows)
    ratios = {name: round(ratio, 3) for name, ratio in ratios.items()}
    for name, ratio in ratios.items():
        print(f"{name}: {ratio}")
    if as_json:
        print(json.dumps(ratios | {"figures": rows}))


def _print_table(rows):
    columns = list(dict.fromkeys(column for figures in rows.values() for column in figures))
    width = max(map(len, rows))
    print(" " * width, *(f"{column:>9}" for column in columns), sep="  ")
    for name, figures in rows.items():
        cells = (_cell(figures.get(column)).rjust(max(9, len(column))) for column in columns)
        print(name.ljust(width), *cells, sep="  ")


def _cell(figure):
    if figure is None:
        return "-"
    return f"{figure:,.0f}" if figure >= 100 or isinstance(figure, int) else f"{figure:.2f}"
