export function applyChatEvent(_event: { type: string }): void {}
