-- A streak goes by the clocks of the groups in which its person last played.

-- +goose Up
DROP INDEX visits_user;
CREATE INDEX visits_user ON visits (user_id, day);
