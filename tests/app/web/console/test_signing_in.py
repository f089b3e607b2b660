import asyncio
import re
import threading

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from typer.testing import CliRunner

from app.cli import cli
from app.core.errors import UserError
from app.storage.tables.console import TeacherRow, TeacherSessionRow
from app.web.console import passwords, sign_in
from app.web.console.identity import csrf_token
from harness.console import days_pass, words_of

PASSWORD = "a long enough contraseña"


@pytest.fixture(autouse=True)
def light_hashes(monkeypatch):
    """The browser test signs in at full strength."""
    light = Argon2Hasher(time_cost=1, memory_cost=64, parallelism=1)
    monkeypatch.setattr(passwords, "_ARGON2", PasswordHash([light]))


async def fill_in(client, path, password=PASSWORD, username="Head@School.example", **fields):
    csrf = re.search(r'name="csrf" value="(\w+)"', (await client.get(path)).text)[1]
    fields |= {"csrf": csrf, "username": username, "password": password}
    return await client.post(path, data=fields)


async def setup_link(world, caplog):
    caplog.clear()
    with caplog.at_level("INFO", "app"):
        await sign_in.offer_setup(world.services, world.url)
    found = re.search(r"/admin/setup/\S+", caplog.text)
    return found and found[0]


async def test_the_printed_link_creates_the_administrator_once(world, caplog):
    stale = await setup_link(world, caplog)
    await days_pass(world, 2)
    assert (await world.http.get(stale)).status_code == 404
    link, spare = await setup_link(world, caplog), await setup_link(world, caplog)
    assert "no administrator yet" in (await world.http.get("/admin/sign-in")).text

    refused = await fill_in(world.http, link, "short")
    assert refused.status_code == 422 and "Head@School.example" in refused.text
    assert (await fill_in(world.http, link)).headers["location"] == "/admin"
    assert "Three steps" in (await world.http.get("/admin")).text
    [row] = await world.rows(TeacherRow)
    assert row.is_admin and row.password_hash.startswith("$argon2id$")
    for used in (link, spare):
        assert (await world.client().get(used)).status_code == 404
    assert await setup_link(world, caplog) is None


async def test_a_session_begins_afresh_and_ends_on_signing_out_or_by_itself(world, caplog):
    await fill_in(world.http, await setup_link(world, caplog))
    client = world.client()
    await client.get("/admin/sign-in")
    planted = client.cookies["digame_teacher"]
    typed_elsewhere = PASSWORD.replace("ñ", "n\N{COMBINING TILDE}")
    answer = await fill_in(
        client, "/admin/sign-in", typed_elsewhere, " head@school.example ", next="//evil.example"
    )
    assert answer.headers["location"] == "/admin"
    token = client.cookies["digame_teacher"]
    assert token != planted and token not in repr(await world.rows(TeacherSessionRow))

    page = await client.get("/admin")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    csrf = re.search(r'name="csrf-token" content="(\w+)"', page.text)[1]
    await client.post("/admin/sign-out", data={"csrf": csrf})
    assert (await world.client(cookies={"digame_teacher": token}).get("/admin")).status_code == 303

    assert (await world.http.get("/admin")).status_code == 200
    await days_pass(world, 1)
    wanted = (await world.http.get("/admin/calls?q=sí")).headers["location"]
    assert 'value="/admin/calls?q=s%C3%AD"' in (await world.http.get(wanted)).text

    remote = await world.client().get("/admin/sign-in", headers={"X-Forwarded-For": "192.0.2.1"})
    assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(remote.headers["set-cookie"].split("; "))
    without_token = await world.http.post("/admin/sign-in", data={"username": "a", "password": "b"})
    assert without_token.status_code == 403


async def test_guesses_are_throttled_even_at_once_and_hashed_off_the_event_loop(
    world, caplog, monkeypatch
):
    await fill_in(world.http, await setup_link(world, caplog))
    threads, verify = set(), passwords._ARGON2.verify
    monkeypatch.setattr(
        passwords._ARGON2,
        "verify",
        lambda *given: threads.add(threading.current_thread()) or verify(*given),
    )
    guesses = [fill_in(world.client(), "/admin/sign-in", f"guess {n}") for n in range(8)]
    answers = await asyncio.gather(*guesses)
    assert sorted(answer.status_code for answer in answers) == [401] * 5 + [429] * 3
    assert threads and threading.current_thread() not in threads

    known = world.http.cookies
    await world.start()
    assert (await fill_in(world.client(), "/admin/sign-in")).status_code == 429
    unknown = await fill_in(world.http, "/admin/sign-in", username="nobody")
    assert words_of(unknown) == words_of(next(a for a in answers if a.status_code == 401))
    assert (await fill_in(world.client(cookies=known), "/admin/sign-in")).status_code == 303
    await asyncio.sleep(601)
    assert (await fill_in(world.client(), "/admin/sign-in")).status_code == 303


