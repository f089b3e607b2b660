"""The routes to a learner's recordings, and to all their data."""

from collections.abc import Iterator
from typing import IO

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import StreamingResponse
from sqlmodel import Session

from app.core.errors import UserError
from app.learning.scope import PathId, Scope
from app.privacy import erasure, expiry, personal_data
from app.services import Services
from app.storage import recordings
from app.storage.tables.console import ClassRow
from app.storage.tables.operations import RecordingRow
from app.web.common.wiring import TheWorker
from app.web.console.identity import WAYS_IN, ApiScope
from app.web.console.visit import PageRouter, TheVisit

pages = PageRouter()
api = APIRouter(prefix="/api/learners", dependencies=WAYS_IN)


@pages.get("/turns/{turn_id}/audio")
async def play(visit: TheVisit, turn_id: PathId) -> Response:
    def work(session: Session) -> bytes:
        if sound := session.get(RecordingRow, visit.scope.turn(session, turn_id).id):
            return recordings.as_wav(sound.mulaw)
        raise HTTPException(404, "this answer was not recorded")

    return Response(await visit.services.database.read(work), media_type="audio/wav")


@pages.get("/learners/{learner_id}/data.zip")
async def download(visit: TheVisit, learner_id: PathId) -> Response:
    return await _export(visit.services, visit.scope, learner_id)


@pages.post("/learners/{learner_id}/erase")
async def erase(visit: TheVisit, learner_id: PathId) -> Response:
    await _erase(visit.services, visit.scope, learner_id)
    return visit.done("/admin/learners", "The learner has been erased.")


@api.get("/{learner_id}/export", response_class=Response)
async def export_learner(learner_id: PathId, scope: ApiScope, worker: TheWorker) -> Response:
    """A ZIP file of all that is stored about the learner, recordings included."""
    return await _export(worker.services, scope, learner_id)


@api.delete("/{learner_id}", status_code=204)
async def erase_learner(learner_id: PathId, scope: ApiScope, worker: TheWorker) -> None:
    """Erase the learner for good. Only a request not to be rung or texted is kept."""
    try:
        await _erase(worker.services, scope, learner_id)
    except UserError as error:
        raise HTTPException(409, str(error)) from None


async def _export(services: Services, scope: Scope, learner_id: int) -> Response:
    await services.database.run(
        lambda session: scope.log(
            session, "Exported their data", scope.learner(session, learner_id)
        )
    )
    file = await services.database.read(
        lambda session: personal_data.export(session, scope.learner(session, learner_id))
    )
    headers = {"Content-Disposition": f'attachment; filename="learner-{learner_id}.zip"'}
    return StreamingResponse(_chunks(file), media_type="application/zip", headers=headers)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        while chunk := file.read(1 << 20):
            yield chunk


async def _erase(services: Services, scope: Scope, learner_id: int) -> None:
    def work(session: Session) -> None:
        learner = scope.learner(session, learner_id)
        scope.log(session, "Erased a learner", session.get(ClassRow, learner.class_id or 0))
        erasure.erase(session, learner)

    await services.database.run(work)
    await services.database.scrub()
    await expiry.erase_from_copies(services)
