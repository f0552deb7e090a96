import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const BUILD = fileURLToPath(new URL('../../build', import.meta.url));

/** Files that are named by their content may be cached, as on most hosts. */
function setHeaders(response: ServerResponse, path: string) {
  if (path.includes('/immutable/')) response.setHeader('Cache-Control', 'max-age=3600, immutable');
}

/** A plain static host on a free port, with the site at `path` and nothing anywhere else. */
export async function host({ folder = BUILD, path = '/' } = {}) {
  const site = sirv(folder, { dev: true, setHeaders });
  let serve = site;
  const server = createServer((request, response) => {
    const url = request.url!.replace(/\/+/g, '/');
    if (!`${url}/`.startsWith(path)) return void response.writeHead(404).end();
    request.url = url.slice(path.length - 1) || '/';
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    /** Puts something else at the same address; with no argument, the site again. */
    serveInstead(listener = site) {
      serve = listener;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
