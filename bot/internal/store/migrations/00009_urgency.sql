-- Messages that people are watching are edited ahead of those that nobody is.

-- +goose Up
ALTER TABLE messages ADD COLUMN is_slow BIGINT NOT NULL DEFAULT 0;
UPDATE messages SET is_slow = 1
WHERE subject LIKE 'day:%' OR subject IN (SELECT 'table:' || id FROM game_tables WHERE relaxed = 1);
DROP INDEX messages_behind;
CREATE INDEX messages_behind ON messages (is_slow, behind_since) WHERE behind_since IS NOT NULL;
