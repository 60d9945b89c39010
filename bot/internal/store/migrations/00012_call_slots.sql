-- All copies of the bot share Discord's limit on calls to channels.

-- +goose Up
-- Its one row holds the latest moment that has been handed out for such a call.
CREATE TABLE call_slots (
    id      BIGINT PRIMARY KEY,
    slot_at BIGINT NOT NULL
);
