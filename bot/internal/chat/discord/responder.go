package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
)

// answerWindow is Discord's 3 s, less the time that a retry needs to arrive.
const answerWindow = 2750 * time.Millisecond

// responder answers one interaction.
type responder struct {
	client    *Client
	id, token string
	kind      chat.Kind
	channel   string // where the bot may use the channel's routes
	message   string // the one that was pressed, or else that the first answer made
	received  time.Time
	// posted is set over HTTP. It takes an answer to give inline, or nil once one has gone by the callback route.
	posted chan<- []byte

	deferred, deferredPrivate bool
	hasLeft                   bool // the pressed message has had its Leaves
	needsID                   bool // of the message that the first answer makes
	mayHaveDeferred           bool // the deferral went out, but its response was lost
}

func (r *responder) original() chat.Address { return r.address("@original", r.message) }

func (r *responder) address(underToken, id string) chat.Address {
	at := chat.Address{Token: r.token + "/messages/" + underToken}
	if r.channel != "" && id != "" {
		at.Channel = r.channel
		at.Message = id
	}
	return at
}

// first gives the first answer. Over HTTP it goes inline, unless something has to know that it has landed.
func first[T any](
	ctx context.Context, r *responder, kind discordgo.InteractionResponseType, data *T, files []chat.File, mayInline bool,
) error {
	encoded, err := encode(callback[T]{kind, data}, files)
	if err != nil {
		return err
	}
	if posted := r.posted; posted != nil {
		r.posted = nil
		if mayInline && len(files) == 0 {
			posted <- encoded.data
			return nil
		}
		defer close(posted)
	}
	k := call{
		method: http.MethodPost, path: "interactions/" + r.id + "/" + r.token + "/callback", route: "interactions/…/callback",
		bucket: r.token, byInteraction: true, body: encoded,
		until: r.received.Add(answerWindow), followsDeferral: r.mayHaveDeferred,
	}
	makesMessage := kind == discordgo.InteractionResponseChannelMessageWithSource ||
		kind == discordgo.InteractionResponseDeferredChannelMessageWithSource
	if makesMessage && r.needsID && r.channel != "" {
		k.path += "?with_response=true"
	}
	response, err := r.client.do(ctx, k)
	if err == nil && makesMessage {
		var made struct {
			Interaction struct {
				MessageID string `json:"response_message_id"`
			}
		}
		_ = json.Unmarshal(response, &made) // without it, the token is the only address
		r.message = made.Interaction.MessageID
	}
	return err
}

func (r *responder) Defer(ctx context.Context, private bool) (err error) {
	r.needsID = true
	if r.kind == chat.Typed {
		err = first(ctx, r, discordgo.InteractionResponseDeferredChannelMessageWithSource,
			&deferral{flags(private)}, nil, false)
	} else {
		err = first[deferral](ctx, r, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil, false)
	}
	failed, _ := errors.AsType[*failure](err)
	r.deferred, r.deferredPrivate, r.mayHaveDeferred = err == nil, private, failed != nil && !failed.turnedAway
	return err
}

func (r *responder) Send(ctx context.Context, reply chat.Reply) (landed chat.Address, err error) {
	if reply.Leaves != nil && !r.hasLeft {
		r.leave(ctx, *reply.Leaves)
	}
	if !r.deferred && r.hasLeft && r.kind == chat.Typed && !reply.Message.Private {
		return chat.Address{}, errors.New("the private answer did not land, and a public one would show the command")
	}
	if !r.deferred {
		landed, err = r.sendFirst(ctx, reply)
		// Whatever else went wrong, the lost deferral may have left a "thinking" that only the token can end.
		r.deferred = err != nil && r.mayHaveDeferred && !errors.Is(err, chat.ErrRejected)
	}
	if r.deferred {
		landed, err = r.sendLate(ctx, reply)
	}
	if err != nil {
		return chat.Address{}, err
	}
	if reply.Notice != "" {
		r.add(ctx, chat.Message{Text: reply.Notice, Rows: reply.NoticeRows, Private: true})
	}
	return landed, nil
}

