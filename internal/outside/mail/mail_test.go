package mail_test

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/mail"
)

func TestALocalRelayCanAskForAPassword(t *testing.T) {
	heard, err := sendThroughRelay(t, "me:p%40ss@", "")
	require.NoError(t, err)
	require.Contains(t, heard, "AUTH PLAIN "+base64.StdEncoding.EncodeToString([]byte("\x00me\x00p@ss")))
}

func TestAMessageIsSentOnceTheServerHasTakenIt(t *testing.T) {
	for hangUpAt, sent := range map[string]bool{".": false, "RSET": true, "QUIT": true} {
		_, err := sendThroughRelay(t, "", hangUpAt)
		require.Equal(t, sent, err == nil, "at %s: %v", hangUpAt, err)
	}
}

// sendThroughRelay returns the lines that a server on loopback heard. It hangs up on the line hangUpAt.
func sendThroughRelay(t *testing.T, login, hangUpAt string) ([]string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	heard := make(chan []string, 1)
	go func() { heard <- relay(listener, hangUpAt) }()
	sender, err := mail.NewSender("smtp://"+login+listener.Addr().String(), "deskmate@example.com")
	require.NoError(t, err)
	err = sender.Send(t.Context(), "sam@example.com", "News", "Hello")
	require.NoError(t, listener.Close())
	return <-heard, err
}

func relay(listener net.Listener, hangUpAt string) (heard []string) {
	connection, err := listener.Accept()
	if err != nil {
		return nil
	}
	defer connection.Close()
	_ = connection.SetDeadline(time.Now().Add(30 * time.Second))
	replies := map[string]string{
		"EHLO": "250-relay\r\n250 AUTH LOGIN PLAIN", "AUTH": "235 ok", "MAIL": "250 ok", "RCPT": "250 ok",
		"DATA": "354 go on", ".": "250 taken", "NOOP": "250 ok", "RSET": "250 ok", "QUIT": "221 bye",
	}
	_, _ = fmt.Fprint(connection, "220 relay\r\n")
	for lines := bufio.NewScanner(connection); lines.Scan(); {
		heard = append(heard, lines.Text())
		command, _, _ := strings.Cut(lines.Text(), " ")
		if reply, known := replies[command]; known {
			if command == hangUpAt {
				break
			}
			_, _ = fmt.Fprint(connection, reply+"\r\n")
		}
	}
	return heard
}
