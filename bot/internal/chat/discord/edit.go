package discord

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

const (
	// editsPerSecond leaves room within the 50 calls a second that the channel routes share.
	editsPerSecond = 40
	// editRetryWindow is short, since the painter tries again later, with a newer state.
	editRetryWindow = time.Second
)

// toWebhook is a call with an interaction's token, which may be followed by the path of one of its messages.
func (c *Client) toWebhook(method, token string) call {
	secret, rest, _ := strings.Cut(token, "/")
	return call{method: method, path: "webhooks/" + c.application.ID + "/" + token, route: "webhooks/…/" + rest, bucket: secret, byInteraction: true}
}

// Edit implements chat.Editor. It is paced, as nobody is waiting for it the way they wait for an answer.
func (c *Client) Edit(ctx context.Context, at chat.Address, m chat.Message) error {
	if err := c.edits.Wait(ctx); err != nil {
		return err
	}
	k := c.toWebhook(http.MethodPatch, at.Token)
	if at.Token == "" {
		k = call{method: http.MethodPatch, path: "channels/" + at.Channel + "/messages/" + at.Message, bucket: at.Channel}
	}
	k.canWait, k.until = true, time.Now().Add(editRetryWindow)
	_, err := c.send(ctx, k, edited(m), m.Files)
	return err
}

func (c *Client) send(ctx context.Context, k call, m *message, files []chat.File) (response []byte, err error) {
	if k.body, err = encode(m, files); err != nil {
		return nil, err
	}
	return c.do(ctx, k)
}
