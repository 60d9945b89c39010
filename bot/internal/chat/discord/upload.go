package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/textfile"
)

const largestUpload = 1 << 20

// upload is a file that somebody attached to a message.
type upload struct {
	Name        string `json:"filename"`
	URL         string `json:"url"`
	Size        int    `json:"size"`
	ContentType string `json:"content_type"`
}

// mayBeText is true of a file of no known type too, since Discord knows few kinds of source code.
func (u upload) mayBeText() bool {
	return u.ContentType == "" || strings.HasPrefix(u.ContentType, "text/") || strings.Contains(u.ContentType, "charset")
}

func (c *Client) offer(uploads []upload) (files []chat.Upload) {
	for _, next := range uploads {
		read := func(ctx context.Context) (string, error) { return c.textOf(ctx, next) }
		files = append(files, chat.Upload{Name: next.Name, Size: next.Size, MayBeText: next.mayBeText(), Read: read})
	}
	return files
}

func (c *Client) textOf(ctx context.Context, file upload) (string, error) {
	tooLarge := chat.Refuse("file.too_large")
	if file.Size > largestUpload {
		return "", tooLarge
	}
	data, err := c.download(ctx, file.URL)
	if err != nil {
		c.log.Warn("an attachment could not be fetched", "error", err)
		return "", chat.Refuse("file.unreachable")
	} else if len(data) > largestUpload {
		return "", tooLarge
	}
	text, err := io.ReadAll(textfile.Decode(bytes.NewReader(data)))
	return string(text), err
}

// download sends no token and follows no redirect. Its error leaves the address out, which is signed.
func (c *Client) download(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !slices.Contains(c.uploadOrigins, originOf(request.URL)) {
		return nil, errors.New("it is not on one of Discord's hosts")
	}
	request.Header.Set("User-Agent", userAgent)
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return io.ReadAll(io.LimitReader(response.Body, largestUpload+1))
}

func originOf(address *url.URL) string { return address.Scheme + "://" + address.Host }
