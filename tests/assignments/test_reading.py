"""An assignment's file: what it can say, and what a teacher is told about a mistake in it."""

from pathlib import Path
from random import Random

import pytest

from brook_logic.teach.assignments.reading import EXAMPLES, AssignmentError, open_assignment, read_assignment

TOP = 'format = 1\nid = "quiz"\n'
TABLE = 'table = """\nseats: me, Ana 7S, Ben 9D\nme > Ana yes\n{}\n"""'


def only_task(text):
    assignment = read_assignment(f"{TOP}[[task]]\n{text}")
    return assignment.exercise(assignment.tasks[0], "")


def test_the_sample_of_format_1(sample):
    assert (sample.id, sample.tries) == ("sample", 2)
    assert " ".join(task.key for task in sample.tasks) == (
        "01-unseen 01-one-goes-home candidates-1 candidates-2 negation-1 forced-or-lucky-1 chance-1 bits-1 "
        "best-question-1 valid-1 puzzle3-1 own-1 own-2 own-3 own-4"
    )
    own = [sample.exercise(task, "").solution for task in sample.tasks[-4:]]
    assert own == ["1/3", "52.18, give or take 0.2", "Hearts", "2; 11"]


def test_the_manuals_example():
    page = (Path(__file__).parents[2] / "docs" / "assignments.md").read_text(encoding="utf-8")
    assert len(read_assignment(page.partition("```toml")[2].partition("```")[0]).tasks) == 6


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_takes_its_own_answers(name):
    assignment = open_assignment(EXAMPLES[name])
    for task in assignment.tasks:
        exercise = assignment.exercise(task, "A")
        assert exercise.mark(exercise.stored(exercise.right_answer)).right


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows(sample, sample_file, encoding):
    text = sample_file.read_text(encoding="utf-8").replace("\n", "\r\n").replace(" = ", "\xa0= ")
    assert read_assignment(text.encode(encoding)).document == sample.document


def test_a_file_pasted_with_its_fence_and_with_numbers_in_quotes():
    pasted = '```toml\nformat = "1"\nid = "a"\n[[task]]\ngenerate = "bits"\ncount = "3"\n```\n'
    assert len(read_assignment(pasted).tasks) == 3


@pytest.mark.parametrize(
    ("ask", "more", "right", "wrong"),
    [
        ('"candidates"', "", "23", "24"),
        ('"candidates"', "Ana suit me yes\nrules: no overhearing", "23", "6"),
        ('"candidates"', "Ana < Ben yes\nwon: KS", "22", "23"),
        ('"negation"', "me >= Ben no", "8C 8D 8H 8S", "8C 8D 8H 8S 9C 9H 9S"),
        ('"Forced or lucky"', "guess 8S", "possible", "forced"),
        ('"chance"\nstatement = "a diamond"', "", "5/23", "1/4"),
        ('"bits"', "me suit Ana yes", "log2(23/6)", "2"),
        ('"best-question"', "", "me color Ana", "me suit Ana"),
        ('"valid"\nstatement = "If odd, then at least 9."', "", "valid", "invalid"),
        ('"valid"\nstatement = "not a face card and red"', "", "invalid", "valid"),
        ('"puzzle"', "Ben > me yes\nme suit Ben yes", "8D", "8H"),
    ],
)
def test_asking_about_a_table_of_ones_own(ask, more, right, wrong):
    task = only_task(f"ask = {ask}\n{TABLE.format(more)}")
    assert (task.mark(right).right, task.mark(wrong).right) == (True, False)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("26", ["26", "52/2", "26.0"], ["25.9", "-26"]),
        ("-2", ["-2"], ["2"]),
        ('"1/3"', ["2/6", "0.33", "33.3%"], ["0.3", "0.34"]),
        ("2.5\nwithin = 0.1", ["2.4", "2.6"], ["2.61"]),
    ],
)
def test_a_plain_number(answer, right, wrong):
    task = only_task(f'question = "?"\nanswer = {answer}')
    assert [typed for typed in right + wrong if task.mark(typed).right] == right


