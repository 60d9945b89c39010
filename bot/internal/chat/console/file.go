package console

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/textfile"
)

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// uploadOf stands for attaching a file of this machine.
func uploadOf(path string) []chat.Upload {
	upload := chat.Upload{Name: filepath.Base(path), MayBeText: true}
	if info, err := os.Stat(path); err == nil {
		upload.Size = int(info.Size())
	}
	upload.Read = func(context.Context) (string, error) {
		saved, err := os.ReadFile(path)
		if err != nil {
			return "", chat.Refuse("console.no_file")
		}
		text, err := io.ReadAll(textfile.Decode(bytes.NewReader(saved)))
		return string(text), err
	}
	return []chat.Upload{upload}
}
