"""The HTTP side: from a request to a method, through any fault that lies in wait."""

import asyncio
import json
from inspect import isawaitable

from aiohttp import web

from tests.support.standin import bot_methods, chat_methods
from tests.support.standin.calls import Call, read_params
from tests.support.standin.errors import ApiError, ProxyPage
from tests.support.standin.faults import Dropped

METHODS = bot_methods.METHODS | chat_methods.METHODS
RATIONED = ("send", "edit")


async def serve(tg, port, tls):
    async def respond(request):
        try:
            status, body = await answer(tg, request.path, await read_params(request))
        except ApiError as error:
            status, body = error.status, json.dumps(error.json())
        except (Dropped, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        return web.Response(status=status, text=body)

    runner = web.ServerRunner(web.Server(respond, access_log=None), shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=1024, ssl_context=tls).start()
    return runner


async def answer(tg, path, params):
    """The status and the body. Raises Dropped."""
    try:
        result = await _answer(tg, path, params)
    except ProxyPage as page:
        return page.status, f"<h1>{page.status} {page.description}</h1>"
    except ApiError as error:
        return error.status, json.dumps(error.json())
    return 200, json.dumps({"ok": True, "result": _without(tg.omitted, result)})


def _without(fields, value):
    if fields and isinstance(value, dict):
        return {key: _without(fields, each) for key, each in value.items() if key not in fields}
    if fields and isinstance(value, list):
        return [_without(fields, each) for each in value]
    return value


async def _answer(tg, path, params):
    token, _, method = path.removeprefix("/bot").partition("/")
    if not path.startswith("/bot"):
        raise ApiError(404, "Not Found")
    call = Call(method, params, tg.now())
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
    rationed = tg.live and call.method.startswith(RATIONED)
    if rationed and (wait := tg.limits.short_ban(call.params.get("chat_id"))):
        _notify(tg, call)
        await asyncio.sleep(wait)
    result = METHODS[call.method](tg, call.params)
    call.result = await result if isawaitable(result) else result
    if fault and fault.after:
        _notify(tg, call)
        await fault.strike()


def _notify(tg, call):
    tg.changes.notify()
    if chat := tg.chats.get(call.params.get("chat_id")):
        chat.changes.notify()
