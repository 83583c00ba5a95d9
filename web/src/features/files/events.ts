export function applyFileEvent(_event: { type: string }): void {}
