"""scripts/install with a real pip, whose only index is a folder."""

import shutil
import subprocess
import sys
import tarfile

import pytest

from tests.harness.processes import ROOT, clean_environment, free_port, scratch_folder

pytestmark = pytest.mark.slow


def offer_as_source(folder, name):
    """A package that has no wheel, and that says so if it is built."""
    source = folder / f"{name}-1.0"
    source.mkdir()
    (source / "backend.py").write_text(f"raise SystemExit('Now compiling {name}')")
    (source / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    with tarfile.open(folder / f"{name}-1.0.tar.gz", "w:gz") as archive:
        archive.add(source, source.name)


@pytest.fixture(scope="module")
def checkout():
    folder = scratch_folder()
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "requirements.txt").write_text("grog==1.0\n")
    (folder / "push.txt").write_text("http-ece==1.0\n")
    offer_as_source(folder, "grog")
    offer_as_source(folder, "http_ece")
    return folder


def failure_of_install(checkout, *arguments, **variables):
    env = {name: value for name, value in clean_environment().items() if name[:4] != "PIP_"}
    env |= {"PYTHON": sys.executable, "PIP_CONFIG_FILE": "/dev/null"}
    env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(checkout), **variables}
    command = [checkout / "scripts/install", *arguments]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    return done.stderr


def test_a_package_with_no_wheel_is_named_and_not_compiled(checkout):
    said = failure_of_install(checkout)
    assert "no wheel of grog==1.0 for Python 3." in said
    assert "set PIP_ONLY_BINARY=:none:" in said
    assert "Now compiling" not in said


def test_it_compiles_when_told_to(checkout):
    assert "Now compiling grog" in failure_of_install(checkout, PIP_ONLY_BINARY=":none:")


def test_http_ece_alone_is_built_from_source(checkout):
    assert "Now compiling http_ece" in failure_of_install(checkout, "push.txt")


def test_an_index_that_is_down_is_not_taken_for_a_missing_wheel(checkout):
    nowhere = f"http://127.0.0.1:{free_port()}/"
    said = failure_of_install(checkout, PIP_NO_INDEX="0", PIP_INDEX_URL=nowhere, PIP_RETRIES="1")
    assert "safe to try again" in said
    assert "no wheel" not in said
