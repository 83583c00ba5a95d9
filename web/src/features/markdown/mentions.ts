export const MENTION = /(?<![a-z0-9/=+@])@([a-z0-9](?:[\w.-]*[a-z0-9])?)/gi;
