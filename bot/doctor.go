package bot

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/discord"
	"github.com/starshot/starshot/bot/internal/store"
)

// finding is the result of one check. It is a failure if it has a fix.
type finding struct{ fact, fix string }

// Doctor checks the settings, the application on Discord, the database and the sandbox, and
// leaves them as they are. It prints each failure with its fix, and then returns an error.
func Doctor(ctx context.Context, lookup func(name string) string, out io.Writer) error {
	config, err := LoadConfig(lookup)
	findings := []finding{{fact: "the settings are valid"}}
	if err != nil {
		findings = nil
		for problem := range strings.SplitSeq(err.Error(), "\n") {
			findings = append(findings,
				finding{problem, "correct it in .env or the environment, then run this again for the other checks"})
		}
	} else {
		findings = slices.Concat(findings, discordFindings(ctx, config),
			[]finding{databaseFinding(ctx, config)}, sandboxFindings(ctx, config))
	}
	failures := 0
	for _, found := range findings {
		line := "ok    " + found.fact
		if found.fix != "" {
			line, failures = "FAIL  "+found.fact+"\n      fix: "+found.fix, failures+1
		}
		if _, err := fmt.Fprintln(out, config.redactor().Redact(line)); err != nil {
			return err
		}
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d checks failed", failures, len(findings))
	}
	return nil
}

// connect returns a client that knows its application.
func (c Config) connect(ctx context.Context) (*discord.Client, discord.Application, error) {
	client, err := c.client(slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, discord.Application{}, err
	}
	application, err := client.Identify(ctx)
	return client, application, err
}

func discordFindings(ctx context.Context, config Config) []finding {
	const network = "check the network and DISCORD_API_URL, and try again"
	client, application, err := config.connect(ctx)
	switch {
	case errors.Is(err, errNoToken), errors.Is(err, discord.ErrTokenRefused):
		fact, fix, _ := strings.Cut(err.Error(), ": ")
		return []finding{{fact, fix}}
	case errors.Is(err, discord.ErrBanned):
		return []finding{
			{err.Error(),
				"wait for the ban to end; if it comes again, look for another program on this address whose calls Discord refuses"},
		}
	case err != nil:
		return []finding{{err.Error(), network}}
	}
	findings := append([]finding{{fact: fmt.Sprintf("the token belongs to %q", application.Name)}},
		portalFindings(application, config)...)
	doubled, err := client.Doubled(ctx)
	if err != nil {
		return append(findings, finding{"the commands cannot be listed: " + err.Error(), network})
	}
	if len(doubled) == 0 {
		findings = append(findings, finding{fact: "no command is registered twice"})
	}
	return append(findings, doubledFindings(doubled)...)
}

func doubledFindings(servers []string) (findings []finding) {
	for _, server := range servers {
		findings = append(findings, finding{"the server " + server + " shows every command twice",
			"run `bot unregister " + server + "` and leave DISCORD_GUILD_ID empty, or run `bot unregister global`"})
	}
	return findings
}

func portalFindings(application discord.Application, config Config) []finding {
	install := finding{fact: "it can be added to servers and to accounts"}
	if !application.AllowsAccounts() {
		install = finding{"it cannot be added to an account, so it will not work in group DMs",
			"tick User Install under Installation in the Developer Portal, and start the bot again"}
	} else if !application.AllowsServers() {
		install = finding{"it cannot be added to a server",
			"tick Guild Install under Installation in the Developer Portal, and start the bot again"}
	}
	link := finding{fact: "the Developer Portal offers no install link that leaves the bot out"}
	if application.OffersPoorLink() {
		link = finding{
			"the Portal's install link adds no bot that may post, so no reminders, morning posts or late edits",
			"under Installation in the Developer Portal, set Install Link to None, or give Guild Install the scope bot " +
				"with View Channels, Send Messages, Send Messages in Threads and Attach Files",
		}
	}
	delivery := finding{fact: "Discord delivers interactions the way this bot listens"}
	switch overHTTP := config.httpAddr != ""; {
	case !overHTTP && application.EndpointURL != "":
		delivery = finding{"a leftover Interactions Endpoint URL keeps every interaction from the gateway",
			"clear it under General Information in the Developer Portal, or set HTTP_ADDR"}
	case overHTTP && !strings.EqualFold(hex.EncodeToString(config.publicKey), application.PublicKey):
		delivery = finding{"DISCORD_PUBLIC_KEY is not this application's",
			"copy Public Key from General Information in the Developer Portal"}
	case overHTTP && application.EndpointURL == "":
		delivery = finding{"HTTP_ADDR is set, but Discord has no Interactions Endpoint URL",
			"with the bot running, enter https://YOUR-HOST/interactions under General Information in the Developer Portal"}
	}
	privacy := finding{fact: "it links to a privacy policy"}
	if link, err := url.Parse(application.PrivacyURL); err != nil || link.Host == "" {
		privacy = finding{
			"it links to no privacy policy, which Discord's terms ask for",
			"publish docs/privacy.md, and enter its address as Privacy Policy URL " +
				"under General Information in the Developer Portal",
		}
	}
	audience := finding{fact: "Public Bot is off, so only you can add it to a server"}
	if application.IsPublic {
		audience.fact = "Public Bot is on, so anybody with its link can add it to a server"
	}
	return []finding{install, link, delivery, privacy, audience}
}

func databaseFinding(ctx context.Context, config Config) finding {
	const fix = "see to that, or point DATABASE_URL at another database"
	db, err := store.New(config.database)
	if err != nil {
		return finding{err.Error(), "correct DATABASE_URL"}
	}
	defer db.Close()
	version, err := db.Inspect(ctx)
	if err == nil && db.Path() != "" {
		err = checkWritable(filepath.Dir(db.Path()))
	}
	if err == nil && (version > 0 || db.Path() == "") {
		err = db.ProveWriteAsItIs(ctx)
	}
	switch {
	case errors.Is(err, store.ErrUnavailable):
		return finding{config.databaseName() + ": " + err.Error(), "start the database, or correct DATABASE_URL"}
	case err != nil:
		return finding{config.databaseName() + ": " + err.Error(), fix}
	case version == 0:
		return finding{fact: config.databaseName() + " will be set up at the first start"}
	}
	return finding{fact: fmt.Sprintf("%s opens and takes a write, in format %d", config.databaseName(), version)}
}

func checkWritable(folder string) error {
	probe, err := os.CreateTemp(folder, ".starshot-")
	if err != nil {
		return fmt.Errorf("its folder must exist and be writable (%w)", err)
	}
	_, err = probe.Write(make([]byte, 64<<10)) // an empty file fits on a full disk
	return errors.Join(err, probe.Sync(), probe.Close(), os.Remove(probe.Name()))
}

// Unregister removes the bot's commands from one server, or the global ones if scope is "global".
func Unregister(ctx context.Context, config Config, scope string) error {
	if scope == "global" {
		scope = ""
	} else if !idShape.MatchString(scope) {
		return errors.New(`name a server's id, or "global"`)
	}
	client, _, err := config.connect(ctx)
	if err != nil {
		return err
	}
	return client.Register(ctx, scope, nil, nil)
}
