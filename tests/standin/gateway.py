"""The gateway: a session for each shard of each process, which outlives a dropped socket."""

import asyncio
import json
from collections import deque

from aiohttp import WSMsgType, web

from tests.standin import payloads

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION = 1, 2, 6, 9
_REPLAYABLE = 5000


class Session:
    def __init__(self, process, shard, shard_count):
        self.process, self.shard, self.shard_count = process, shard, shard_count
        self.resumes = 0
        self.socket = self.transport = None
        self._sent = deque(maxlen=_REPLAYABLE)
        self._sequence = 0
        self._outbox = asyncio.Queue()

    def serves(self, guild):
        return ((guild or 0) >> 22) % self.shard_count == self.shard

    def dispatch(self, event, data):
        self._sequence += 1
        text = json.dumps({"op": 0, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, text))
        self._outbox.put_nowait(text)

    def attach(self, socket, transport, *, after):
        """Returns the task that writes to the socket, beginning with what the bot missed."""
        self.socket, self.transport, self._outbox = socket, transport, asyncio.Queue()
        for sequence, text in self._sent:
            if sequence > after:
                self._outbox.put_nowait(text)
        return asyncio.create_task(_write(socket, self._outbox))


async def _write(socket, outbox):
    try:
        while True:
            await socket.send_str(await outbox.get())
    except ConnectionError:
        return


class Gateway:
    def __init__(self, guilds):
        self.guilds = set(guilds)
        self.sessions = []
        self.hangs_up = ()  # on every new connection, with the one close code in it

    def dispatch(self, event, data, guild, via=None):
        """To the newest running process that has the guild's shard, or to the process `via`."""
        for session in reversed(self.sessions):
            if (
                session.serves(guild)
                and session.process.is_running
                and via in (None, session.process)
            ):
                return session.dispatch(event, data)
        raise LookupError(f"no running process has the shard of guild {guild}")

    def join(self, guild):
        self.guilds.add(guild)
        self.dispatch("GUILD_CREATE", payloads.guild(guild) | {"unavailable": None}, guild)

    def leave(self, guild, *, outage=False):
        if not outage:
            self.guilds.discard(guild)
        self.dispatch("GUILD_DELETE", {"id": str(guild), "unavailable": outage}, guild)

    async def drop(self, code=None):
        """Cut every connection, or close it with a code. Events wait for the bot to resume."""
        for session in self.sessions:
            await self._hang_up(session.socket, session.transport, code)

    async def _hang_up(self, socket, transport, code):
        if code:
            await socket.close(code=code)
        else:
            transport.abort()

    async def connect(self, request, process):
        socket, transport, writer = web.WebSocketResponse(compress=False), request.transport, None
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                said = json.loads(frame.data)
                if said["op"] == _HEARTBEAT:
                    await socket.send_json({"op": 11})
                elif self.hangs_up:
                    await self._hang_up(socket, transport, *self.hangs_up)
                elif said["op"] == _RESUME and said["d"]["session_id"] is None:
                    await socket.send_json({"op": _INVALID_SESSION, "d": False})
                elif said["op"] == _IDENTIFY:
                    session = self._identify(process, *said["d"].get("shard", (0, 1)))
                    writer = session.attach(socket, transport, after=0)
                elif said["op"] == _RESUME:
                    session = self.sessions[int(said["d"]["session_id"])]
                    session.resumes += 1
                    session.dispatch("RESUMED", {})
                    writer = session.attach(socket, transport, after=said["d"]["seq"])
        except ConnectionError:
            pass  # The bot was killed.
        finally:
            if writer:
                writer.cancel()
        return socket

    def _identify(self, process, shard, shard_count):
        session = Session(process, shard, shard_count)
        guilds = [guild for guild in self.guilds if session.serves(guild)]
        ready = {
            "user": payloads.BOT,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": str(len(self.sessions)),
            "resume_gateway_url": process.gateway_url,
            "shard": [shard, shard_count],
            "application": payloads.application(),
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild))
        self.sessions.append(session)
        return session