// leave rewrites the pressed message, after which the answer is a follow-up. If that fails, the answer still goes out.
func (r *responder) leave(ctx context.Context, m chat.Message) {
	r.hasLeft = true
	if r.deferred {
		r.report(r.editOriginal(ctx, m))
		return
	}
	kind := discordgo.InteractionResponseUpdateMessage
	wire := r.client.edited(m)
	if r.kind == chat.Typed {
		kind = discordgo.InteractionResponseChannelMessageWithSource
		wire.Flags = flags(true)
	}
	err := first(ctx, r, kind, wire, nil, false)
	failed, _ := errors.AsType[*failure](err)
	r.deferred, r.mayHaveDeferred = err == nil, r.mayHaveDeferred ||
		failed != nil && !failed.turnedAway && !errors.Is(err, chat.ErrRejected)
	r.report(err)
}

func (r *responder) sendFirst(ctx context.Context, reply chat.Reply) (landed chat.Address, err error) {
	// Nobody hears of it if an inline answer is rejected, which one with names can be.
	m := reply.Message
	mayInline := reply.After == nil && reply.Later == nil && reply.Notice == "" && !m.HasNames
	r.needsID = reply.After != nil
	switch {
	case r.kind == chat.Typing:
		return landed, first(ctx, r, discordgo.InteractionApplicationCommandAutocompleteResult,
			suggestionsOf(reply.Choices), nil, true)
	case reply.Form != nil:
		return landed, first(ctx, r, discordgo.InteractionResponseModal, modalOf(reply.Form), nil, true)
	case reply.Unchanged:
		return landed, first[deferral](ctx, r, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil, true)
	case reply.Update:
		err = first(ctx, r, discordgo.InteractionResponseUpdateMessage, r.client.edited(m), m.Files, mayInline)
	default:
		err = first(ctx, r, discordgo.InteractionResponseChannelMessageWithSource, r.client.posted(m), m.Files, mayInline)
	}
	return r.original(), err
}

func (r *responder) sendLate(ctx context.Context, reply chat.Reply) (chat.Address, error) {
	switch m := reply.Message; {
	case reply.Unchanged:
		return chat.Address{}, nil
	case r.hasLeft, r.kind != chat.Typed && !reply.Update:
		return r.followUp(ctx, m)
	case r.kind == chat.Typed && m.Private && !r.deferredPrivate:
		// The first follow-up would take the place of the public "thinking", so that has to end first.
		if err := r.editOriginal(ctx, chat.Message{Text: "…"}); err != nil {
			return chat.Address{}, err
		}
		landed, err := r.followUp(ctx, m)
		if !errors.Is(err, chat.ErrRejected) { // after a rejection, something less will come this way
			_, removal := r.client.do(ctx, r.client.toWebhook(http.MethodDelete, r.original().Token))
			r.report(removal)
		}
		return landed, err
	default:
		err := r.editOriginal(ctx, m)
		if err == nil && len(m.Pings) > 0 { // an edit notifies nobody
			r.add(ctx, chat.Message{Text: chat.Mentions(m.Pings), Pings: m.Pings})
		}
		return r.original(), err
	}
}

func (r *responder) editOriginal(ctx context.Context, m chat.Message) error {
	_, err := r.client.send(ctx, r.client.toWebhook(http.MethodPatch, r.original().Token), r.client.edited(m), m.Files)
	return err
}

func (r *responder) followUp(ctx context.Context, m chat.Message) (chat.Address, error) {
	k := r.client.toWebhook(http.MethodPost, r.token)
	k.once = true
	response, err := r.client.send(ctx, k, r.client.posted(m), m.Files)
	if err != nil {
		return chat.Address{}, err
	}
	var created struct{ ID string }
	err = json.Unmarshal(response, &created)
	return r.address(created.ID, created.ID), err
}

// add sends a follow-up to an answer that has landed, and so counts as delivered whatever becomes of this.
func (r *responder) add(ctx context.Context, m chat.Message) {
	_, err := r.followUp(ctx, m)
	r.report(err)
}

func (r *responder) report(err error) {
	if err != nil {
		r.client.log.Warn("a part of an answer was not delivered", "error", err)
	}
}
