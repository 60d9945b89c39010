-- One schema serves SQLite and PostgreSQL. Times are Unix milliseconds; days count from 1970-01-01.
-- A person's id and name stand only in columns named user_id, rival_id, host_id and name.

-- +goose Up
CREATE TABLE game_tables (
    id          TEXT PRIMARY KEY,
    game        TEXT NOT NULL,
    group_id    TEXT NOT NULL,
    channel_id  TEXT NOT NULL,
    language    TEXT NOT NULL,
    opened_at   BIGINT NOT NULL,
    changed_at  BIGINT NOT NULL,
    version     BIGINT NOT NULL,
    phase       TEXT NOT NULL,
    host_id     TEXT,   -- while open
    due_at      BIGINT, -- while open
    round_ms    BIGINT NOT NULL,
    state       TEXT NOT NULL,
    match_json  TEXT NOT NULL,
    board_copy  BIGINT NOT NULL,
    board_at    BIGINT NOT NULL,
    board_shows BIGINT NOT NULL, -- the version last painted
    board_token TEXT
);
CREATE INDEX game_tables_due ON game_tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX game_tables_host ON game_tables (host_id) WHERE host_id IS NOT NULL;
CREATE INDEX game_tables_token ON game_tables (board_at) WHERE board_token IS NOT NULL;
CREATE INDEX game_tables_closed ON game_tables (opened_at) WHERE phase = 'closed';

CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES game_tables (id) ON DELETE CASCADE,
    seat     BIGINT NOT NULL,
    user_id  TEXT, -- none for a computer, or once forgotten
    name     TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX seats_user ON seats (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE interactions (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

CREATE TABLE standings (
    group_id   TEXT NOT NULL,
    game       TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    name       TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL, -- 0 until a rated game
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games      BIGINT NOT NULL,
    wins       BIGINT NOT NULL,
    best       BIGINT, -- none until a game played to its end
    PRIMARY KEY (group_id, game, user_id)
);
CREATE INDEX standings_order ON standings (group_id, game, rating DESC, wins DESC, user_id);
CREATE INDEX standings_user ON standings (user_id);

-- Each pair stands once, with user_id < rival_id.
CREATE TABLE rivalries (
    user_id  TEXT NOT NULL,
    rival_id TEXT NOT NULL,
    group_id TEXT NOT NULL,
    game     TEXT NOT NULL,
    wins     BIGINT NOT NULL,
    draws    BIGINT NOT NULL,
    losses   BIGINT NOT NULL,
    PRIMARY KEY (user_id, rival_id, group_id, game)
);
CREATE INDEX rivalries_rival ON rivalries (rival_id);

CREATE TABLE puzzles (
    day    BIGINT NOT NULL,
    game   TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (day, game)
);

-- Day 0 is practice.
CREATE TABLE attempts (
    user_id TEXT NOT NULL,
    day     BIGINT NOT NULL,
    game    TEXT NOT NULL,
    tries   BIGINT NOT NULL,
    solved  BIGINT NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (user_id, day, game)
);

CREATE TABLE visits (
    group_id TEXT NOT NULL,
    day      BIGINT NOT NULL,
    user_id  TEXT NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (group_id, day, user_id)
);
CREATE INDEX visits_user ON visits (user_id);
