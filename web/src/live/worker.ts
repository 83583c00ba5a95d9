import { serveTab } from "./hub";

addEventListener("connect", (event) => (event as MessageEvent).ports.forEach(serveTab));
