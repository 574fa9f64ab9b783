"""Runs a learner's Python class against the judge's lines."""

import io
import json
import sys
import traceback
import types
from collections.abc import Iterable
from contextlib import redirect_stderr, redirect_stdout

FILE = "ring.py"


class Flood(BaseException):
    """Not an Exception, so that an ordinary `except` lets it through."""


class Printed(io.TextIOBase):
    def __init__(self, most_shown: int, most: int) -> None:
        self.most_shown, self.most = most_shown, most
        self.start, self.size = "", 0

    def write(self, text: str) -> int:
        if self.size <= self.most_shown:
            self.start += text[: self.most_shown + 1]
        self.size += len(text)
        if self.size > self.most:
            raise Flood
        return len(text)


def word(value: object) -> str:
    return "none" if value is None else " ".join(str(value).split()) or '""'


def words(value: object) -> str:
    if isinstance(value, dict):
        value = value.items()
    if isinstance(value, (str, bytes)) or not isinstance(value, Iterable):
        return word(value)
    return " ".join(map(words, value)) or "none"


def answer(ring, verb: str, first: str = "", second: str = "") -> str | None:
    """None for a line that has no answer."""
    match verb:
        case "at":
            return word(ring.at(int(first)))
        case "hash":
            return word(ring.hash(first))
        case "owner":
            return word(ring.owner(first))
        case "points":
            return words(ring.points())
        case "copies":
            return words(ring.copies(int(first), second))
        case "point":
            ring.point(first, int(second))
        case "add":
            ring.add(first, int(second))
        case "remove":
            ring.remove(first)
    return None


def line_of(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else 0


def run(code: str, lines: str, most_shown: int, most: int) -> str:
    """Gives a `Done` of messages.ts, as JSON."""
    output, printed = io.StringIO(), Printed(most_shown, most)
    done = {"flooded": False, "error": "", "line": 0}
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            sys.modules["ring"] = types.ModuleType("ring")  # A dataclass looks its module up there.
            names = vars(sys.modules["ring"])
            exec(compile(code, FILE, "exec"), names)
            make_ring = eval("Ring", names)
            for line in lines.splitlines():
                verb, *rest = line.split()
                if verb == "new":
                    ring = make_ring(int(rest[0]))
                elif (said := answer(ring, verb, *rest)) is not None:
                    print(said, file=output)
                if output.tell() > most:
                    raise Flood
    except Flood:
        done["flooded"] = True
    except BaseException as error:
        cause = error.msg if isinstance(error, SyntaxError) else str(error)
        done |= {"error": type(error).__name__ + (cause and f": {cause}"), "line": line_of(error)}
    return json.dumps(done | {"output": output.getvalue()[: most + 1], "printed": printed.start})
