#!/usr/bin/env python3
"""Code just below the limit of nesting is translated, and code far past it is refused by name.

Each run has a small allowance of memory and the usual stack, which a fault of either would pass.
"""
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ISACC = os.environ["ISACC"]
BELOW, PAST = 9900, 200_000
MEMORY = 1500 << 20
HEAD = "@interface A - (A *)next; - (A *)with:(id)a; @property A *link; @end int g(int);\n"


def body(text):
    return f"int f(int x, A *a) {{ {text} return x; }}\n"


def numbered(pattern, count):
    return "".join(pattern.format(index) for index in range(count))


DEEP = {
    "parentheses": lambda n: body("x = " + "(" * n + "x" + ")" * n + ";"),
    "braces": lambda n: body("{" * n + "}" * n),
    "sends": lambda n: body("[" * n + "a" + " next]" * n + ";"),
    "arguments": lambda n: body("[a with:" * n + "a" + "]" * n + ";"),
    "properties": lambda n: body("a = a" + ".link" * n + ";"),
    "sum": lambda n: body("x = x" + " + 1" * (n if n == BELOW else 300_000) + ";"),
    "constant": lambda n: "enum { N = 1" + " + 1" * n + " };",
    "negations": lambda n: body("x = " + "!" * n + "x;"),
    "conditionals": lambda n: body("x = " + "x ? 1 : " * n + "0;"),
    "else if": lambda n: body(numbered("if (x == {}) x++; else\n", n) + ";"),
    "blocks": lambda n: body("^{" * (n // 4) + "g(x);" + "}();" * (n // 4)),
    "pointers": lambda n: "int " + "*" * n + "p;",
    "structs": lambda n: "struct {" * n + "int x;" + "} m;" * n,
    "initializer": lambda n: "int p = " + "{" * n + "0" + "}" * n + ";",
}
WIDE = {
    "elements": "int table[] = {" + "1," * 300_000 + "};",
    "statements": body("x += g(x);\n" * 30_000),
    "cases": body("switch (x) {" + numbered("case {}: break;\n", 30_000) + "}"),
    "strings": "char *text = " + '"abc"\n' * 100_000 + ";",
}


def restrict():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def fault(text, message):
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "input.m"), Path(folder, "output.c")
        source.write_text(HEAD + text + "\n")
        run = subprocess.run([ISACC, "-w", "-fobjc-arc", "--emit-c", source, "-o", output],
                             capture_output=True, text=True, preexec_fn=restrict)
        if message is None:
            is_right = run.returncode == 0 and output.stat().st_size > 0
        else:
            is_right = (run.returncode == 1 and not output.exists() and message in run.stderr
                        and run.stderr.count("error:") == 1 and len(run.stderr) < 1000)
        return None if is_right else f"status {run.returncode}: {run.stderr[:300]}"


def main():
    runs = [(name, text, None) for name, text in WIDE.items()]
    for name, make in DEEP.items():
        runs.append((f"{name}, below", make(BELOW), None))
        runs.append((f"{name}, past", make(PAST), "nested more than 10000 levels deep"))
    runs.append(("never closed", "int x = " + "(" * 300_000, "nested more than 10000 levels deep"))
    for ivars in ["id many[1000000000];", "char far[1L << 40]; id one;"]:
        runs.append((ivars, f"@implementation A {{ {ivars} }} @end", "which is the limit"))
    report = [f"{name}: {found}" for name, text, message in runs if (found := fault(text, message))]
    print("\n".join(report) or f"{len(runs)} large inputs are translated or refused")
    return 1 if report else 0


if __name__ == "__main__":
    sys.exit(main())
