"""An administrator manages the other accounts."""

from app.storage.tables.console import TeacherRow
from harness.console import new_teacher

HERE = "/admin/teachers"


async def test_an_administrator_adds_resets_and_removes_a_teacher(world, teacher, monkeypatch):
    async def quickly(password):
        return f"hash of {password}"

    monkeypatch.setattr("app.web.console.passwords.hashed", quickly)
    head = await new_teacher(world, "head", admin=True)
    new = {"name": "Ms Vega", "username": "Vega@example.org", "password": "ten letters or more"}
    for path in ("", f"/{head.id}/password", f"/{head.id}/remove"):
        assert (await teacher.post(HERE + path, **new)).status_code == 403
    assert "10 to 200" in await head.refused(HERE, **new | {"password": "short"})
    await head.do(HERE, **new)
    assert "already signs in" in await head.refused(HERE, **new)
    vega = (await world.rows(TeacherRow))[-1]
    assert (vega.password_hash, vega.is_admin) == ("hash of ten letters or more", False)

    await head.do(f"{HERE}/{teacher.id}/password", password="another password")
    assert (await teacher.client.get("/admin")).status_code == 303
    assert "your own account" in await head.refused(f"{HERE}/{head.id}/remove")
    await head.do(f"{HERE}/{teacher.id}/remove", successor_id=vega.id)
    page = await head.read(HERE)
    assert "Ms Vega Signs in as vega@example.org · Beginners" in page
    assert "Signs in as teacher" not in page
    assert "password" not in (await head.read("/admin/changes")).replace("new password for", "")
