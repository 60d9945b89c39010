-- Whatever must be posted once is a row here: a round's board, a reminder, a morning post, a shared result.

-- +goose Up
CREATE TABLE posts (
    id         TEXT PRIMARY KEY, -- its kind, subject, number and person
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    number     BIGINT NOT NULL,  -- tells a subject's posts of one kind apart
    user_id    TEXT,             -- if it is one person's
    edition    BIGINT NOT NULL,  -- of the message that it makes
    language   TEXT NOT NULL,
    channel_id TEXT NOT NULL,    -- where the bot may post it unasked, or '' if only an answer can
    is_slow    BIGINT NOT NULL,
    owed_at    BIGINT NOT NULL,
    due_at     BIGINT,           -- when it may next be claimed; none once it is done
    tried_at   BIGINT            -- of the first try that may have landed
);
CREATE INDEX posts_due ON posts (is_slow, due_at) WHERE due_at IS NOT NULL AND channel_id <> '';
CREATE INDEX posts_owed ON posts (owed_at);
CREATE INDEX posts_user ON posts (user_id) WHERE user_id IS NOT NULL;

ALTER TABLE group_settings DROP COLUMN post_tried_at;
