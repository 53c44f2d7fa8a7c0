"""What every request passes: Host, Origin, size, the reply's headers, and refusals."""

from base64 import b64encode
from hashlib import sha256

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.files.printing import STYLE
from fracas.server import limits
from fracas.server.http.calls import refusing
from fracas.server.network import Network
from fracas.session.refusals import Refused, refusal_for

# A page for printing carries its own style, and opens under this policy.
_PRINTING = b64encode(sha256(STYLE.encode()).digest()).decode()
POLICY = (
    f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_PRINTING}'; "
    "img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app = app
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._call(scope, receive, send)
            return
        if scope["type"] == "websocket":
            try:
                self._check_sender(Headers(scope=scope))
            except Refused:
                await send({"type": "websocket.close"})
                return
        await self._app(scope, receive, send)

    def _check_sender(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._network.answers_to(host):
            raise Refused(
                "bad_host", "Fracas does not answer to that name. Its host can add it with --url."
            )
        if origin is not None and not self._network.is_own_page(origin, host):
            raise Refused("forbidden", "Pages of other sites may not call Fracas.")

    async def _call(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, headers = scope["path"], Headers(scope=scope)
        most = limits.CALL_BYTES if path.startswith("/api/tables/") else limits.UPLOAD_BYTES
        most = limits.CAMPAIGN_BYTES if path == "/api/campaigns" else most
        caching = b"no-cache" if path.startswith("/static/") else b"no-store"
        received, replying = 0, False

        async def receive_bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, most)
            return message

        async def send_guarded(message: Message) -> None:
            nonlocal replying
            if message["type"] == "http.response.start":
                replying = True
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        try:
            self._check_sender(headers)
            _check_size(int(headers.get("content-length", 0)), most)
            await self._app(scope, receive_bounded, send_guarded)
        except ClientDisconnect:
            pass
        except Exception as error:
            if replying:
                raise
            await refusing(refusal_for(error))(scope, receive, send_guarded)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Refused(
            "too_large", f"That is too large to send: it is over the limit of {most:,} bytes."
        )
