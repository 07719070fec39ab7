import platformdirs
import pytest
from hypothesis import HealthCheck, settings
from running import run_command

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def slow_if(condition, value):
    """A test's parameter, which is left to `pytest -m slow` if the condition holds."""
    return pytest.param(value, marks=[pytest.mark.slow] if condition else [])


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name: tmp_path / "data" / name)
    return run_command
