// The service worker shows this page at other addresses, where the router would not know it.
export const csr = false;
