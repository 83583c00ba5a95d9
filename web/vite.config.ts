import { fileURLToPath } from "node:url";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react(), tailwindcss()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: {
    // The content security policy refuses fonts inlined as data: addresses.
    assetsInlineLimit: 0,
    // The budgets that count are of gzipped script per screen, and a browser test holds them.
    chunkSizeWarningLimit: 600,
  },
  // The server refuses cross-origin writes, so the proxy keeps the browser's Host header.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8420", changeOrigin: false } } },
  test: { include: ["src/**/*.test.ts", "src/**/*.test.tsx"], testTimeout: 60_000 },
});
