// Command baseline is a bare discordgo bot that answers every command with one
// fixed embed. The benchmarks measure Starshot against it. It runs only on loopback.
package main

import (
	"log"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/bwmarrin/discordgo"
)

type toLoopback struct {
	host string
	next http.RoundTripper
}

func (l toLoopback) RoundTrip(r *http.Request) (*http.Response, error) {
	r.URL.Scheme = "http"
	r.URL.Host = l.host
	r.URL.Path = strings.Replace(r.URL.Path, "/v9/", "/v10/", 1) // the fake knows only the version that Starshot speaks
	return l.next.RoundTrip(r)
}

func main() {
	origin, err := url.Parse(os.Getenv("DISCORD_API_URL"))
	if err != nil || origin.Hostname() != "127.0.0.1" {
		log.Fatal("DISCORD_API_URL must be on 127.0.0.1")
	}
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		log.Fatal(err)
	}
	// With the default of two idle connections it would spend its time dialling, and be an easy mark.
	session.Client.Transport = toLoopback{origin.Host, &http.Transport{MaxIdleConnsPerHost: 64}}
	session.Identify.Intents = discordgo.IntentsNone
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		err := s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource,
			Data: &discordgo.InteractionResponseData{
				Embeds: []*discordgo.MessageEmbed{{Title: "Total: 37", Description: "1S2D*3T"}},
			},
		})
		if err != nil {
			log.Print(err)
		}
	})
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	select {}
}
