"""Written questions up to release 0a1294e, whose cells did not say which question they asked."""

import re

# What those lessons put round a question.
LEAD = re.compile(r"\*\*(?:In your own words:|自分の言葉で)\*\*[\s：]*")
_HOW_TO_TYPE = re.compile(
    r"(?m)^\*?(Click the empty box below,|下の空欄をクリックして、).*|Type in the box below\."
)

# How those lessons worded a question that has been reworded since. It keeps its rubric.
EARLIER_WORDINGS = {
    "weak_test": (
        "Why did `slipped_digits` pass the first test for every number, and what must a test "
        "check as well?",
        "`slipped_digits`が、最初のテストにすべての数で合格したのはなぜでしょうか。"
        "また、テストでは、ほかに何を確かめる必要があるでしょうか。",
    ),
}


def bare_question(text: str) -> tuple[str, str]:
    r"""What the cell says between its last heading and the question, and the question itself.

    >>> bare_question("## Explain it\nThink. **In your own words:** why?")
    ('\nThink. ', 'why?')
    """
    *before, words = LEAD.split(_HOW_TO_TYPE.sub("", text), maxsplit=1)
    return re.split(r"(?m)^#.*", "".join(before))[-1], words
