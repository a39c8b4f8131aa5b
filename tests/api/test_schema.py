import subprocess
import sys

from tests.clients import Caller, start

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(site, tmp_path):
    anne = Caller(site, "anne")
    lobby = start(anne, bots=["bosun"])
    # Real ids, or every call would stop at 404.
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\ncode = "{lobby["code"]}"\ngame_id = "{lobby["game"]}"\n"query.after" = 0\n'
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{site.url}/api/v1/openapi.json"]
    command += ["--header", f"Authorization: Bearer {anne.token}", "--checks", CHECKS]
    command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "20", "--seed", "1"]
    command += ["--suppress-health-check", "all", "--request-timeout", "40"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 28" in done.stdout, done.stdout
