import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const BUILD = fileURLToPath(new URL('../../build', import.meta.url));

/** A plain static host on a free port, with the site at `path` and nothing anywhere else. */
export async function host({ folder = BUILD, path = '/' } = {}) {
  let serve = sirv(folder, { dev: true });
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
    serveInstead(listener = sirv(folder, { dev: true })) {
      serve = listener;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
