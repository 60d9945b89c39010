// Command tzgen prints what else the tz database calls each zone: its older names, its country, and its abbreviations.
// Its argument is a folder with zone.tab and tzdata.zi. The countries' names are the Unicode CLDR's.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

func main() {
	table := rowsOf("zone.tab")
	links := rowsOf("tzdata.zi")
	links = slices.DeleteFunc(links, func(link []string) bool { // one that has a row is no older name
		return slices.ContainsFunc(table, func(row []string) bool { return row[2] == link[len(link)-1] })
	})
	fmt.Println("# Made by go generate, from the IANA time zone database (public domain) and the Unicode CLDR.",
		"Do not edit.")
	nicknames := map[string][]string{"US": {"USA", "US", "America"}, "AE": {"UAE"}}
	for _, row := range table {
		zone := row[2]
		country := language.MustParseRegion(row[0])
		names := []string{zone, display.English.Regions().Name(country), display.Korean.Regions().Name(country)}
		names = append(names, nicknames[row[0]]...)
		fmt.Println(strings.Join(slices.Concat(names, abbreviations(zone), olderNames(links, zone)), ","))
	}
	universal := slices.Concat([]string{"UTC"}, olderNames(links, "Etc/UTC"), olderNames(links, "Etc/GMT"))
	fmt.Println(strings.Join(universal, ","))
}

func rowsOf(name string) (rows [][]string) {
	file, err := os.ReadFile(filepath.Join(os.Args[1], name))
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Fields(line))
		}
	}
	return rows
}

// abbreviations leaves out those that are only an offset, such as "+07".
func abbreviations(name string) (found []string) {
	zone, err := time.LoadLocation(name)
	if err != nil {
		log.Fatal(err)
	}
	for _, month := range []time.Month{time.January, time.July} {
		short, _ := time.Date(time.Now().Year(), month, 15, 12, 0, 0, 0, zone).Zone()
		if unicode.IsLetter(rune(short[0])) {
			found = append(found, short)
		}
	}
	return slices.Compact(found)
}

func olderNames(links [][]string, zone string) (names []string) {
	for _, row := range links {
		if len(row) == 3 && row[0] == "L" && row[1] == zone {
			names = append(names, row[2])
		}
	}
	return names
}
