package apptest

import "strings"

// Channel has the Owner make a channel with some members, and returns the path of its messages.
func (w *Workspace) Channel(name string, private bool, memberIDs ...string) string {
	w.t.Helper()
	id := w.Owner.Post("channels", Fields{"name": name, "private": private}).Text("id")
	for _, memberID := range memberIDs {
		w.Owner.Put("channels/"+id+"/members/"+memberID, nil)
	}
	return "channels/" + id + "/messages"
}

// Direct returns the path of the messages between the caller and a member.
func (c Client) Direct(memberID string) string {
	c.T.Helper()
	return "channels/" + c.Post("dms", Fields{"member_id": memberID}).Text("id") + "/messages"
}

// Say posts a message or a comment at a path, and returns its id.
func (c Client) Say(path, body string) string {
	c.T.Helper()
	return c.Post(path, Fields{"body": body}).Text("id")
}

// First waits for a list to have an item, and returns the item's id.
func (c Client) First(path string) (id string) {
	c.T.Helper()
	Until(c.T, path+" has an item", func() bool {
		id = c.Get(path).Text("items.0.id")
		return id != ""
	})
	return id
}

// ChannelID returns the id in a path of messages.
func ChannelID(messages string) string { return strings.Split(messages, "/")[1] }
