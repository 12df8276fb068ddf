"""A prediction put to the whole class. Nothing of its answer is sent until the teacher reveals it."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from brook_logic.screens.screen import Event, Screen
from brook_logic.server.classes.roster import Class, topic
from brook_logic.server.site import Site
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import svg_of
from brook_logic.teach.exercises.markup import inline
from brook_logic.teach.exercises.picks import Prediction
from brook_logic.teach.exercises.pictures import table_svg
from brook_logic.teach.progress.work import Work


class Bar(NamedTuple):
    words: str
    votes: int
    is_right: bool


class Poll:
    """The class's poll as it stands. Somebody who made the prediction earlier, in the lesson, has voted."""

    inline, svg_of, table_svg = staticmethod(inline), staticmethod(svg_of), staticmethod(table_svg)

    def __init__(self, site: Site, group: Class, prediction: Prediction) -> None:
        self._site, self.group, self.prediction = site, group, prediction

    @classmethod
    def of(cls, site: Site, group: Class) -> "Poll | None":
        prediction = catalog.known(group.poll or "")
        return cls(site, group, prediction) if isinstance(prediction, Prediction) else None

    def vote_of(self, member: str) -> str | None:
        id = self.prediction.id
        if attempts := self._site.store(member).load().work(id).attempts:
            return attempts[0].answer
        vote = self._site.database.value(
            "SELECT answer FROM votes WHERE visitor = ? AND prediction = ?", member, id
        )
        return None if vote is None else str(vote)

    def votes(self) -> list[str]:
        votes = (self.vote_of(member.id) for member in self._site.classes.members(self.group.id))
        return [vote for vote in votes if vote is not None]

    def bars(self, votes: Iterable[str]) -> list[Bar]:
        counts = Counter(key for vote in votes for key in vote.split(","))
        right = self.prediction.stored(self.prediction.answer).split(",")
        return [Bar(words, counts[key], key in right) for key, words in self.prediction.options.items()]

    def vote(self, member: str, answer: str) -> None:
        self._site.database.run(
            "INSERT OR IGNORE INTO votes VALUES (?, ?, ?)", member, self.prediction.id, answer
        )
        self._site.live.redraw_soon(topic(self.group.id))

    def start(self) -> None:
        with self._site.database.transaction():
            self._drop_votes()
            self._site.classes.change(self.group.id, poll=self.prediction.id, is_revealed=False)
            self._site.classes.send(self.group.id, "poll")

    def reveal(self) -> None:
        """Each vote becomes that student's prediction, as if made in the lesson."""
        id = self.prediction.id
        with self._site.database.transaction():
            for member in self._site.classes.members(self.group.id):
                store, vote = self._site.store(member.id), self.vote_of(member.id)
                if vote is not None and not store.load().work(id).attempts:
                    mistake = self.prediction.mark(vote).mistake
                    store.update_work(id, partial(Work.with_attempt, answer=vote, mistake=mistake))
                    store.announce()
            self._drop_votes()
            self._site.classes.change(self.group.id, is_revealed=True)

    def end(self) -> None:
        """Those who are still looking at it go back to where they were in its lesson."""
        with self._site.database.transaction():
            self._drop_votes()
            self._site.classes.change(self.group.id, poll=None, is_revealed=False)
            for member in self._site.classes.members(self.group.id):
                if member.sent_to == "poll" or self._site.live.is_on(member.id, "poll"):
                    self._site.live.send_to(member.id, f"lessons/{self.prediction.lesson}#place")

    def _drop_votes(self) -> None:
        self._site.database.run(
            "DELETE FROM votes WHERE visitor IN (SELECT id FROM visitors WHERE class_id = ?)", self.group.id
        )


class BallotScreen(Screen):
    """A student's side of a poll, until it is revealed."""

    template = "ballot"

    def __init__(self, poll: Poll, member: str) -> None:
        self.poll, self._member = poll, member
        self._picked: set[str] = set()
        super().__init__()

    @property
    def vote(self) -> str | None:
        return self.poll.vote_of(self._member)

    @property
    def chosen(self) -> set[str]:
        return self._picked if self.vote is None else set(self.vote.split(","))

    def do_choose(self, event: Event) -> None:
        self._picked = self._picked ^ {event.value} if self.poll.prediction.several else {event.value}

    def do_vote(self, event: Event) -> None:
        self.poll.vote(self._member, self.poll.prediction.stored(self._picked))
