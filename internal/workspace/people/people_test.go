package people_test

import (
	"bytes"
	"image"
	"image/png"
	"maps"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestSetupNeedsItsTokenAndWorksOnce(t *testing.T) {
	server := Start(t, NewConfig(t))
	stranger := Client{T: t, URL: server.URL}
	setup := func(changes Fields) Fields {
		body := Fields{"token": SetupToken, "workspace": Fields{"name": "Acme", "slug": Slug}, "name": "O", "handle": "o", "email": "o@example.com", "password": Password}
		maps.Copy(body, changes)
		return body
	}
	stranger.Refused(403, "setup token is wrong", "POST /api/v1/setup", setup(Fields{"token": ""}))
	stranger.Refused(422, "10 to 1000", "POST /api/v1/setup", setup(Fields{"password": "short"}))
	stranger.Refused(422, "not an e-mail", "POST /api/v1/setup", setup(Fields{"email": "O <o@example.com>"}))
	stranger.Refused(422, "A handle is", "POST /api/v1/setup", setup(Fields{"handle": "o o"}))
	require.True(t, stranger.Get("/api/v1/instance").Get("needs_setup").Bool(), "a refused setup leaves nothing")

	var racers sync.WaitGroup
	var winners atomic.Int32
	for range 4 {
		racers.Go(func() {
			if stranger.Do("POST", "/api/v1/setup", setup(nil)).Status == 201 {
				winners.Add(1)
			}
		})
	}
	racers.Wait()
	require.EqualValues(t, 1, winners.Load())
	link, err := server.SetupLink(t.Context())
	require.NoError(t, err)
	require.Empty(t, link)
}

func TestASessionLastsUntilSignOutOrThirtyDays(t *testing.T) {
	w := New(t)
	again := w.Stranger()
	again.Token = again.Post("/api/v1/sessions", Fields{"email": " Olive@Example.com", "password": Password}).Text("token")
	require.Equal(t, []string{"olive", "owner", "true"}, again.Get("me").Texts("[handle,role,instance_admin]"))
	live := again.Listen()
	again.Delete("/api/v1/sessions/current")
	again.Refused(401, "Sign in", "GET me", nil)
	Await(t, "the stream to close", live.Closed)

	script := w.Stranger()
	made := w.Owner.Post("/api/v1/account/tokens", Fields{"name": "Script"})
	script.Token = made.Text("token")
	require.NotContains(t, w.Owner.Get("/api/v1/account/tokens").Body, script.Token)
	w.Person("sam", "member").Refused(404, "token", "DELETE /api/v1/account/tokens/"+made.Text("id"), nil)
	w.Advance(31 * 24 * time.Hour)
	w.Owner.Refused(401, "Sign in", "GET me", nil)
	script.Delete("/api/v1/account/tokens/" + made.Text("id"))
	script.Refused(401, "Sign in", "GET me", nil)
}

func TestGuessingPasswordsIsSlowedAndTellsNothing(t *testing.T) {
	w := New(t)
	for _, email := range []string{"olive@example.com", "nobody@example.com"} {
		for range 10 {
			w.Stranger().Refused(401, "address or the password is wrong", "POST /api/v1/sessions", Fields{"email": email, "password": "a wrong guess"})
		}
		w.Stranger().Refused(429, "Too many", "POST /api/v1/sessions", Fields{"email": email, "password": Password})
	}
	w.Advance(time.Minute)
	for range 3 { // Right passwords use up nothing.
		w.Stranger().Post("/api/v1/sessions", Fields{"email": "olive@example.com", "password": Password})
	}
}

func TestChangingThePasswordEndsOtherSessions(t *testing.T) {
	w := New(t)
	other := w.Stranger()
	other.Token = other.Post("/api/v1/sessions", Fields{"email": "olive@example.com", "password": Password}).Text("token")
	w.Owner.Refused(422, "current password is wrong", "PUT /api/v1/account/password", Fields{"current_password": "no", "new_password": "a new password"})
	w.Owner.Put("/api/v1/account/password", Fields{"current_password": Password, "new_password": "caf\u00e9 au lait"})
	other.Refused(401, "Sign in", "GET me", nil)
	w.Owner.Get("me")
	other.Post("/api/v1/sessions", Fields{"email": "olive@example.com", "password": "cafe\u0301 au lait"})
}

func TestAnInvitationWorksOnceAndNotForEver(t *testing.T) {
	w := New(t)
	invite := func(by Client, email, role string) Response {
		return by.Post("invites", Fields{"email": email, "role": role})
	}
	acceptance := func(invite Response, handle string) Fields {
		return Fields{"token": invite.Text("token"), "name": "New", "handle": handle, "password": Password}
	}
	const accept = "POST /api/v1/invites/accept"
	replaced, current := invite(w.Owner, "sam@example.com", "manager"), invite(w.Owner, "Sam@example.com", "reader")
	require.Equal(t, w.URL+"/invite#token="+current.Text("token"), current.Text("url"))
	require.Equal(t, []string{"reader"}, w.Owner.Get("invites").Texts("items.#.role"))
	require.Equal(t, "Acme", w.Stranger().Post("/api/v1/invites/preview", Fields{"token": current.Text("token")}).Text("workspace_name"))
	w.Stranger().Refused(404, "invitation", accept, acceptance(replaced, "sam"))
	w.Stranger().Refused(409, "@olive is taken", accept, acceptance(current, "OLIVE"))
	w.Stranger().Post("/api/v1/invites/accept", acceptance(current, "sam"))
	w.Stranger().Refused(404, "invitation", accept, acceptance(current, "sam2"))
	w.Owner.Refused(409, "already a member", "POST invites", Fields{"email": "sam@example.com", "role": "owner"})

	adam := w.Person("adam", "administrator")
	backDoor, withdrawn, old := invite(adam, "me@example.com", "administrator"), invite(w.Owner, "a@example.com", "member"), invite(w.Owner, "b@example.com", "member")
	w.Owner.Patch("members/"+adam.ID, Fields{"role": "member"})
	w.Stranger().Refused(404, "invitation", accept, acceptance(backDoor, "me"))
	w.Owner.Delete("invites/" + withdrawn.Text("id"))
	w.Stranger().Refused(404, "invitation", accept, acceptance(withdrawn, "a"))
	w.Advance(8 * 24 * time.Hour)
	w.Stranger().Refused(404, "invitation", accept, acceptance(old, "b"))
}

func TestNobodyRisesAboveTheirOwnRole(t *testing.T) {
	w := New(t)
	adam, mia := w.Person("adam", "administrator"), w.Person("mia", "manager")
	mia.Patch("members/"+mia.ID, Fields{"title": "Lead", "time_zone": "Europe/Paris"})
	mia.Refused(403, "manage people", "PATCH members/"+mia.ID, Fields{"role": "administrator"})
	mia.Refused(403, "manage people", "PATCH members/"+adam.ID, Fields{"name": "Renamed"})
	mia.Refused(403, "manage people", "POST invites", Fields{"email": "x@example.com", "role": "reader"})
	mia.Refused(403, "manage agents", "POST agents", Fields{"name": "Ada", "handle": "ada"})
	adam.Refused(403, "Only an Owner", "PATCH members/"+adam.ID, Fields{"role": "owner"})
	adam.Refused(403, "Only an Owner", "PATCH members/"+w.Owner.ID, Fields{"role": "reader"})
	adam.Refused(403, "Only an Owner", "POST invites", Fields{"email": "x@example.com", "role": "owner"})
	w.Owner.Refused(409, "needs an Owner", "PATCH members/"+w.Owner.ID, Fields{"role": "member"})
	w.Owner.Refused(422, "role must be one of manager", "PATCH members/"+w.Agent("ada", nil), Fields{"role": "administrator"})
}

func TestAddressesAndTheTeamAreShownOnlyToThoseWhoNeedThem(t *testing.T) {
	w := New(t)
	w.Agent("ada", nil)
	gus, sam := w.Person("gus", "guest"), w.Person("sam", "member")
	samSees := sam.Listen()
	w.Owner.Patch("members/"+gus.ID, Fields{"title": "Client"})
	require.NotContains(t, samSees.Wait("member.updated", "Client").Raw, "gus@")
	require.Equal(t, []string{"", "", "", "sam@example.com"}, sam.Get("members").Texts("items.#.email"))
	require.Equal(t, []string{"gus"}, gus.Get("members").Texts("items.#.handle"))
	require.Empty(t, gus.Get("agents").Texts("items"))
}

func TestAPhotoIsAnImageThatCannotRun(t *testing.T) {
	w := New(t)
	sam, path := w.Person("sam", "member"), "members/"+w.Owner.ID+"/photo"
	var photo bytes.Buffer
	require.NoError(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 2, 2))))
	w.Owner.Refused(422, "PNG, JPEG or WebP", "PUT "+path, []byte("<svg onload='alert(1)'/>"))
	w.Owner.Refused(413, "512 kB", "PUT "+path, make([]byte, 600<<10))
	sam.Refused(403, "manage people", "PUT "+path, photo.Bytes())
	require.NotZero(t, w.Owner.Put(path, photo.Bytes()).Get("photo_version").Int())
	shown := sam.Get(path)
	require.Equal(t, photo.String(), shown.Body)
	require.Equal(t, "image/png", shown.Header.Get("Content-Type"))
	require.Zero(t, w.Owner.Delete(path).Get("photo_version").Int())
	sam.Refused(404, "photo", "GET "+path, nil)
}
