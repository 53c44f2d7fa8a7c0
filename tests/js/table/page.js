// As much of a browser and a server as the table's logic needs. Import it before that logic.

globalThis.location = { pathname: "/t/abc", hash: "#token" };

/** Answer each call with `replies[the path's last word](body)`. */
export function serve(replies) {
  globalThis.fetch = async (path, { body }) => {
    const reply = replies[path.split("?")[0].split("/").at(-1)];
    return Response.json(await reply(body && JSON.parse(body)));
  };
}
