BEGIN TRANSACTION;
CREATE TABLE browsers (id TEXT PRIMARY KEY, visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE);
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
INSERT INTO "classes" VALUES(1,'Period 3','2026-12-25',1,0,1,0,NULL,'01-order',0);
CREATE TABLE codes (code TEXT PRIMARY KEY, kind TEXT NOT NULL, target TEXT NOT NULL, UNIQUE (kind, target));
INSERT INTO "codes" VALUES('LZDMNZ','server','');
INSERT INTO "codes" VALUES('DKFFSD','class','1');
INSERT INTO "codes" VALUES('MFVDXW','table','1');
CREATE TABLE progress (
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    file BLOB NOT NULL,
    PRIMARY KEY (visitor, exercise)
);
INSERT INTO "progress" VALUES('3ba3f5f43b92602683c19aee','',X'7B0A20226B696E64223A202262726F6F6B2D70726F6772657373222C0A2022666F726D6174223A20312C0A20226E616D65223A2022416E61222C0A2022657865726369736573223A207B7D0A7D0A');
INSERT INTO "progress" VALUES('bdb339768bc5e4fecbe55a44','',X'7B0A20226B696E64223A202262726F6F6B2D70726F6772657373222C0A2022666F726D6174223A20312C0A20226E616D65223A202242656E222C0A2022657865726369736573223A207B7D0A7D0A');
INSERT INTO "progress" VALUES('3ba3f5f43b92602683c19aee','#01-unseen',X'7B0A20226B696E64223A202262726F6F6B2D70726F6772657373222C0A2022666F726D6174223A20312C0A20226E616D65223A2022222C0A2022657865726369736573223A207B0A20202230312D756E7365656E223A207B0A20202022617474656D707473223A205B0A202020207B0A2020202020226174223A2022323032362D31322D32355430393A35343A35392E3032363333342B30303A3030222C0A202020202022616E73776572223A20223437222C0A2020202020226D697374616B65223A202272656D6F7665642D6F776E2D63617264220A202020207D2C0A202020207B0A2020202020226174223A2022323032362D31322D32355430393A35343A35392E3033313334342B30303A3030222C0A202020202022616E73776572223A20223438222C0A2020202020226D697374616B65223A206E756C6C0A202020207D0A2020205D2C0A2020202268696E7473223A20302C0A20202022736F6C7574696F6E5F6174223A206E756C6C0A20207D0A207D0A7D0A');
CREATE TABLE screens (
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (visitor, name)
);
INSERT INTO "screens" VALUES('3ba3f5f43b92602683c19aee','play','{"game": "brook-game 1\ntable: Brook, Ana, Ben, Cy, Dee\nbots: Ana greedy, Ben greedy, Cy greedy, Dee greedy\nseed: 15075605782970066726\n\nround 1\nstarter: Brook\nseats: Brook 9D, Ana QD, Ben 4H, Cy 8C, Dee 3H\nwon: none\nBrook color Ana yes\n\nend\n", "heat": false, "form": null, "version": 1}');
INSERT INTO "screens" VALUES('3ba3f5f43b92602683c19aee','check','{"sheet": {"text": "seats: me, Ana 7S, Ben 9D\nme > Ana yes\nme suit Ana yes\nme < Ben yes\nguess 8S\n", "chosen": {}, "overhearing": null}, "at": 0, "history": [], "correcting": null, "question": ["", "", ""], "viewer": "", "player": "", "step": 0, "wants_overtime": false, "named_winners": [], "page": "round", "typed": null, "is_loaded": false, "refusal": [], "names": "me, ", "set_aside": [], "version": 1}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('secret','sample');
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
INSERT INTO "table_people" VALUES(1,'3ba3f5f43b92602683c19aee','Brook','plays',0,0,0,0);
INSERT INTO "table_people" VALUES(1,'bdb339768bc5e4fecbe55a44','Ben','plays',1,0,0,0);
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
INSERT INTO "tables" VALUES(1,NULL,0,'{"size": 3, "cards_to_win": 4, "laps": 2, "overhearing": true, "only_standard_questions": false, "overtime_for_all": true, "referee": false, "grid": "automatic", "strategy": "greedy", "bot_seconds": 3, "turn_seconds": 60, "is_locked": false}','brook-game 1
table: Brook, Ben, Chip
bots: Chip greedy
seed: 968246901317905163643966287184

round 1
starter: Brook
seats: Brook QC, Ben QD, Chip 4H
won: none
Brook color Ben no

end
',1,'','2026-12-25');
CREATE TABLE visitors (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    is_admitted INTEGER NOT NULL DEFAULT 0,  -- gave a code other than a class's
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,
    is_removed INTEGER NOT NULL DEFAULT 0,
    sent_to TEXT  -- a page that they have yet to arrive at
);
INSERT INTO "visitors" VALUES('3ba3f5f43b92602683c19aee','Ana',1,1,0,'poll');
INSERT INTO "visitors" VALUES('bdb339768bc5e4fecbe55a44','Ben',1,1,0,NULL);
CREATE TABLE votes (
    visitor TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
    prediction TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (visitor, prediction)
);
INSERT INTO "votes" VALUES('bdb339768bc5e4fecbe55a44','01-order','big-first');
CREATE INDEX members ON visitors (class_id);
CREATE INDEX tables_of_a_visitor ON table_people (visitor);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
PRAGMA user_version = 1;
