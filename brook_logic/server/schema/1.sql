CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    opened TEXT NOT NULL DEFAULT (date('now')),
    is_open INTEGER NOT NULL DEFAULT 1,
    is_locked INTEGER NOT NULL DEFAULT 0,  -- nobody new may join
    shows_names INTEGER NOT NULL DEFAULT 1,
    gives_solutions INTEGER NOT NULL DEFAULT 1,
    lesson INTEGER,
    poll TEXT,  -- the id of a prediction
    is_revealed INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE visitors (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    is_admitted INTEGER NOT NULL DEFAULT 0,  -- gave a code other than a class's
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,
    is_removed INTEGER NOT NULL DEFAULT 0,
    sent_to TEXT  -- a page that they have yet to arrive at
);
CREATE INDEX members ON visitors (class_id);

-- A browser that stands for a visitor who began in another one.
CREATE TABLE browsers (id TEXT PRIMARY KEY, visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE);

CREATE TABLE codes (code TEXT PRIMARY KEY, kind TEXT NOT NULL, target TEXT NOT NULL, UNIQUE (kind, target));

-- Each row is a progress file of one exercise. The row with no exercise holds the name.
CREATE TABLE progress (
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    file BLOB NOT NULL,
    PRIMARY KEY (visitor, exercise)
);

CREATE TABLE screens (
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (visitor, name)
);

-- Votes in a poll that is not yet revealed. At the reveal they become part of the progress.
CREATE TABLE votes (
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    prediction TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (visitor, prediction)
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- within its class
    settings TEXT NOT NULL DEFAULT '{}',
    game TEXT,  -- a saved game; none in the lobby
    games INTEGER NOT NULL DEFAULT 0,
    finished TEXT NOT NULL DEFAULT '',  -- the last game that was won
    used TEXT NOT NULL DEFAULT (date('now'))
);

CREATE TABLE table_people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    seat INTEGER,
    has_stand_in INTEGER NOT NULL,
    is_ready INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (table_id, visitor)
);
CREATE INDEX tables_of_a_visitor ON table_people (visitor);

CREATE TABLE quizzes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    heading TEXT NOT NULL,
    file TEXT NOT NULL,  -- the assignment
    seed TEXT NOT NULL,  -- with a member's id, it gives their variant
    is_open INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX quizzes_of_a_class ON quizzes (class_id);

-- One student's answers to one quiz, as a progress file.
CREATE TABLE quiz_papers (
    quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    file BLOB NOT NULL,
    PRIMARY KEY (quiz, visitor)
);
