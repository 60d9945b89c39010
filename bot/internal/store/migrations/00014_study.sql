-- What people have passed, and the study sets of channels. No code and no input is ever stored.

-- +goose Up
-- A person's record has one row for each way in which they have fared with a puzzle.
CREATE TABLE checks (
    user_id  TEXT NOT NULL,
    puzzle   TEXT NOT NULL,
    outcome  TEXT NOT NULL,   -- 'passed', 'failed', or 'claimed' on their word
    mistake  TEXT NOT NULL,   -- of a failure, or '' if it has no name
    times    BIGINT NOT NULL,
    last_at  BIGINT NOT NULL,
    PRIMARY KEY (user_id, puzzle, outcome, mistake)
);

-- A channel keeps its open set, and the last one that has ended.
CREATE TABLE study_sets (
    id         TEXT PRIMARY KEY,
    group_id   TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    language   TEXT NOT NULL,
    host_id    TEXT,            -- who opened it, until they are forgotten
    puzzles    TEXT NOT NULL,   -- their names, with spaces between
    minutes    BIGINT NOT NULL, -- of each member's clock in a mock test, or 0
    opened_at  BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL,
    due_at     BIGINT,          -- of the reminder or the end; none once it has ended
    can_post   BIGINT NOT NULL, -- as of the last press
    version    BIGINT NOT NULL
);
CREATE UNIQUE INDEX study_sets_open ON study_sets (group_id, channel_id) WHERE due_at IS NOT NULL;
CREATE INDEX study_sets_channel ON study_sets (group_id, channel_id);
CREATE INDEX study_sets_due ON study_sets (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX study_sets_ended ON study_sets (ends_at) WHERE due_at IS NULL;
CREATE INDEX study_sets_host ON study_sets (host_id) WHERE host_id IS NOT NULL;

CREATE TABLE study_members (
    set_id    TEXT NOT NULL REFERENCES study_sets (id) ON DELETE CASCADE,
    user_id   TEXT NOT NULL,
    name      TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    began_at  BIGINT,        -- when they began a mock test
    marks     TEXT NOT NULL, -- JSON: how they have fared with each of the set's puzzles
    has_left  BIGINT NOT NULL DEFAULT 0, -- after beginning a mock test, which keeps their clock
    PRIMARY KEY (set_id, user_id)
);
CREATE INDEX study_members_user ON study_members (user_id);
