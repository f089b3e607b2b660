"""Seeded damage: to bytes, to a text, and to one place in a tree of lists and mappings."""

import copy
from collections.abc import Iterator
from random import Random
from typing import Any

# What has a meaning to some reader on the way: JSON, YAML, CSV, XML, SQL, regexes, format strings.
_SIGNS = (
    *"\"'`\\/,;:|\t\r\n\0\x1b\x7f\x85 #&*!%?=+-_.$^~@<>()[]{}",
    *("\r\n", ": ", "- ", "---\n", "&a ", "*a", "<<: ", "!!binary ", '""', "\\u0000", "\\ud800"),
    *("{0}", "{text}", "{x.y}", "{text!r:>99999}", "%s", "%(a)s", "%00", "%ff", "\\1", "\\g<9>"),
    *("]]>", "<!--", "&#0;", "&#xD800;", "<b>", "[sound:", "=1+1", "#N/A", "sep=", "#separator:"),
    *("(?i)", "(?<=a*)", "a{99999999999}", "[]", "()", "(|)", "_ _", " ~ ", "**"),
    *("\ufeff", "\u200b", "\u202e", "\u2028", "\xa0", "\uffff", "\u0301", "ß", "İ", "ǅ", "ﷺ"),
    *("ñ", "я", "字", "🙂", "²", "½", "٣", "９", "0", "-1", "1e999", "NaN", "9" * 30),
)
_RUNS = (2, 3, 50, 600, 5000, 70_000)
_VALUES: tuple[Any, ...] = (
    *(None, True, False, 0, -1, 0.5, 2**31, 2**63, 10**400, 1e308, float("nan")),
    *("", " ", "0", "-1", "9" * 5000, [], {}, [[]], [""], [None], {"": ""}, {"a": {"b": []}}),
)


def of_bytes(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.choice((1, 1, 2, 5))):
        start = chance.randint(0, len(data))
        end = min(start + chance.choice((0, 1, 1, 4, 40)), len(data))
        middle = chance.choice(
            (
                b"",
                chance.randbytes(chance.randint(1, 4)),
                chance.choice(_SIGNS).encode(),
                chance.choice(_SIGNS).encode(),
                chance.choice(_SIGNS).encode() * chance.choice(_RUNS),
                data[start:end] * chance.choice(_RUNS[:-1]),
                data[chance.randint(0, len(data)) :][:60],
            )
        )
        data = data[:start] + middle + (b"" if chance.random() < 0.05 else data[end:])
    return data


def of_text(text: str, chance: Random) -> str:
    sign, at = chance.choice(_SIGNS), chance.randint(0, len(text))
    return chance.choice(
        (
            sign,
            text[:at],
            text + sign,
            text[:at] + sign + text[at:],
            text[:at] + sign + text[at + 1 :],
            text[:at] + sign * chance.choice(_RUNS) + text[at:],
            f"{text} " * chance.choice(_RUNS[:-1]),
            "".join(chance.choices(_SIGNS, k=chance.randint(2, 6))),
        )
    )


def of_tree(tree: Any, chance: Random) -> Any:
    """A copy with one value changed, dropped, repeated, renamed, buried or swapped."""
    root = [copy.deepcopy(tree)]
    places = list(_places(root))
    holder, key = chance.choice(places)
    value = holder[key]
    match chance.choice(("text", "text", "text", "text", "value", "drop", "twin", "bury", "swap")):
        case "text" if isinstance(value, str):
            holder[key] = of_text(value, chance)
        case "drop" if holder is not root:
            del holder[key]
        case "twin" if isinstance(holder, dict):
            holder[of_text(str(key), chance)] = holder.pop(key) if chance.random() < 0.5 else value
        case "twin" if holder is not root:
            holder[key:key] = [value] * chance.choice(_RUNS[:-2])
        case "bury":
            for _ in range(chance.choice((1, 2, 30, 250))):
                holder[key] = [holder[key]]
        case "swap":
            other, its_key = chance.choice(places)
            holder[key] = copy.deepcopy(other[its_key])
        case _:
            holder[key] = copy.deepcopy(chance.choice(_VALUES))
    return root[0]


def _places(tree: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from _places(tree[key])
