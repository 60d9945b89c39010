-- The daily quiz, pings for the dailies, and quizzes that avoid their channel's last.

-- +goose Up
-- Set once a daily that is scored in one try has been finished. Any other's points follow from its tries.
ALTER TABLE attempts ADD COLUMN points BIGINT;

-- Those who have asked a group's morning post to ping them.
CREATE TABLE daily_pings (
    group_id TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    PRIMARY KEY (group_id, user_id)
);
CREATE INDEX daily_pings_user ON daily_pings (user_id);

CREATE INDEX game_tables_channel ON game_tables (channel_id, game, opened_at);
