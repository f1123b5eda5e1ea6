/** The oldest browsers in which both pages work, as docs/web.md names them. The bundler and the linter hold the code to these. */
export const BROWSERS = { chrome: "99", firefox: "113", safari: "16.4" };
