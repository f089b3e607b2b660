"""A teacher's imports through the console's forms."""

from itertools import islice, product

from harness.console import words_of

FARM = "Spanish,English\nla vaca,cow\nel caballo / el corcel,horse\nla oveja,sheep\n"


def many_words(count):
    """Made-up words, as a CSV file."""
    syllables = ["".join(pair) for pair in product("bdflmnprst", "aeio")]
    words = ("".join(each) for each in islice(product(syllables, repeat=3), count))
    return "Spanish,English\n" + "".join(f"la {word},{word[::-1]}k\n" for word in words)


async def send(teacher, path, content, **fields):
    content = content.encode() if isinstance(content, str) else content
    fields = {"csrf": teacher.csrf, "class_id": teacher.class_id} | fields
    return await teacher.client.post(path, data=fields, files={"file": ("list", content)})


async def preview(teacher, content, path="/admin/words/previews", **fields):
    """The path of the preview."""
    answer = await send(teacher, path, content, **{"name": "farm animals"} | fields)
    assert answer.status_code == 303, words_of(answer)
    return answer.headers["location"]


async def import_words(teacher, content=FARM, **fields):
    """The path of the list."""
    return await teacher.do(await preview(teacher, content, **fields))
