import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, resolve, sep } from "node:path";

const MIME: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Stands in for every one of Foundry's own icons, which are not ours to ship. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M4 1 7 4 4 7 1 4Z" fill="#888"/></svg>`;

export interface Site {
  client: string;
  /** URL prefix to the folder served under it. */
  mounts: Record<string, string>;
  generation: number;
  /** Whether browsers may keep the files without asking again. */
  unchanging?: boolean;
}

/** Refuses other sites' pages, and other names that resolve to this machine. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const match = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/.exec(host ?? "");
  return !!match && Number(match[1] ?? 80) === socket.localPort && (!origin || origin === `http://${host}`);
}

/** A frame's request carries no Origin, so another page could show the table and steer the user's clicks onto it. */
export function refuseFraming(response: ServerResponse): void {
  response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
  response.setHeader("X-Frame-Options", "DENY");
}

function fileFor(path: string, { client, mounts }: Site): string | undefined {
  if (path === "/" || path === "/game") return join(client, "index.html");
  for (const [prefix, folder] of Object.entries(mounts)) {
    if (!path.startsWith(prefix)) continue;
    const file = resolve(folder, path.slice(prefix.length));
    if (file.startsWith(resolve(folder) + sep)) return file;
  }
}

export async function serve(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  const send = (status: number, body: string | Buffer, type = "text/plain; charset=utf-8"): void => {
    response.writeHead(status, {
      "Content-Type": type,
      "Cache-Control": site.unchanging && status === 200 && type !== MIME[".html"] ? "max-age=3600" : "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  };
  if (!isLocal(request)) return send(403, "The practice table answers only on this machine.");
  if (request.method !== "GET" && request.method !== "HEAD") return send(405, "Method not allowed.");
  try {
    const url = new URL(request.url ?? "/", "http://localhost");
    const path = decodeURIComponent(url.pathname);
    if ((path === "/" || path === "/game") && site.generation !== 14 && !url.searchParams.has("generation")) {
      url.searchParams.set("generation", String(site.generation));
      response.setHeader("Location", path + url.search);
      return send(302, "");
    }
    if (path === "/favicon.ico" || /^\/icons\/svg\/[\w-]+\.svg$/.test(path))
      return send(200, PLACEHOLDER, MIME[".svg"]);
    const file = fileFor(path, site);
    if (file) return send(200, await readFile(file), MIME[extname(file)]);
  } catch {
    // A malformed address and an unreadable file get the same answer as a missing one.
  }
  send(404, "Not found.");
}
