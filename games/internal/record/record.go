// Package record wraps what a game stores in a versioned JSON envelope.
package record

import (
	"encoding/json"
	"errors"
	"fmt"
)

const version = 1

// ErrInvalid reports a record that breaks its game's rules.
var ErrInvalid = errors.New("the stored record breaks the rules of its game")

type envelope[T any] struct {
	Version int `json:"v"`
	Body    T   `json:"body"`
}

// Encode returns body's stored form.
func Encode[T any](body T) ([]byte, error) {
	return json.Marshal(envelope[T]{version, body})
}

// Decode reads what Encode wrote, and refuses other versions.
func Decode[T any](data []byte) (T, error) {
	var stored envelope[T]
	err := json.Unmarshal(data, &stored)
	if err == nil && stored.Version != version {
		err = fmt.Errorf("the stored record has version %d, not %d", stored.Version, version)
	}
	return stored.Body, err
}
