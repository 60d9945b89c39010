-- Time in which players could not see a round, or reach the bot, is added to its stored deadline.

-- +goose Up
-- Since when the message has kept a round from its readers, and the version that ends that.
ALTER TABLE messages ADD COLUMN hidden_since BIGINT;
ALTER TABLE messages ADD COLUMN needed BIGINT NOT NULL DEFAULT 0;

-- settled_at is the time up to which due_at includes all that was lost. Every deadline now has one.
UPDATE game_tables SET settled_at = changed_at WHERE due_at IS NOT NULL AND (settled_at IS NULL OR settled_at < changed_at);
ALTER TABLE nights ADD COLUMN settled_at BIGINT;
UPDATE nights SET settled_at = due_at - 20000 WHERE due_at IS NOT NULL;
