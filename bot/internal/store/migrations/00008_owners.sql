-- A night's table names its night in a column, and no longer only in its id.

-- +goose Up
ALTER TABLE game_tables ADD COLUMN night_id TEXT;
UPDATE game_tables SET night_id = rtrim(rtrim(id, '0123456789.'), '/') WHERE id LIKE '%/%';
