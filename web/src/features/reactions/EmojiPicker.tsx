import { MenuItem } from "@/ui/Menu";
import { Picker, type PickerPlacement } from "@/ui/Picker";

// biome-ignore format: a table reads better than a column
const names = {
  "👍": "Thumbs up", "✅": "Done", "👀": "Looking", "🎉": "Celebrate", "❤️": "Heart", "😂": "Laughing",
  "🙏": "Thanks", "🙌": "Raised hands", "🚀": "Rocket", "🔥": "Fire", "💯": "Hundred", "🤔": "Thinking",
  "👏": "Clap", "👋": "Wave", "👌": "OK", "💪": "Strong", "🤝": "Handshake", "🤞": "Fingers crossed",
  "👎": "Thumbs down", "➕": "Plus one", "❌": "No", "❓": "Question", "⚠️": "Warning", "🚨": "Alarm",
  "🙂": "Smile", "😅": "Relieved", "😍": "Love it", "😎": "Cool", "😮": "Surprised", "😢": "Sad",
  "😬": "Grimace", "🤯": "Mind blown", "🤦": "Facepalm", "🤷": "Shrug", "💡": "Idea", "🐛": "Bug",
  "⭐": "Star", "✨": "Sparkles", "🎯": "On target", "📌": "Pin", "⏳": "Waiting", "🚧": "In progress",
  "🏆": "Trophy", "🎂": "Birthday", "☕": "Coffee", "🍕": "Pizza",
};

export function EmojiPicker({ onPick, ...placement }: PickerPlacement & { onPick: (emoji: string) => void }) {
  return (
    <Picker label="Add reaction" {...placement}>
      {Object.entries(names).map(([emoji, name]) => (
        <MenuItem
          key={emoji}
          icon={<span className="text-reading text-ink">{emoji}</span>}
          label={name}
          onClick={() => onPick(emoji)}
        >
          {name}
        </MenuItem>
      ))}
    </Picker>
  );
}
