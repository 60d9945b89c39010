package signature

import (
	"encoding/hex"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Java names a type as the judge's Java does.
func (t Type) Java() string {
	return [...]string{Int: "int", Long: "long", Text: "String", Bool: "boolean"}[t.Base] + strings.Repeat("[]", t.Depth)
}

// Cpp names a type as the judge's C++ does.
func (t Type) Cpp() string {
	if t.Depth > 0 {
		return "std::vector<" + t.Entry().Cpp() + ">"
	}
	return [...]string{Int: "int", Long: "long long", Text: "std::string", Bool: "bool"}[t.Base]
}

// InJava writes a value in ASCII, since a compiler's encoding varies.
func (t Type) InJava(v Value) string {
	switch {
	case t.Depth > 0:
		return "new " + t.Java() + "{" + eachEntry(v, t.Entry().InJava) + "}"
	case t.Base == Long:
		return string(v) + "L"
	}
	var ascii strings.Builder
	for _, unit := range utf16.Encode([]rune(string(v))) {
		if unit < utf8.RuneSelf {
			ascii.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return ascii.String()
}

// InCpp names the type of every list, since a bare {"a", "b"} can be taken for the two ends of one string.
func (t Type) InCpp(v Value) string {
	switch {
	case t.Depth > 0:
		return t.Cpp() + "{" + eachEntry(v, t.Entry().InCpp) + "}"
	case t.Base == Long:
		return string(v) + "LL"
	}
	return string(v)
}

// InPython writes a value as a literal.
func (Type) InPython(v Value) string {
	return string(v.outsideTexts(strings.NewReplacer(",", ", ", "true", "True", "false", "False")))
}

// InWords writes a value for a language without JSON. Each bracket and number is a word, and a string is x and its hex.
func (Type) InWords(v Value) string {
	inHex := func(written string) string {
		text, _ := Value(written).Text()
		return "x" + hex.EncodeToString([]byte(text))
	}
	return v.rewritten(inHex, strings.NewReplacer("[", "[ ", "]", " ]", ",", " ").Replace)
}

func eachEntry(list Value, write func(Value) string) string {
	var written []string
	for _, entry := range list.Entries() {
		written = append(written, write(entry))
	}
	return strings.Join(written, ", ")
}
