package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/starshot/starshot/bot"
)

func TestSubcommands(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"DISCORD_TOKEN", "DATABASE_URL", "LANG", "LC_ALL"} {
		t.Setenv(name, "")
	}
	for _, c := range []struct{ args, input, want, failure string }{
		{"--help", "", "Answer one input a line", ""}, {"-help", "", "Find an input on which", ""},
		{"help check", "", "--timeout", ""}, {"-version", "", "starshot ", ""},
		{"version", "", "starshot ", ""}, {"chat -h", "", "bot chat ['LINE']", ""},
		{"chat /dart 1T2D3D# -4 picture:false", "", "✅", ""},
		{"chekc dart", "", "", "did you mean check"}, {"completion bash", "", "__start_bot", ""}, {"__complete check a",
			"", "archery", ""}, {"solve --help", "", "dart, archery, cards", ""}, {"--version", "", "starshot ", ""},
		{"", "/dart 1S2D*3T picture:false", "in .env.\nTotal: 37", ""},
		{"", "", "No DISCORD_TOKEN", "no terminal and no input"},
		{"serve", "", "", "DISCORD_TOKEN is not set"}, {"chat /dart 1S2D*3T picture:false", "", "Total: 37", ""},
		{"solve cards", "2 [1,6,2,5,3,4]", "3\n", ""},
		{"solve dart", "1S", "error: ", "line 1"}, {"solve chess", "", "", "give one of"},
		{"cases dart 1", "", "1D10D1D\n", ""}, {"cases dart many", "", "", "whole number"}, {"frobnicate", "", "", "--help"},
		{"backup copy.db", "", "", "no Starshot database"}, {"doctor", "", "fix: ", "1 of 4 checks failed"},
		{"cases dart 0", "", "", ""}, {"list", "", "crane\t64061\tLevel 1\tStacks and queues", ""},
		{"cases dart -- -1", "", "", "whole number"},
		{"check dart a.py --timeout 0", "", "", "--help"}, {"check dart --", "", "", "give a puzzle"},
		{"chat /play dart", "", "[1] Join", ""}, {"copy-db starshot-chat.db other.db", "", "Copied 3 rows", ""},
	} {
		var out bytes.Buffer
		err := run(t.Context(), strings.Fields(c.args), bot.Streams{In: strings.NewReader(c.input), Out: &out, Err: &out})
		if !strings.Contains(out.String(), c.want) || (err == nil) != (c.failure == "") ||
			!strings.Contains(fmt.Sprint(err), c.failure) {
			t.Errorf("bot %s: got %q, %v", c.args, out.String(), err)
		}
	}
}

func asUTF16(text string, bigEndian bool) (encoded string) {
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			pair[0], pair[1] = pair[1], pair[0]
		}
		encoded += string(pair)
	}
	return encoded
}

