-- A night is a run of games with one champion. Its tables have ids of the form 'NIGHT/STAGE.NUMBER'.

-- +goose Up
CREATE TABLE nights (
    id         TEXT PRIMARY KEY,
    group_id   TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    language   TEXT NOT NULL,
    is_unseen  BIGINT NOT NULL, -- 1 if only its host sees it, which leaves its channel free
    due_at     BIGINT, -- of the sign-up or a pause
    ended_at   BIGINT, -- none while it goes on
    is_kept    BIGINT NOT NULL, -- 1 once it has a champion; any other is deleted after its end
    state      TEXT NOT NULL
);
CREATE UNIQUE INDEX nights_open ON nights (group_id, channel_id) WHERE ended_at IS NULL AND is_unseen = 0;
CREATE INDEX nights_due ON nights (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX nights_void ON nights (ended_at) WHERE is_kept = 0;

CREATE TABLE night_players (
    night_id    TEXT NOT NULL REFERENCES nights (id) ON DELETE CASCADE,
    player      BIGINT NOT NULL,
    user_id     TEXT, -- none for a computer, or once forgotten
    name        TEXT NOT NULL,
    is_champion BIGINT NOT NULL,
    PRIMARY KEY (night_id, player)
);
CREATE INDEX night_players_user ON night_players (user_id, is_champion) WHERE user_id IS NOT NULL;
