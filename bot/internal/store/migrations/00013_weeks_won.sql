-- A week that can no longer change keeps its result, so that counting somebody's wins does not read every week's race.

-- +goose Up
-- NULL until the week has been settled.
ALTER TABLE week_points ADD COLUMN has_won BIGINT;
CREATE INDEX week_points_unsettled ON week_points (week) WHERE has_won IS NULL;
DROP INDEX week_points_user;
CREATE INDEX week_points_user ON week_points (user_id, has_won, group_id, week);
