package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

// editRetryWindow is short, since a failed edit is tried again later, with a newer state.
const editRetryWindow = time.Second

// toWebhook is a call with an interaction's token, which may be followed by the path of one of its messages.
func (c *Client) toWebhook(method, token string) call {
	secret, rest, _ := strings.Cut(token, "/")
	return call{
		method: method, path: "webhooks/" + c.application.ID + "/" + token,
		route: "webhooks/…/" + rest, bucket: secret, byInteraction: true,
	}
}

// Edit implements chat.Editor.
func (c *Client) Edit(ctx context.Context, at chat.Address, m chat.Message) error {
	k := c.toWebhook(http.MethodPatch, at.Token)
	if at.Token == "" {
		k = call{method: http.MethodPatch, path: "channels/" + at.Channel + "/messages/" + at.Message, bucket: at.Channel}
	}
	k.canWait = true
	k.until = time.Now().Add(editRetryWindow)
	_, err := c.send(ctx, k, c.edited(m), m.Files)
	return err
}

func (c *Client) send(ctx context.Context, k call, m *message, files []chat.File) (response []byte, err error) {
	k.body, err = encode(m, files)
	if err != nil {
		return nil, err
	}
	return c.do(ctx, k)
}

// Post implements chat.Poster.
func (c *Client) Post(ctx context.Context, channel, key string, m chat.Message) (chat.Address, error) {
	const nonceBytes = 12 // Discord takes 25 characters
	wire := c.posted(m)
	digest := sha256.Sum256([]byte(key))
	wire.Nonce = hex.EncodeToString(digest[:nonceBytes])
	wire.EnforceNonce = true
	k := call{
		method: http.MethodPost, path: "channels/" + channel + "/messages",
		bucket: channel, canWait: true, until: time.Now().Add(editRetryWindow),
	}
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
