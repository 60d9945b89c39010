package discord

import (
	"context"
	"crypto/ed25519"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const readTimeout = 5 * time.Second

// RunEndpoint takes signed interactions at POST /interactions until ctx ends, then finishes those in flight.
func (s *Server) RunEndpoint(ctx context.Context, listener net.Listener, key ed25519.PublicKey) error {
	verifier := newVerifier(key)
	mux := http.NewServeMux()
	mux.HandleFunc("POST /interactions", func(w http.ResponseWriter, r *http.Request) { s.receive(w, r, verifier) })
	server := &http.Server{Handler: mux, ReadTimeout: readTimeout, WriteTimeout: 3 * readTimeout,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10}
	failed := make(chan error, 1)
	s.Contact.Listen(1, nil)
	s.Contact.Heard(0)
	go func() { failed <- server.Serve(listener) }()
	defer s.drainAt(ctx)()
	defer s.Contact.Lost(0)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), answerWindow)
	defer cancel()
	_ = server.Shutdown(grace) // only slow clients outlast it
	return server.Close()
}

func (s *Server) receive(w http.ResponseWriter, r *http.Request, verifier *verifier) {
	raw, status := verifier.admit(r)
	if status != http.StatusOK {
		w.Header().Set("Connection", "close") // or the rest of the body would be read
		http.Error(w, http.StatusText(status), status)
		return
	}
	i, usable := decode(raw)
	posted := make(chan []byte, 1)
	switch {
	case !usable:
		http.Error(w, "the body is no interaction", http.StatusBadRequest)
		return
	case i.Type == discordgo.InteractionPing:
		posted <- []byte(`{"type":1}`)
	case !s.serve(i, posted):
		http.Error(w, "shutting down", http.StatusServiceUnavailable)
		return
	}
	select {
	case answer := <-posted:
		if answer == nil {
			w.WriteHeader(http.StatusAccepted)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(answer)
	case <-r.Context().Done():
	}
}