func TestDotenvAsPeopleSaveIt(t *testing.T) {
	for _, text := range []string{
		"A=p$W.d", "\ufeffA=p$W.d\r\n", "# 주석\rB=\rA=p$W.d\r",
		` A = "p$W.d" # note`, "A='p$W.d'", "A=“p$W.d”", "export A=p$W.d",
		"set A=p$W.d", `$env:A = "p$W.d"`, "a: p$W.d", "B= # note\nA=p$W.d", "A=p$W.d\nA=", "A=old\nA=p$W.d\u00a0",
		asUTF16("\ufeffA=p$W.d\r\n", false), asUTF16("\ufeffA=p$W.d", true),
	} {
		if got, err := parseDotenv(strings.NewReader(text)); err != nil || got["A"] != "p$W.d" || len(got) != 1 {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestDotenvErrorsNameTheLineAndQuoteNothing(t *testing.T) {
	for _, line := range []string{"hunter2", `A="hunter2`, `A="x" hunter2`, "DISCORD TOKEN=hunter2"} {
		if _, err := parseDotenv(strings.NewReader("B=1\n" + line)); err == nil ||
			!strings.HasPrefix(err.Error(), "line 2 ") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

func TestTheEnvironmentWins(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("STARSHOT_A", "environment")
	if err := os.WriteFile(".env", []byte("STARSHOT_A=file\nSTARSHOT_B=file"), 0o600); err != nil {
		t.Fatal(err)
	}
	if lookup, err := readSettings(); err != nil || lookup("STARSHOT_A") != "environment" ||
		lookup("STARSHOT_B") != "file" {
		t.Error("the file wins, or was not read:", err)
	}
}

func TestTheExampleHasEverySetting(t *testing.T) {
	example, _ := os.ReadFile("../../.env.example")
	if saved, err := parseDotenv(bytes.NewReader(example)); err != nil || len(saved) > 0 {
		t.Errorf("the example sets %q: %v", saved, err)
	}
	_, _ = bot.LoadConfig(func(name string) string {
		if name != "LANG" && name != "LC_ALL" && !bytes.Contains(example, []byte("\n"+name+"=")) {
			t.Errorf("the example lacks %s", name)
		}
		return map[string]string{"HTTP_ADDR": ":1"}[name]
	})
}

func FuzzDotenv(f *testing.F) {
	for _, seed := range []string{"A=b\r\n# c\nexport D='e f'", `A="b\"" # c`, asUTF16("\ufeffA=$b", false)} {
		f.Add([]byte(seed))
	}
	message, name := regexp.MustCompile(
		`^(line \d+ is not NAME=value, or its quotes do not close at the value's end|it is over 1 MiB.*)$`),
		regexp.MustCompile(`^[A-Z_][A-Z\d_.]*$`)
	f.Fuzz(func(t *testing.T, file []byte) {
		saved, err := parseDotenv(bytes.NewReader(file))
		if err != nil && !message.MatchString(err.Error()) {
			t.Errorf("the error %q may quote the file", err)
		}
		for key := range saved {
			if !name.MatchString(key) {
				t.Errorf("made the setting %q", key)
			}
		}
	})
}

func TestNoErrorQuotesAnArgument(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DISCORD_TOKEN", "")
	for args, status := range map[string]int{
		"@": 2, "--@": 2, "-x@": 2, "serve @": 2, "serve --token=@": 2, "help @": 0,
		"completion bash @": 2, "solve @": 1, "solve dart @": 1, "cases dart @": 2,
		"check @ a.py": 2, "check dart @": 2, "check dart @.py": 2,
		"check dart -- @": 2, "check dart -- ./@": 2, "check dart a.py --timeout @": 2,
		"backup @/@": 1, "copy-db @ @": 1, "copy-db postgres://u:@@[ x": 1, "unregister @": 1,
	} {
		var out bytes.Buffer
		err := run(t.Context(), strings.Fields(strings.Replace(args, "@", "hunter2", 1)),
			bot.Streams{In: strings.NewReader(""), Out: &out, Err: &out})
		exit, _ := errors.AsType[*exitError](err)
		if strings.Contains(out.String()+fmt.Sprint(err), "hunter2") || cmp.Or(exit, &exitError{}).status != status {
			t.Errorf("bot %s: got %q, %+v", args, out.String(), exit)
		}
	}
}

func TestDotenvValuesMeanWhatWasTyped(t *testing.T) {
	for _, value := range []string{`C:\new\table.db`, `\\server\$share\`, `a${B}c`, `it's`} {
		for _, quotes := range []string{`%s`, `"%s"`, `"%s" # note`, `'%s'`} {
			if quotes[0] == '\'' && strings.Contains(value, "'") {
				continue
			}
			if got, err := parseDotenv(strings.NewReader("A=" + fmt.Sprintf(quotes, value))); err != nil || got["A"] != value {
				t.Errorf("%s: got %q, %v", fmt.Sprintf(quotes, value), got["A"], err)
			}
		}
	}
}

func TestLibrariesGetTheirSettingsFromTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"PGPASSWORD", "HTTPS_PROXY", "https_proxy", "DISCORD_TOKEN"} {
		t.Setenv(name, "")
	}
	t.Setenv("PGUSER", "environment")
	if err := os.WriteFile(".env",
		[]byte("PGPASSWORD=a\nHTTPS_PROXY=b\nPGUSER=file\nDISCORD_TOKEN=c"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := readSettings(); err != nil ||
		os.ExpandEnv("$PGPASSWORD $HTTPS_PROXY $PGUSER $DISCORD_TOKEN") != "a b environment " {
		t.Errorf("got %q, %v", os.ExpandEnv("$PGPASSWORD $HTTPS_PROXY $PGUSER $DISCORD_TOKEN"), err)
	}
}

func TestADotenvOfOneMebibyteIsTheLargest(t *testing.T) {
	for size, isRefused := range map[int]bool{maxDotenv: false, maxDotenv + 1: true} {
		if _, err := parseDotenv(strings.NewReader(strings.Repeat("#", size))); (err != nil) != isRefused {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}
