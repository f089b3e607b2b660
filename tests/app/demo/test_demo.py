import re
import subprocess

from app.storage.tables import ReviewRow
from harness.console import words_of
from harness.process import DIGAME, environment


def demo(tmp_path, folder):
    real = environment(tmp_path / "real", tmp_path, DATABASE_URL="postgresql://127.0.0.1:1/real")
    command = [DIGAME, "demo", "--folder", folder, "--learners", "2", "--weeks", "1", "--no-serve"]
    return subprocess.run(command, env=real, cwd=tmp_path, capture_output=True, encoding="utf-8")


async def test_the_demo_fills_its_own_folder_with_a_class_that_can_be_signed_in_to(
    office, tmp_path
):
    made = demo(tmp_path, tmp_path / "demo")
    assert made.returncode == 0, made.stderr
    assert not (tmp_path / "real").exists()
    await office.start(home=tmp_path / "demo")
    assert len({review.day for review in await office.rows(ReviewRow)}) > 2

    password = re.search(r"password (\S+)", made.stdout)[1]
    form = await office.http.get("/admin/sign-in")
    csrf = re.search(r'name="csrf" value="(\w+)"', form.text)[1]
    fields = {"username": "demo", "password": password, "csrf": csrf}
    await office.http.post("/admin/sign-in", data=fields)
    assert "Simulated 2 (struggling)" in words_of(await office.http.get("/admin/learners"))


def test_the_demo_keeps_out_of_a_folder_that_is_in_use(tmp_path):
    (tmp_path / "digame.db").write_text("real")
    refused = demo(tmp_path, tmp_path)
    assert refused.returncode == 1 and "holds other files" in refused.stderr
    assert (tmp_path / "digame.db").read_text() == "real"
