package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// The errors that no retry mends.
var (
	ErrTokenRefused = errors.New(
		"the token was refused by Discord: reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN")
	errTokenRevoked = errors.New(
		"the token was revoked by Discord: reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN")
)

const longestBackoff = 15 * time.Second

// Application is the bot's entry in the Developer Portal.
type Application struct {
	ID           string              `json:"id"`
	Name         string              `json:"name"`
	PublicKey    string              `json:"verify_key"`
	PrivacyURL   string              `json:"privacy_policy_url"`
	IsPublic     bool                `json:"bot_public"`
	EndpointURL  string              `json:"interactions_endpoint_url"`
	InstallTypes map[int]installType `json:"integration_types_config"`
	// CustomLink, if set, is offered in place of the link that Discord provides.
	CustomLink string `json:"custom_install_url"`
}

type installType struct {
	// Provided is what the link that Discord provides asks for. It is nil if there is no such link.
	Provided *struct {
		Scopes      []string `json:"scopes"`
		Permissions int64    `json:"permissions,string"`
	} `json:"oauth2_install_params"`
}

// The install types.
const (
	serverInstall = 0
	userInstall   = 1
)

const neededPermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles

// AllowsServers reports whether the application can be added to a server.
func (a Application) AllowsServers() bool {
	_, allowed := a.InstallTypes[serverInstall]
	return allowed || len(a.InstallTypes) == 0
}

// AllowsAccounts reports whether the application can be added to an account, as group DMs need.
func (a Application) AllowsAccounts() bool {
	_, allowed := a.InstallTypes[userInstall]
	return allowed
}

// OffersPoorLink reports whether the Portal's own link adds the application to a server
// without the bot user, or without a permission that it needs.
func (a Application) OffersPoorLink() bool {
	link := a.InstallTypes[serverInstall].Provided
	return link != nil && a.CustomLink == "" &&
		(!slices.Contains(link.Scopes, "bot") || link.Permissions&neededPermissions != neededPermissions &&
			link.Permissions&discordgo.PermissionAdministrator == 0)
}

// ServerLink adds the bot to a server.
func (a Application) ServerLink() string {
	return fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%s"+
			"&scope=bot+applications.commands&permissions=%d&integration_type=%d",
		a.ID, neededPermissions, serverInstall)
}

// AccountLink adds the bot to an account.
func (a Application) AccountLink() string {
	return fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%s&scope=applications.commands&integration_type=%d",
		a.ID, userInstall)
}

// Identify asks Discord whose token this is. It must succeed before any other use of the client.
func (c *Client) Identify(ctx context.Context) (Application, error) {
	application, err := get[Application](ctx, c, "applications/@me")
	if hasStatus(err, http.StatusUnauthorized) {
		return application, ErrTokenRefused
	}
	c.application = application
	return application, err
}

func hasStatus(err error, status int) bool {
	f, ok := errors.AsType[*failure](err)
	return ok && f.status == status
}

// Persist repeats step for as long as Discord cannot be reached.
func (c *Client) Persist(ctx context.Context, step func() error) error {
	for wait := time.Second; ; wait = min(2*wait, longestBackoff) {
		err := step()
		f, ok := errors.AsType[*failure](err)
		if !ok || !f.temporary() {
			return err
		}
		c.log.Warn("waiting for Discord", "error", err, "retry_in", max(wait, f.retryAfter))
		if !sleep(ctx, max(wait, f.retryAfter)) {
			return ctx.Err()
		}
	}
}
