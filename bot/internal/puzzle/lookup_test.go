package puzzle

import "testing"

func TestTheNearestNameIsWithinATypoInFourLetters(t *testing.T) {
	all := List{{Name: "abcdefgx"}, {Name: "abcdefyz"}, {Name: "abcdefgy"}}
	for typed, want := range map[string]string{"abcdefgh": "abcdefgx", "abcdewwz": "abcdefyz", "abcdwwwz": ""} {
		if near, _ := all.Nearest(english(t), typed); near.Name != want {
			t.Errorf("%s is taken for %q", typed, near.Name)
		}
	}
}
