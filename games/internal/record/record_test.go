package record

import "testing"

func TestOnlyVersionOneIsRead(t *testing.T) {
	const stored = `{"v":1,"body":7}`
	if data, err := Encode(7); string(data) != stored || err != nil {
		t.Errorf("wrote %s, %v", data, err)
	}
	if body, err := Decode[int]([]byte(stored)); body != 7 || err != nil {
		t.Errorf("read %d, %v", body, err)
	}
	for _, data := range []string{`{"v":0,"body":7}`, `{"v":2,"body":7}`, `{"body":7}`, `{"v":1,"body":"7"}`, `7`} {
		if _, err := Decode[int]([]byte(data)); err == nil {
			t.Errorf("%s is read", data)
		}
	}
}
