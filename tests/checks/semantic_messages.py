#!/usr/bin/env python3
"""Each file in mistakes/ gets exactly the errors and warnings that its comments name.

A line ends in "// error: TEXT" or "// warning: TEXT", and TEXT must be in a message for that line.
clang-19, where installed, must report on the same lines with the same severity; "(not clang)" after
TEXT marks a line where it does otherwise.
"""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ISACC = Path(os.environ["ISACC"]).resolve()
EXPECTED = re.compile(r"// (error|warning): (.*?)( \(not clang\))?$")
CLANG = ["clang-19", "-fobjc-runtime=macosx-11.0", "-fblocks", "-fobjc-exceptions", "-ferror-limit=0",
         "-Wno-unused-value", "-Wno-nullability-completeness", "-Wunused-getter-return-value",
         "-isystem", str(ISACC.parent.parent / "lib/isacc/include")]


def messages(compiler, source):
    flags = " ".join(re.findall(r"^// flags: (.*)", source.read_text(), re.M)).split()
    log = subprocess.run([*compiler, "-fsyntax-only", *flags, source.name], cwd=source.parent,
                         capture_output=True, text=True).stderr
    found = re.findall(rf"^{re.escape(source.name)}:(\d+):\d+: (error|warning): (.*)", log, re.M)
    return [(int(line), kind, text) for line, kind, text in found]


def faults(source):
    expected = {number: match.groups() for number, line in enumerate(source.read_text().splitlines(), 1)
                if (match := EXPECTED.search(line))}
    pending = dict(expected)
    for line, kind, text in messages([str(ISACC)], source):
        if line in pending and pending[line][0] == kind and pending[line][1] in text:
            del pending[line]
        else:
            yield line, f"unexpected {kind}: {text}"
    for line, (kind, text, _) in pending.items():
        yield line, f"no {kind}: {text}"
    if shutil.which(CLANG[0]):
        theirs = {(line, kind): text for line, kind, text in messages(CLANG, source)}
        ours = {(line, kind) for line, (kind, _, _) in expected.items()}
        for line, kind in ours ^ theirs.keys():
            if line not in expected or not expected[line][2]:
                yield line, f"clang's {kind}: {theirs.get((line, kind), 'none')}"


def main():
    sources = [Path(name) for name in sys.argv[1:]] or sorted(Path(__file__).parent.glob("mistakes/*.m"))
    report = [f"{source.name}:{line}: {text}" for source in sources for line, text in sorted(faults(source))]
    print("\n".join(report) or f"{len(sources)} files get the messages that they name")
    return 1 if report or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
