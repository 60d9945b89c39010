package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

// Post implements chat.Poster. It shares the pace of edits.
func (c *Client) Post(ctx context.Context, channel, key string, m chat.Message) (chat.Address, error) {
	const nonceBytes = 12 // Discord takes 25 characters
	if err := c.edits.Wait(ctx); err != nil {
		return chat.Address{}, err
	}
	wire, digest := posted(m), sha256.Sum256([]byte(key))
	wire.Nonce, wire.EnforceNonce = hex.EncodeToString(digest[:nonceBytes]), true
	k := call{method: http.MethodPost, path: "channels/" + channel + "/messages", bucket: channel, canWait: true, until: time.Now().Add(editRetryWindow)}
	response, err := c.send(ctx, k, wire, m.Files)
	if err != nil {
		return chat.Address{}, err
	}
	var created struct{ ID string }
	if err := json.Unmarshal(response, &created); err != nil {
		return chat.Address{}, err
	}
	return chat.Address{Channel: channel, Message: created.ID}, nil
}
