import { Feed, type Follower } from "./feed";
import { PULSE_INTERVAL, type ToHub } from "./protocol";

const feeds = new Map<string, Feed>();
let focusedTab: Follower | undefined;

/** Serves the tab at the other end of a port until it leaves. A feed closes with its last tab. */
export function serveTab(port: MessagePort): void {
  const tab: Follower = (message) => port.postMessage(message);
  const pulse = setInterval(() => tab({ type: "pulse" }), PULSE_INTERVAL);
  let key = "";

  port.onmessage = ({ data: message }: MessageEvent<ToHub>) => {
    switch (message.type) {
      case "follow": {
        const { source, cursor } = message;
        key = `${source.memberId} ${source.url}`;
        const feed = feeds.get(key) ?? new Feed(source.url, cursor);
        feeds.set(key, feed);
        feed.add(tab, cursor);
        break;
      }
      case "focus":
        noteFocus(tab, message.focused);
        break;
      case "claim":
        if (feeds.get(key)?.claim(message.seq) && !focusedTab) tab({ type: "granted", seq: message.seq });
        break;
      case "retry":
        feeds.get(key)?.retryNow();
        break;
      case "leave":
        clearInterval(pulse);
        port.close();
        noteFocus(tab, false);
        unfollow(key, tab);
        break;
    }
  };
}

function noteFocus(tab: Follower, focused: boolean): void {
  if (focused) focusedTab = tab;
  else if (focusedTab === tab) focusedTab = undefined;
}

function unfollow(key: string, tab: Follower): void {
  const feed = feeds.get(key);
  feed?.followers.delete(tab);
  if (feed?.followers.size !== 0) return;
  feed.close();
  feeds.delete(key);
}
