"""Which of a gradebook's people each student is. A match is certain, or it is left to the teacher."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from brook_logic.teach.marking.gradebook import Gradebook, Person
from brook_logic.teach.marking.names import overlaps, plain, run_together, spellings, words_of
from brook_logic.teach.marking.platforms import Owner, Platform
from brook_logic.teach.marking.roster import Student

_MOST_SUGGESTED = 5


class Match(NamedTuple):
    people: Sequence[Person]
    """Several, for a Moodle group or for a doubt."""
    doubt: str = ""
    """Why the people are only suggestions."""


def matches(students: Sequence[Student], book: Gradebook, told: Mapping[int, Person] = {}) -> list[Match]:
    """One for each student. `told` has the teacher's word on some, by their place among the students."""
    index = _Index(book)
    found = [Match([told[at]]) if at in told else index.match(one) for at, one in enumerate(students)]
    claims: dict[int, list[Student]] = defaultdict(list)
    for student, match in zip(students, found, strict=True):
        for person in () if match.doubt else match.people:
            claims[person.row].append(student)

    def settled(student: Student, match: Match) -> Match:
        if match.doubt:
            return match
        if any(len(claims[person.row]) > 1 for person in match.people):
            return Match(match.people, "Another hand-in has the same name.")
        if index.has_id_for(student):
            return match
        if not match.people:
            if alike := index.sharing_a_word(student.name, lambda person: person.row not in claims):
                return Match(alike, "Only a part of the name fits.")
            return Match([], "The gradebook has no such name.")
        if longer := [person for person in index.containing(student.name) if person.row not in claims]:
            return Match([*match.people, *longer], "The name is also a part of another.")
        return match

    return [match if at in told else settled(students[at], match) for at, match in enumerate(found)]


class _Index:
    def __init__(self, book: Gradebook) -> None:
        self._book = book
        self._by_id = self._by(lambda person: [person.id])
        self._by_spelling = self._by(lambda person: spellings(person.name))
        self._by_word = self._by(lambda person: words_of(person.name))
        self._by_cell = self._by(lambda person: map(plain, person.also))

    def _by(self, keys: Callable[[Person], Iterable[str]]) -> dict[str, list[Person]]:
        people: dict[str, list[Person]] = defaultdict(list)
        for person in self._book.people:
            for key in set(keys(person)) - {""}:
                people[key].append(person)
        return dict(people)

    def has_id_for(self, student: Student) -> bool:
        """Whether the hand-in and the gradebook come from one platform, so that their IDs are of one kind."""
        owner = student.owner
        return owner is not None and owner.platform is self._book.platform is not Platform.GOOGLE

    def match(self, student: Student) -> Match:
        if student.owner and self.has_id_for(student):
            return self._match_id(student.owner)
        name = student.owner.name if student.owner else student.typed_name
        if not name:
            return Match([], "The hand-in has no name.")
        people = self._by_spelling.get(run_together(name), [])
        if not people and "@" in name:
            people = self._by_cell.get(plain(name), [])
        if student.owner and len(people) > 1:
            people = [person for person in people if student.owner.id in person.also] or people
        return Match(people, "The gradebook has this name more than once." if len(people) > 1 else "")

    def _match_id(self, owner: Owner) -> Match:
        people = self._by_id.get(owner.id, [])
        if owner.platform is Platform.MOODLE:
            # A group's folder has the group's number, which may happen to be some participant's too.
            if members := self._by_cell.get(plain(owner.name)):
                return Match(members)
            if people and not any(self._could_be(owner.name, person) for person in people):
                return Match(people, f"The ID {owner.id} fits, but the name does not.")
        if not people:
            namesakes = self._by_spelling.get(run_together(owner.name), [])
            hint = " Is it this assignment's worksheet?" if owner.platform is Platform.MOODLE else ""
            return Match(namesakes, f"The gradebook has no ID {owner.id}.{hint}")
        return Match(
            people, f"The gradebook has the ID {owner.id} more than once." if len(people) > 1 else ""
        )

    def _could_be(self, name: str, person: Person) -> bool:
        """With anonymous marking, the name is Moodle's word for a participant, as in the first column."""
        return (
            overlaps(name, person.name)
            or overlaps(person.name, name)
            or self._book.sheet.words(person.row, 0).startswith(name)
        )

    def containing(self, name: str) -> list[Person]:
        """Those whose name has all of these words."""
        words = set(words_of(name))
        rarest = min((self._by_word.get(word, []) for word in words), key=len, default=[])
        return [person for person in rarest if words <= set(words_of(person.name))]

    def sharing_a_word(self, name: str, is_free: Callable[[Person], bool]) -> list[Person]:
        """A word that half the class has in its name suggests nobody."""
        groups = [self._by_word.get(word, []) for word in words_of(name[:200])]
        alike = (person for group in groups if len(group) <= 4 * _MOST_SUGGESTED for person in group)
        return list(dict.fromkeys(filter(is_free, alike)))[:_MOST_SUGGESTED]
