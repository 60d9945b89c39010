package discord

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	maxBody = 1 << 20
	// usualBody is past nearly every real interaction. Only a few bodies at a time are read beyond it,
	// so that a flood of large ones takes little memory, and keeps none of the usual ones waiting.
	usualBody              = 32 << 10
	usualReads, largeReads = 2048, 8
	// maxSkew is well within the time for which a request's id is remembered, so a replay changes nothing.
	maxSkew = 5 * time.Minute
)

// verifier admits only what Discord has signed.
// discordgo's own check has no limit on size or age, and panics on a short key.
type verifier struct {
	key          ed25519.PublicKey
	usual, large chan struct{}
}

func newVerifier(key ed25519.PublicKey) *verifier {
	return &verifier{key, make(chan struct{}, usualReads), make(chan struct{}, largeReads)}
}

// admit returns a request's body, or the status to refuse it with. It reads nothing until the headers are in order.
func (v *verifier) admit(r *http.Request) (body []byte, status int) {
	stamp := r.Header.Get("X-Signature-Timestamp")
	seconds, badStamp := strconv.ParseInt(stamp, 10, 40)
	signature, badSignature := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	switch {
	case badStamp != nil, time.Since(time.Unix(seconds, 0)).Abs() > maxSkew, badSignature != nil,
		len(signature) != ed25519.SignatureSize, len(v.key) != ed25519.PublicKeySize:
		return nil, http.StatusUnauthorized
	case r.ContentLength > maxBody:
		return nil, http.StatusRequestEntityTooLarge
	}
	signed := bytes.NewBufferString(stamp)
	for _, step := range [...]struct {
		places chan struct{}
		limit  int
	}{{v.usual, usualBody}, {v.large, maxBody}} {
		select {
		case step.places <- struct{}{}:
			defer func() { <-step.places }()
		default:
			return nil, http.StatusServiceUnavailable
		}
		if _, err := signed.ReadFrom(io.LimitReader(r.Body, int64(step.limit+1+len(stamp)-signed.Len()))); err != nil {
			return nil, http.StatusBadRequest
		}
		body = signed.Bytes()[len(stamp):]
		if len(body) > step.limit {
			continue
		} else if !ed25519.Verify(v.key, signed.Bytes(), signature) {
			return nil, http.StatusUnauthorized
		}
		return body, http.StatusOK
	}
	return nil, http.StatusRequestEntityTooLarge
}
