"""The HTTP side: from a request to a method, through any fault that lies in wait."""

from inspect import isawaitable

from aiohttp import web

from tests.support.standin import bot_methods, chat_methods
from tests.support.standin.calls import Call, read_params
from tests.support.standin.errors import ApiError
from tests.support.standin.faults import Dropped

METHODS = bot_methods.METHODS | chat_methods.METHODS


async def serve(tg, port):
    async def respond(request):
        try:
            return web.json_response({"ok": True, "result": await _answer(tg, request)})
        except ApiError as error:
            if error.status == 502:
                return web.Response(status=502, text="<h1>502 Bad Gateway</h1>")
            return web.json_response(error.json(), status=error.status)
        except (Dropped, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()

    runner = web.ServerRunner(web.Server(respond, access_log=None), shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
    return runner


async def _answer(tg, request):
    token, _, method = request.path.removeprefix("/bot").partition("/")
    if not request.path.startswith("/bot"):
        raise ApiError(404, "Not Found")
    call = Call(method, await read_params(request), tg.now())
    tg.counts[method] += 1
    if tg.recording:
        tg.calls.append(call)
    try:
        if token != tg.token:
            raise ApiError(401, "Unauthorized")
        if method not in METHODS:
            raise ApiError(404, "Not Found: method not found")
        await _run(tg, call)
    except ApiError as error:
        call.error = error
        tg.statuses[error.status] += 1
        raise
    finally:
        _notify(tg, call)
    return call.result


async def _run(tg, call):
    fault = next((fault for fault in tg.faults if fault.claims(call)), None)
    if fault and not fault.after:
        _notify(tg, call)
        await fault.strike()
    result = METHODS[call.method](tg, call.params)
    call.result = await result if isawaitable(result) else result
    if fault and fault.after:
        _notify(tg, call)
        await fault.strike()


def _notify(tg, call):
    tg.changes.notify()
    if chat := tg.chats.get(call.params.get("chat_id")):
        chat.changes.notify()
