package check

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
)

// MostCode is the size of the largest solution that is run, in bytes.
const MostCode = 64 << 10

// codeFile starts the name of the file by which a solution rides on a private message.
const codeFile = "solution"

// code is a solution as somebody handed it in. It is never stored or logged.
type code struct {
	text string
	// mark is its file's extension or its fence's tag, in lower case and without a dot.
	mark string
}

var fence = regexp.MustCompile("(?s)```(?:([\\w+#]*)[ \\t]*\\r?\\n)?(.*?)```")

// codeIn takes the solution from some files, or else from a text. Its error is a refusal.
func codeIn(ctx context.Context, text string, files []chat.Upload) (code, error) {
	found := code{text: text}
	if file, isFound := likeliestFile(files); isFound {
		if file.Size > MostCode {
			return code{}, errTooLarge
		}
		content, err := file.Read(ctx)
		if err != nil {
			return code{}, err
		}
		found = code{content, markOf(file.Name)}
	}
	if markedLanguage(found.mark) == "" {
		found = found.unfenced()
	}
	switch {
	case len(found.text) > MostCode:
		return code{}, errTooLarge
	case strings.ContainsRune(found.text, 0), strings.TrimSpace(found.text) == "" && files != nil:
		return code{}, chat.Refuse("check.code.not_text")
	case strings.TrimSpace(found.text) == "":
		return code{}, chat.Refuse("check.code.none")
	}
	return found, nil
}

var errTooLarge = chat.Refuse("check.code.too_large", "most", MostCode>>10)

func markOf(fileName string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(fileName), "."))
}

// likeliestFile is the first with a language's extension, or else the first that may be text.
func likeliestFile(files []chat.Upload) (chat.Upload, bool) {
	at := slices.IndexFunc(files, func(file chat.Upload) bool { return markedLanguage(markOf(file.Name)) != "" })
	if at < 0 {
		at = slices.IndexFunc(files, func(file chat.Upload) bool { return file.MayBeText })
	}
	if at < 0 {
		return chat.Upload{}, false
	}
	return files[at], true
}

// unfenced returns the first code block that names a solution, or else the code as it is.
func (c code) unfenced() code {
	for _, block := range fence.FindAllStringSubmatch(c.text, -1) {
		if strings.Contains(block[2], "solution") {
			return code{block[2], strings.ToLower(block[1])}
		}
	}
	return c
}

func markedLanguage(mark string) runner.Language {
	switch language, isExtension := runner.LanguageOf("." + mark); {
	case isExtension:
		return language
	case slices.Contains(runner.Languages(), runner.Language(mark)):
		return runner.Language(mark)
	case mark == "python3":
		return runner.Python
	case mark == "c++":
		return runner.Cpp
	case slices.Contains(strings.Fields("c cs csharp go kt kotlin rb ruby rs rust scala swift"), mark):
		return otherLanguage
	}
	return ""
}

// declarations match the line on which each language declares a solution.
var declarations = map[runner.Language]*regexp.Regexp{
	runner.Python:     regexp.MustCompile(`(?m)^\s*def\s+solution\s*\(`),
	runner.JavaScript: regexp.MustCompile(`\bfunction\s+solution\s*\(|\b(?:const|let|var)\s+solution\s*=`),
	runner.Java:       regexp.MustCompile(`\b(?:public|static)\s[\w\s\[\]<>]+\ssolution\s*\(`),
	runner.Cpp:        regexp.MustCompile(`(?m)^(?:std::)?(?:int|long|bool|string|vector)\b[\w <>:]*\ssolution\s*\(`),
	otherLanguage:     regexp.MustCompile(`\bfunc?\s+solution\s*\(|(?m)^(?:using System\b|end\s*$)`),
}

// language goes by the mark, and else by how the solution is declared. It is "" where that leaves a doubt.
func (c code) language() runner.Language {
	if marked := markedLanguage(c.mark); marked != "" {
		return marked
	}
	declared := slices.DeleteFunc(languages(),
		func(l runner.Language) bool { return !declarations[l].MatchString(c.text) })
	if len(declared) != 1 {
		return ""
	}
	return declared[0]
}

// file is how the code rides on a message. Its name keeps what is known of its language.
func (c code) file(v *locale.Voice, language runner.Language) chat.File {
	name := codeFile + cmp.Or(language.Extension(), ".txt")
	return chat.File{Name: name, Alt: v.Say("check.code.file_alt"), Data: []byte(c.text)}
}

// ridingFiles lists the file in which a pressed message holds a solution, if it has one.
func ridingFiles(r *chat.Request) []chat.Upload {
	at := slices.IndexFunc(r.SourceFiles,
		func(file chat.Upload) bool { return strings.HasPrefix(file.Name, codeFile+".") })
	if at < 0 {
		return nil
	}
	return r.SourceFiles[at : at+1]
}

// riding reads the solution on a pressed message.
func riding(ctx context.Context, r *chat.Request) (code, error) {
	if ridingFiles(r) == nil {
		return code{}, chat.Refuse("check.code.gone")
	}
	return codeIn(ctx, "", ridingFiles(r))
}
