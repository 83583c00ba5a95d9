// Package mail sends plain text through an SMTP server.
package mail

import (
	"context"
	"errors"
	"net"
	"net/url"
	"strconv"

	gomail "github.com/wneessen/go-mail"
)

// A Sender sends from one address through one server.
type Sender struct {
	client *gomail.Client
	from   string
}

// NewSender takes an address such as smtp://user:password@host:587. It does not connect yet.
func NewSender(server, from string) (*Sender, error) {
	// The parser's own error would repeat the password.
	address, err := url.Parse(server)
	if err != nil || address.Scheme != "smtp" && address.Scheme != "smtps" || address.Hostname() == "" {
		return nil, errors.New("the mail server must look like smtp://user:password@host:587 or smtps://host")
	}
	if gomail.NewMsg().From(from) != nil {
		return nil, errors.New("the sender must be an e-mail address")
	}
	client, err := gomail.NewClient(address.Hostname(), optionsFor(address)...)
	return &Sender{client: client, from: from}, err
}

// Send returns once the server has taken the message.
func (s *Sender) Send(ctx context.Context, to, subject, text string) error {
	message := gomail.NewMsg()
	if err := errors.Join(message.From(s.from), message.To(to)); err != nil {
		return err
	}
	message.Subject(subject)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(gomail.TypeTextPlain, text)
	// A failure to say goodbye must not have the message sent again.
	if err := s.client.DialAndSendWithContext(ctx, message); !message.IsDelivered() {
		return err
	}
	return nil
}

// optionsFor insists on TLS, except to a relay on this machine.
func optionsFor(address *url.URL) (options []gomail.Option) {
	port, login := gomail.DefaultPortTLS, gomail.SMTPAuthAutoDiscover
	if address.Scheme == "smtps" {
		port, options = gomail.DefaultPortSSL, append(options, gomail.WithSSL())
	} else if host := address.Hostname(); host == "localhost" || net.ParseIP(host).IsLoopback() {
		// Without TLS, discovery passes over PLAIN, which is all that most relays offer.
		login, options = gomail.SMTPAuthPlainNoEnc, append(options, gomail.WithTLSPolicy(gomail.NoTLS))
	}
	if given, err := strconv.Atoi(address.Port()); err == nil {
		port = given
	}
	if password, given := address.User.Password(); given {
		options = append(options, gomail.WithSMTPAuth(login), gomail.WithUsername(address.User.Username()), gomail.WithPassword(password))
	}
	return append(options, gomail.WithPort(port))
}
