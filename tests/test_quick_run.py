"""What `pytest --quick` leaves out, and what it does with a test that lacks its mark."""

import re
import subprocess
import sys

import pytest

from tests.support.desktop import ROOT, environment

TESTS = """
import subprocess, pytest
from tests.support.desktop import require

@pytest.mark.system
def test_marked(): pass

def test_on_a_desktop(desktop): pass

@pytest.mark.sweep(2)
@pytest.mark.parametrize("case", range(9))
def test_sweep(case): pass

def test_that_asks_for_a_program(): require("sh")

def test_that_just_starts_one(): subprocess.run(["sh", "-c", ""])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only there do tests drive system programs")
def test_it_samples_sweeps_leaves_out_marked_tests_and_fails_unmarked_ones(home, tmp_path):
    (path := tmp_path / "test_new.py").write_text(TESTS)
    options = ["-c", "pyproject.toml", "-p", "tests.conftest", "-p", "no:cacheprovider", "-rA"]
    command = [sys.executable, "-m", "pytest", "--quick", *options, path]
    env = environment(home, PATH="/bin:/usr/bin")
    report = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True).stdout
    assert sorted(re.findall(r"(?m)^([A-Z]+) \S*::(\w+)", report)) == [
        ("FAILED", "test_that_asks_for_a_program"),
        ("FAILED", "test_that_just_starts_one"),
        ("PASSED", "test_sweep"),
        ("PASSED", "test_sweep"),
    ]
    assert "mark it with pytest.mark.system" in report
