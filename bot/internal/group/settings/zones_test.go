package settings

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryListedZoneLoadsAndIsFoundByItsName(t *testing.T) {
	for _, p := range searchPlaces("", strings.Count(commonNames+databaseNames, "\n")) {
		if _, err := time.LoadLocation(p.zone); err != nil {
			t.Error(err)
		}
		if zones := zonesCalled(p.zone); !slices.Equal(zones, []string{p.zone}) {
			t.Errorf("%s finds %q", p.zone, zones)
		}
	}
}

func TestAZoneIsWhatPeopleType(t *testing.T) {
	now := time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)
	for typed, want := range map[string]string{
		"EST": "America/New_York America/", "pst": "America/Los_Angeles Asia/Manila", "EDT": "America/New_York.",
		"Spain": "Europe/Madrid Atlantic/Canary.", "스페인": "Europe/Madrid Atlantic/Canary.", "Norway": "Europe/Oslo.",
		"Asia/Saigon": "Asia/Ho_Chi_Minh.", "Europe/Kiev": "Europe/Kyiv.", "China": "Asia/Shanghai.",
		"UTC+9": "UTC+9.", "gmt +09:00": "UTC+9.", "+5:30": "UTC+5:30.", "UTC−3": "UTC-3.",
		"UTC+14": "UTC+14.", "UTC+14:30": ".", "UTC-12": "UTC-12.", "UTC-12:30": ".", "UTC+9:10": ".", "Local": ".",
	} {
		var names []string
		for _, zone := range new(zoneCache).distinct(zonesCalled(typed), now) {
			names = append(names, zone.String())
		}
		if got := strings.Join(names, " ") + "."; !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %s", typed, got)
		}
	}
	if zone, _ := new(zoneCache).load("UTC-3:30"); now.In(zone).Format("15:04") != "20:30" {
		t.Errorf("midnight in UTC is %s at UTC-3:30", now.In(zone))
	}
}
