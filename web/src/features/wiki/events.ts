export function applyWikiEvent(_event: { type: string }): void {}
