package bot

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // DAILY_TIMEZONE must work without system zone files

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/ops"
	"github.com/starshot/starshot/bot/internal/store"
)

// chatDatabase keeps the local chat's made-up players apart from real people.
const chatDatabase = "starshot-chat.db"

var (
	tokenShape = regexp.MustCompile(`^[!-~]*$`)
	idShape    = regexp.MustCompile(`^\d{1,20}$`)
)

// Config is the bot's settings, as .env.example describes them. LoadConfig makes one.
type Config struct {
	token, server string
	apiURL        *url.URL
	publicKey     ed25519.PublicKey
	httpAddr      string
	metricsAddr   string
	database      string
	round         time.Duration
	rateLimit     int
	zone          *time.Location
	logLevel      slog.Level
	logJSON       bool
	runsSolutions bool
	language      locale.Language // of the local chat
}

// configReader reads values and gathers what is wrong with them.
// It never quotes one, since it may be a misplaced secret.
type configReader struct {
	lookup   func(string) string
	problems []error
}

func (s *configReader) text(name, otherwise string) string {
	value := strings.TrimSpace(s.lookup(name))
	// Some ways of setting the environment, such as Docker's --env-file, leave the quotes on.
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		value = strings.TrimSpace(value[1:last])
	}
	return cmp.Or(value, otherwise)
}

func (s *configReader) require(holds bool, name, want string) {
	if !holds {
		s.problems = append(s.problems, fmt.Errorf("%s must be %s", name, want))
	}
}

func (s *configReader) number(name string, otherwise, low, high int) int {
	value, err := strconv.Atoi(s.text(name, strconv.Itoa(otherwise)))
	s.require(err == nil && value >= low && value <= high, name, fmt.Sprintf("a whole number from %d to %d", low, high))
	return value
}

func (s *configReader) address(name string) string {
	address := s.text(name, "")
	_, _, err := net.SplitHostPort(address)
	s.require(address == "" || err == nil, name, "HOST:PORT, such as 127.0.0.1:8080 or :8080")
	return address
}

// LoadConfig reads the settings through lookup, which returns "" for one that is not set.
// The error names every bad one.
func LoadConfig(lookup func(name string) string) (Config, error) {
	s := &configReader{lookup: lookup}
	c := Config{
		httpAddr:    s.address("HTTP_ADDR"),
		metricsAddr: s.address("METRICS_ADDR"),
		database:    s.text("DATABASE_URL", "starshot.db"),
		round:       time.Duration(s.number("ROUND_SECONDS", 60, 1, 300)) * time.Second,
		rateLimit:   s.number("RATE_LIMIT", 120, 0, 1_000_000),
		language:    locale.Language(s.text("LC_ALL", s.text("LANG", ""))),
	}
	c.readDiscord(s)
	s.require(filepath.Base(c.database) != chatDatabase,
		"DATABASE_URL", "another file than the local chat's "+chatDatabase)
	var err error
	c.zone, err = time.LoadLocation(s.text("DAILY_TIMEZONE", "UTC"))
	s.require(err == nil, "DAILY_TIMEZONE", "a time zone's name, such as Asia/Seoul")
	s.require(c.logLevel.UnmarshalText([]byte(s.text("LOG_LEVEL", "info"))) == nil,
		"LOG_LEVEL", "debug, info, warn or error")
	c.runsSolutions, err = strconv.ParseBool(strings.ToLower(s.text("RUN_SOLUTIONS", "false")))
	s.require(err == nil, "RUN_SOLUTIONS", "true or false")
	format := strings.ToLower(s.text("LOG_FORMAT", "text"))
	c.logJSON = format == "json"
	s.require(c.logJSON || format == "text", "LOG_FORMAT", "text or json")
	return c, errors.Join(s.problems...)
}

func (c *Config) readDiscord(s *configReader) {
	c.token = s.text("DISCORD_TOKEN", "")
	if words := strings.Fields(c.token); len(words) == 2 && strings.EqualFold(words[0], "Bot") {
		c.token = words[1]
	}
	s.require(tokenShape.MatchString(c.token), "DISCORD_TOKEN", "the token alone, with no spaces or other text")
	c.server = s.text("DISCORD_GUILD_ID", "")
	s.require(c.server == "" || idShape.MatchString(c.server), "DISCORD_GUILD_ID", "a server's id, which is all digits")
	if origin := s.text("DISCORD_API_URL", ""); origin != "" {
		var err error
		c.apiURL, err = url.Parse(origin)
		s.require(err == nil && c.apiURL.Host != "" && (c.apiURL.Scheme == "http" || c.apiURL.Scheme == "https"),
			"DISCORD_API_URL", "an origin, such as http://127.0.0.1:8080")
	}
	if c.httpAddr != "" {
		var err error
		c.publicKey, err = hex.DecodeString(s.text("DISCORD_PUBLIC_KEY", ""))
		s.require(err == nil && len(c.publicKey) == ed25519.PublicKeySize, "DISCORD_PUBLIC_KEY",
			"the 64 hex digits under General Information in the Developer Portal, since HTTP_ADDR is set")
	}
}

// HasToken reports whether the bot can sign in to Discord.
func (c Config) HasToken() bool { return c.token != "" }

// String keeps the secrets out of anything that prints a Config.
func (Config) String() string { return "bot.Config" }

func (c Config) redactor() ops.Redactor {
	password := ""
	if location, err := url.Parse(c.database); err == nil && store.IsPostgres(c.database) {
		password, _ = location.User.Password()
	}
	return ops.NewRedactor(c.token, password)
}

func (c Config) logger(out io.Writer) *slog.Logger {
	return ops.NewLogger(out, c.logLevel, c.logJSON, c.redactor())
}

// databaseName names the database without its credentials.
func (c Config) databaseName() string {
	if store.IsPostgres(c.database) {
		return "PostgreSQL"
	}
	return c.database
}