@pytest.mark.parametrize(
    ("task", "line", "words"),
    [
        ("generate = bits", 4, "goes in quotes"),
        ("generate = “bits”", 4, "straight ones"),
        ('generate = "bits', 4, "not closed"),
        ('generate = "bits"\ngenerate = "chance"', 5, "given twice"),
        ('generate = "chances"', 4, 'Did you mean "chance"?'),
        ('generat = "bits"', 4, 'Did you mean "generate"?'),
        ('generate = "bits"\ncuont = 2', 5, 'Did you mean "count"?'),
        ('generate = "bits"\ncount = true', 5, "count = 2"),
        ('generate = "bits"\ntries = 3', 5, "above the first [[task]]"),
        ('generate = "bits"\nexercise = "01-unseen"', 5, "between them"),
        ('generate = "puzzle"', 3, '"grade" is missing'),
        ('generate = "puzzle"\ngrade = 6', 5, "from 1 to 5"),
        ('generate = "bits"\ncount = 30\n[[task]]\ngenerate = "bits"', 6, "over 30 tasks"),
        ('exercise = "01-unsen"', 4, 'Did you mean "01-unseen"?'),
        ('exercise = "1.2"', 4, '1.2 is "01-unseen"'),
        ("exercise = 1.2", 4, '1.2 is "01-unseen"'),
        ('exercise = "01-knows"', 4, "a function"),
        ('exercise = "01-order"', 4, "a prediction"),
        ('exercise = ["01-unseen", "01-unseen"]', 4, "twice"),
        ('ask = "bits"', 3, '"table" is missing'),
        ('ask = "bits"\n' + TABLE.format("me > Ben"), 8, "yes or no"),
        ('ask = "bits"\n' + TABLE.format("count = nonsense"), 8, "count = nonsense"),
        ('ask = "bits"\n' + TABLE.format("me > Cy yes"), 8, "Cy"),
        ('ask = "bits"\n' + TABLE.format("me < Ana yes"), 5, "cannot all be true"),
        ('ask = "puzzle"\n' + TABLE.format(""), 5, "leave 23 cards"),
        ('ask = "forced-or-lucky"\n' + TABLE.format(""), 5, "no guess"),
        ('ask = "valid"\n' + TABLE.format("") + '\nstatement = "purple"', 10, '"purple" is not'),
        ('question = "?"', 3, '"answer" is missing'),
        ('question = "?"\nanswer = nan', 5, "not a number"),
        ('question = "?"\nanswer = "__import__(\'os\').getpid()"', 5, "not a number"),
        ('question = "?"\nanswer = 1/3', 5, "goes in quotes"),
        ('question = "?"\noptions = ["a", "b"]\nanswer = "c"', 6, "none of the options"),
        ('question = "?"\noptions = ["a", "a"]\nanswer = "a"', 5, "all different"),
    ],
)
def test_a_mistake_gets_its_line_and_its_fix(task, line, words):
    with pytest.raises(AssignmentError) as error:
        read_assignment(f"{TOP}[[task]]\n{task}\n", "quiz.toml")
    assert str(error.value).startswith(f"quiz.toml, line {line}: ")
    assert words in str(error.value)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"", "format = 1"),
        (b"%PDF-1.4", "plain text"),
        (b"#" * 50_001, "50 kB"),
        (b"a = " + b"[" * 5000, "too deep"),
        (b"a = " + b"9" * 5000, "too long"),
        (b"format = 2", "Upgrade"),
        (b'format = 1\nid = "a/b"', "cannot be an id"),
        (TOP, "no task"),
        (TOP + '[task]\ngenerate = "bits"', "double brackets"),
        (TOP + 'generate = "bits"', "belongs to a task"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_assignment(source, words):
    with pytest.raises(AssignmentError, match=words):
        read_assignment(source)


def test_every_task_with_a_mistake_is_reported_at_once():
    with pytest.raises(AssignmentError, match=r"line 4: .*\n.*line 8: "):
        read_assignment(TOP + "".join(f'[[task]]\ngenerate = "{kind}"\n' for kind in ("a", "bits", "b")))


@pytest.mark.slow
def test_a_damaged_file_is_read_or_refused_and_never_crashes(sample_file):
    rng, lines = Random(1), sample_file.read_text(encoding="utf-8").splitlines()
    values = ["0", "-1", "1e999", "true", '""', "[]", "[[]]", "{a = 1}", "2020-01-01", '"\\u001b"', '[""]']
    refused = 0
    for _ in range(300):
        damaged, at = list(lines), rng.randrange(len(lines))
        damaged[at] = rng.choice([rng.choice(lines), "", f"{lines[at].split('=')[0]}= {rng.choice(values)}"])
        try:
            read_assignment("\n".join(damaged))
        except AssignmentError as error:
            refused += 1
            assert "\x1b" not in str(error)
    assert 100 < refused < 300