async def try_from(world, address, password=PASSWORD, username="head@school.example", cookie=""):
    headers = {"X-Forwarded-For": address, "Cookie": f"digame_teacher=a;{cookie}"}
    fields = {"csrf": csrf_token("a"), "username": username, "password": password}
    return (await world.api.post("/admin/sign-in", data=fields, headers=headers)).status_code


async def test_strangers_with_many_names_and_addresses_lock_no_teacher_out(office, caplog):
    await fill_in(office.http, await setup_link(office, caplog))
    [known] = [f"{k}={v}" for k, v in office.http.cookies.items() if k.startswith("digame_known")]
    services = "203.0.113.200"
    assert {await try_from(office, services, "x", f"nobody {n}") for n in range(70)} == {401}
    assert await try_from(office, services) == 303

    one_subscriber = [await try_from(office, f"2001:db8::{n}", "x") for n in range(1, 8)]
    assert one_subscriber == [401] * 5 + [429] * 2
    for n in range(12):
        assert await try_from(office, f"203.0.113.{n}", "x") == 401
    assert [await try_from(office, services, "x") for _ in range(3)] == [401, 401, 429]
    one_site = [await try_from(office, f"2001:db8:1:{n}::1", "x") for n in range(10)]
    assert one_site == [401] * 8 + [429] * 2
    await asyncio.sleep(3600)
    assert await try_from(office, services, cookie=known + "forged") == 429
    assert await try_from(office, services, cookie=known) == 303
    assert await try_from(office, "198.51.100.1") == 303


async def test_the_least_suspect_password_is_hashed_first(runner, monkeypatch):
    order, go = [], threading.Event()
    monkeypatch.setattr(passwords._ARGON2, "hash", order.append)
    passwords._THREAD.submit(go.wait)
    tries = [asyncio.create_task(passwords.matches(str(n), None, n)) for n in (9, 3, 0, 1)]
    await asyncio.sleep(0)
    go.set()
    await asyncio.gather(*tries)
    assert order == [b"0", b"1", b"3", b"9"]


def test_the_command_adds_a_teacher_resets_their_password_and_removes_them(
    world, runner, monkeypatch
):
    monkeypatch.chdir(world.home)

    def digame(*words, password="", encoding="utf-8"):
        env = {"DIGAME_HOME": str(world.home), "DATABASE_URL": ""}
        typed = f"{password}\r\n".encode(encoding)
        return CliRunner().invoke(cli, ["teacher", *words], typed, env, catch_exceptions=False)

    def status(password):
        return runner.run(fill_in(world.http, "/admin/sign-in", password, "maría")).status_code

    with pytest.raises(UserError, match="10 to 200"):
        digame("add", "María", password="short")
    with pytest.raises(UserError, match="not UTF-8"):
        digame("add", "María", password="una contraseña", encoding="latin-1")
    digame("add", "María", password=PASSWORD)
    assert status(PASSWORD) == 303
    assert "new password" in digame("add", "maría", "--admin", password="another long one").stderr
    assert runner.run(world.http.get("/admin")).status_code == 303
    assert (status(PASSWORD), status("another long one")) == (401, 303)
    assert digame("list").stdout == "maría (administrator)\n"
    digame("remove", "María")
    assert runner.run(world.http.get("/admin")).status_code == 303


async def test_a_teacher_sets_their_own_phone_hours_and_password(world, caplog, teacher):
    mine = {"name": "Ms Ruiz", "timezone": "America/New_York", "days": ["1", "3"]}
    hours = {"hours_from": "11:00", "hours_until": "13:00"}
    assert "your phone number" in await teacher.refused("/admin/account", **mine, **hours)
    await teacher.do("/admin/account", phone="+1 202 555 0150", **mine, **hours)
    [row] = await world.rows(TeacherRow)
    assert row.phone == "+12025550150" and row.takes_calls_at(world.services.now())  # Monday noon
    await days_pass(world, 1)
    assert not row.takes_calls_at(world.services.now())

    await fill_in(world.http, await setup_link(world, caplog))
    csrf = re.search(r'name="csrf" value="(\w+)"', (await world.http.get("/admin")).text)[1]
    for current, status in (("a wrong one", 422), (PASSWORD, 303)):
        fields = {"csrf": csrf, "current_password": current, "new_password": "a newer password"}
        assert (await world.http.post("/admin/account/password", data=fields)).status_code == status
    assert (await world.http.get("/admin")).status_code == 200
    assert (await fill_in(world.client(), "/admin/sign-in", "a newer password")).status_code == 303
