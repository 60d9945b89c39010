-- A channel's study group outlives its sets, and keeps a tally over a season.

-- +goose Up
CREATE TABLE study_groups (
    group_id   TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    leader_id  TEXT,            -- who opened its first set, until they leave or are forgotten
    fine       BIGINT NOT NULL, -- the amount for each miss
    weeks      BIGINT NOT NULL, -- how many sets the season has had
    rhythm_at  BIGINT,          -- a deadline whose weekday and time the next one has
    next_set   TEXT NOT NULL,   -- JSON: the set that is lined up, or ''
    used_at    BIGINT NOT NULL,
    PRIMARY KEY (group_id, channel_id)
);
CREATE INDEX study_groups_leader ON study_groups (leader_id) WHERE leader_id IS NOT NULL;
CREATE INDEX study_groups_used ON study_groups (used_at);

-- The counts are of problems in the season's sets that have ended. They are kept up as those change.
CREATE TABLE study_people (
    group_id   TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    name       TEXT NOT NULL,
    joined_at  BIGINT NOT NULL,
    is_member  BIGINT NOT NULL, -- somebody who has left keeps their counts until the season ends
    done       BIGINT NOT NULL DEFAULT 0,
    late       BIGINT NOT NULL DEFAULT 0,
    missed     BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, channel_id, user_id),
    FOREIGN KEY (group_id, channel_id) REFERENCES study_groups (group_id, channel_id) ON DELETE CASCADE
);
CREATE INDEX study_people_user ON study_people (user_id);

-- A channel now keeps every set of its season.
ALTER TABLE study_sets ADD COLUMN week BIGINT NOT NULL DEFAULT 0;       -- its number, or 0 if it had no group
ALTER TABLE study_sets ADD COLUMN is_counted BIGINT NOT NULL DEFAULT 0; -- whether it is of the present season
ALTER TABLE study_sets ADD COLUMN outside TEXT NOT NULL DEFAULT '';     -- JSON: the problems that are not Starshot's
ALTER TABLE study_sets ADD COLUMN test TEXT NOT NULL DEFAULT '';        -- the hiring test that it is, if any
ALTER TABLE study_sets ADD COLUMN unposted TEXT NOT NULL DEFAULT '';    -- the kind of post that is yet to land
DROP INDEX study_sets_channel;
CREATE INDEX study_sets_channel ON study_sets (group_id, channel_id, opened_at);

ALTER TABLE study_members ADD COLUMN is_excused BIGINT NOT NULL DEFAULT 0;
