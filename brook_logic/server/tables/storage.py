"""Tables in the database. A game is kept as a saved game, so it has that format's version."""

import json
from dataclasses import asdict

from brook_logic.notes.saved_game import from_text, to_text
from brook_logic.server.database import Database
from brook_logic.server.tables.settings import Settings
from brook_logic.server.tables.table import Person, Table

_PERSON = ", ".join(Person._fields)


def load(database: Database, id: int) -> Table | None:
    if (row := database.row("SELECT * FROM tables WHERE id = ?", id)) is None:
        return None
    people = database.rows(f"SELECT {_PERSON} FROM table_people WHERE table_id = ? ORDER BY rowid", id)
    return Table(
        id,
        Settings(**json.loads(row["settings"])),
        row["class_id"],
        row["number"],
        tuple(Person(*person) for person in people),
        from_text(row["game"]) if row["game"] else None,
        row["games"],
        row["finished"],
    )


def add(database: Database, class_id: int | None, number: int) -> Table:
    id = database.value("INSERT INTO tables (class_id, number) VALUES (?, ?) RETURNING id", class_id, number)
    return Table(id, class_id=class_id, number=number)


def store(database: Database, table: Table, before: Table) -> None:
    """Within a transaction."""
    database.run(
        "UPDATE tables SET settings = ?, game = ?, games = ?, finished = ?, used = date('now') WHERE id = ?",
        json.dumps(asdict(table.settings)),
        table.game and to_text(table.game),
        table.games,
        table.finished,
        table.id,
    )
    if table.people != before.people:
        database.run("DELETE FROM table_people WHERE table_id = ?", table.id)
        marks = ", ".join("?" * len(Person._fields))
        for person in table.people:
            database.run(
                f"INSERT INTO table_people (table_id, {_PERSON}) VALUES (?, {marks})", table.id, *person
            )
