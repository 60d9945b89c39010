-- A study set gets outages back, as a table does.

-- +goose Up
-- How much of ends_at was added for them. The deadline that was chosen is the difference.
ALTER TABLE study_sets ADD COLUMN lost_ms BIGINT NOT NULL DEFAULT 0;
