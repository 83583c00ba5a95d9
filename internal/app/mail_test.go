package app_test

import (
	"errors"
	"io"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestUnreadItemsAreMailedOnceToThoseWhoStillSeeAndWantThem(t *testing.T) {
	w, post := withMail(t)
	people := map[string]Client{}
	for _, handle := range []string{"read", "left", "declined", "sam"} {
		people[handle] = w.Person(handle, "member", "ORB")
	}
	ref := w.Card(Fields{"title": "Secret", "description": "Secret, @read @left @declined @sam"})
	people["read"].Post("inbox/read", Fields{"up_to": people["read"].Get("inbox").Text("items.0.id")})
	w.Owner.Delete("projects/ORB/members/" + people["left"].ID)
	people["declined"].Put("inbox/copies", Fields{"by_email": false})
	require.Equal(t, "false", people["declined"].Get("inbox/copies").Text("by_email"))

	post.refusals.Store(1)
	mailed := func(count int) func() bool {
		return func() bool { w.Advance(time.Minute); return len(post.all()) >= count }
	}
	Until(t, "the refused e-mail is sent again", mailed(1))
	first := post.all()[0]
	require.Equal(t, "<sam@example.com> 1 unread in Acme", first.heading)
	require.Contains(t, first.text, "You were mentioned:\r\n"+w.URL+"/w/acme/cards/"+ref)
	require.NotContains(t, first.text, "Secret")

	next := w.Card(Fields{"assignee_id": people["sam"].ID})
	Until(t, "the next e-mail is sent", mailed(2))
	require.Len(t, post.all(), 2)
	require.Contains(t, post.all()[1].text, next)
	require.NotContains(t, post.all()[1].text, ref)
}

func TestAResetLinkIsMailedOnlyToAnAccountAndNotTwiceInARow(t *testing.T) {
	w, post := withMail(t)
	w.Person("sam", "member")
	for _, email := range []string{"nobody@example.com", "a\x00\r\nb", "Sam@Example.com", "sam@example.com", "olive@example.com"} {
		w.Stranger().Post("/api/v1/password-resets/requests", Fields{"email": email})
	}
	Until(t, "both links are sent", func() bool { return len(post.all()) >= 2 })
	require.Contains(t, post.all()[0].heading, "sam@")
	require.Contains(t, post.all()[1].heading, "olive@")
	token := regexp.MustCompile(`/reset-password#token=(\S+)`).FindStringSubmatch(post.all()[0].text)[1]
	w.Stranger().Post("/api/v1/password-resets", Fields{"token": token, "password": "a whole new password"})
	w.Stranger().Post("/api/v1/sessions", Fields{"email": "sam@example.com", "password": "a whole new password"})

	New(t).Stranger().Refused(409, "sends no e-mail", "POST /api/v1/password-resets/requests", Fields{"email": "sam@example.com"})
}

func TestAResetLinkThatWasNotSentCanBeAskedForAgainAtOnce(t *testing.T) {
	w, post := withMail(t)
	w.Person("sam", "member")
	post.refusals.Store(1)
	for _, email := range []string{"sam@example.com", "sam@example.com", "olive@example.com"} {
		w.Stranger().Post("/api/v1/password-resets/requests", Fields{"email": email})
	}
	Until(t, "a link is sent", func() bool { return len(post.all()) > 0 })
	require.Contains(t, post.all()[0].heading, "sam@")
}

func TestAWrongMailSettingIsRefusedWithoutRepeatingItsPassword(t *testing.T) {
	for _, server := range []string{"smtp://me:heron@host:port", "http://me:heron@host", "smtp://me:heron@127.0.0.1"} {
		config := NewConfig(t)
		config.SMTPURL = server
		_, err := app.Open(t.Context(), config)
		require.ErrorContains(t, err, "DESKMATE_SMTP_URL")
		require.NotContains(t, err.Error(), "heron")
	}
}

// A postOffice is a mail server on loopback.
type postOffice struct {
	refusals atomic.Int32
	mu       sync.Mutex
	letters  []letter
}

type letter struct{ heading, text string }

func withMail(t *testing.T) (*Workspace, *postOffice) {
	post := new(postOffice)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return post, nil }))
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return New(t, func(config *app.Config) {
		config.SMTPURL, config.MailFrom = "smtp://"+listener.Addr().String(), "Deskmate <deskmate@example.com>"
	}), post
}

func (p *postOffice) all() []letter {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.letters)
}

func (p *postOffice) Data(data io.Reader) error {
	if p.refusals.Add(-1) >= 0 {
		return errors.New("not now")
	}
	message, err := mail.ReadMessage(data)
	if err != nil {
		return err
	}
	text, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	p.mu.Lock()
	defer p.mu.Unlock()
	p.letters = append(p.letters, letter{message.Header.Get("To") + " " + message.Header.Get("Subject"), string(text)})
	return err
}

func (*postOffice) Mail(string, *smtp.MailOptions) error { return nil }
func (*postOffice) Rcpt(string, *smtp.RcptOptions) error { return nil }
func (*postOffice) Reset()                               {}
func (*postOffice) Logout() error                        { return nil }
