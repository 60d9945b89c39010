package discordtest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Interaction is something that a person does in a server.
type Interaction struct {
	Type   int
	User   string
	Locale string
	Data   string // JSON
	// On is the message that holds the control.
	On *Message
	// Bare takes away the permission to attach files.
	Bare bool
	// Locked is a server that has the app only through somebody's account, and makes its replies private.
	Locked bool
	// Server, if set, is the id of another server than the usual one. The user manages it.
	Server string
}

// Command returns a slash command. Options are name=value; true and false are booleans.
func Command(user, name string, options ...string) Interaction {
	for i, option := range options {
		name, value, _ := strings.Cut(option, "=")
		options[i] = fmt.Sprintf(`{"name":%q,"type":3,"value":%q,"focused":%t}`, name, value, i == 0)
		if value == "true" || value == "false" {
			options[i] = fmt.Sprintf(`{"name":%q,"type":5,"value":%s}`, name, value)
		}
	}
	return Interaction{
		Type: 2, User: user, Data: fmt.Sprintf(`{"name":%q,"options":[%s]}`, name, strings.Join(options, ",")),
	}
}

// Press returns a press on one of a message's buttons.
func (m Message) Press(user string, row, column int) Interaction {
	return Interaction{
		Type: 3, User: user, On: &m,
		Data: fmt.Sprintf(`{"component_type":2,"custom_id":%q}`, m.Components[row].Components[column].CustomID),
	}
}

// JSON is the interaction as Discord sends it.
func (i Interaction) JSON(id string) string {
	permissions := "32768"
	owner := "0"
	on := []byte("null")
	if i.Bare {
		permissions = "0"
	}
	if i.Locked {
		owner = "1"
	}
	member := `"roles":[]`
	if i.Server != "" {
		member += `,"permissions":"32"`
	}
	if i.On != nil {
		on, _ = json.Marshal(i.On)
	}
	return fmt.Sprintf(
		`{"id":%q,"token":"secret-%s%s","application_id":"77","type":%d,"guild_id":%q,"channel_id":"6",`+
			`"locale":%q,"app_permissions":%q,`+
			`"member":{%s,"joined_at":"2026-01-01T00:00:00Z","user":{"id":%q,"username":%[9]q}},"data":%s,"message":%s,`+
			`"authorizing_integration_owners":{%q:"5"}}`,
		id, id, strings.Repeat("x", 160), i.Type, cmp.Or(i.Server,
			"5"), i.Locale, permissions, member, i.User, i.Data, on, owner)
}

// Message is what tests read of a message or a form.
type Message struct {
	ID         string `json:"id,omitempty"`
	Content    string `json:"content"`
	Flags      int    `json:"flags"`
	CustomID   string `json:"custom_id,omitempty"`
	Components []struct {
		Type       int `json:"type"`
		Components []struct {
			Type     int    `json:"type"`
			CustomID string `json:"custom_id"`
			Label    string `json:"label"`
		} `json:"components"`
	} `json:"components"`
}

// Answer is an interaction's first answer.
type Answer struct {
	Type int
	Data Message
	Raw  string `json:"-"`
}

func payload(r *http.Request) []byte {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return []byte(r.FormValue("payload_json"))
	}
	body, _ := io.ReadAll(r.Body)
	return body
}

func (s *Server) serveCallback(r *http.Request) (int, string) {
	answer := Answer{Raw: string(payload(r))}
	waiting, unanswered := s.waiting[r.PathValue("id")]
	if !unanswered || json.Unmarshal([]byte(answer.Raw), &answer) != nil {
		return http.StatusBadRequest, `{"code":40060,"message":"Interaction has already been acknowledged."}`
	}
	delete(s.waiting, r.PathValue("id"))
	answer.Data.ID = "9"
	waiting <- answer
	if r.URL.Query().Get("with_response") == "true" {
		return http.StatusOK, `{"interaction":{"response_message_id":"9"}}`
	}
	return http.StatusNoContent, ""
}

// Expect makes up an interaction's id, and returns where its answer by the callback route will come.
func (s *Server) Expect() (id string, answer <-chan Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.serial++
	id = fmt.Sprint(int64(1e18) + int64(s.serial))
	s.waiting[id] = make(chan Answer, 1)
	return id, s.waiting[id]
}

// Send delivers an interaction on shard 0, and waits for its answer until ctx ends.
func (s *Server) Send(ctx context.Context, i Interaction) (Answer, bool) {
	id, answer := s.Expect()
	s.mu.Lock()
	if conn := s.gateway.connections[0]; conn != nil {
		s.gateway.dispatch(conn, "INTERACTION_CREATE", i.JSON(id))
	}
	s.mu.Unlock()
	select {
	case got := <-answer:
		return got, true
	case <-ctx.Done():
		return Answer{}, false
	}
}

// Ask is Send for an interaction that must be answered.
func (s *Server) Ask(i Interaction) Answer {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	answer, answered := s.Send(ctx, i)
	if !answered {
		s.t.Errorf("no answer to %s", i.Data)
	}
	return answer
}
