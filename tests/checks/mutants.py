#!/usr/bin/env python3
"""mutants.py [FIRST_SEED COUNT]: changes a word or two of the test programs, and compiles them.

- -fsyntax-only must refuse what -c refuses, and nothing else.
- What gcc and clang both take without a word as plain C, isacc must take.
- isacc must end with status 0 or 1.
"""
import os
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ISACC = os.environ["ISACC"]
TOKEN = re.compile(r'@?"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|@?\w+|->|\+\+|--|&&|\|\||[-+*/<>=!]=|\S')
WORDS = ("int char void double const static extern inline register struct enum union typedef unsigned id "
         "* & [] [2] () ! ~ - ++ sizeof 0 1.5 \"s\" nil self (void) (int) (id) (void*) {0} break continue").split()


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def mutate(text, generator):
    tokens = [token for token in TOKEN.finditer(text)
              if not text[text.rfind("\n", 0, token.start()) + 1:].lstrip().startswith(("#", "//"))]
    token = generator.choice(tokens)
    kin = [other[0] for other in tokens if other[0][0].isalpha() == token[0][0].isalpha()]
    word = generator.choice(WORDS)
    change = generator.choice(["", word, f"{word} {token[0]}", f"{token[0]} {word}", *[generator.choice(kin)] * 3])
    return f"{text[:token.start()]} {change} {text[token.end():]}"


def verdict(source, seed, folder):
    """Which rule applied, if any, and what broke it."""
    text = mutate(source.read_text(encoding="utf-8"), random.Random(seed))
    mutant = Path(folder, f"{seed}-{source.name}")
    mutant.write_text(text, encoding="utf-8")
    command = [ISACC, *re.findall(r"-fobjc-arc\b(?!-)", text)[:1], "-I", source.parent, mutant]
    checked = run(*command, "-fsyntax-only")
    if checked.returncode not in (0, 1):
        return None, f"{mutant.name}: status {checked.returncode}"
    compiled = run(*command, "-c", "-o", mutant.with_suffix(".o"))
    if compiled.returncode != checked.returncode:
        return None, f"{mutant.name}: -fsyntax-only and -c disagree: {checked.stderr}{compiled.stderr}"
    if checked.returncode == 0:
        return "passed", ""
    if source.parent.name == "c" and "__OBJC__" not in text:
        opinions = (run(cc, "-fsyntax-only", "-x", "c", mutant) for cc in ("gcc", "clang"))
        is_valid = all(not opinion.stderr for opinion in opinions)
        return "refused as C", checked.stderr if is_valid else ""
    return None, ""


def main():
    first, count = map(int, sys.argv[1:] or (0, 120))
    sources = [path for path in sorted(Path("tests/cases").glob("*/*.m")) if path.parent.name != "diagnostics"]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda seed: verdict(sources[seed % len(sources)], seed, folder),
                                 range(first, first + count)))
    faults = [fault for _, fault in verdicts if fault]
    rules = [rule for rule, _ in verdicts]
    counts = {rule: rules.count(rule) for rule in ("passed", "refused as C")}
    print("\n".join(faults) or f"of {count} mutants: {counts}")
    return 1 if faults or 0 in counts.values() else 0


if __name__ == "__main__":
    sys.exit(main())
