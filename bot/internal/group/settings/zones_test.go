package settings

import (
	"strings"
	"testing"
	"time"
)

func TestEveryListedZoneLoadsAndIsFoundByItsName(t *testing.T) {
	for _, p := range searchPlaces("", strings.Count(zoneList, "\n")) {
		if _, err := time.LoadLocation(p.zone); err != nil {
			t.Error(err)
		}
		if zone, _ := findZone(p.zone); zone != p.zone {
			t.Errorf("%s finds %q", p.zone, zone)
		}
	}
}
