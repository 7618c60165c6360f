import pytest

from tests.end_to_end.program import FROM_CHECKOUT, Program, environment
from tests.end_to_end.screen import Screen


@pytest.fixture
def screen(request, tmp_path_factory):
    """An indirect parameter gives `Screen` its keywords."""
    screen = Screen(tmp_path_factory.mktemp("screen"), **getattr(request, "param", {}))
    yield screen
    screen.close()


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home" / "run").mkdir(mode=0o700, parents=True)
    return tmp_path / "home"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def spawn(screen):
    """spawn(command, data, **popen_options) is a `Program` that does not outlive the test."""
    programs = []

    def spawn(command, data, **options):
        programs.append(Program(screen, command, data, **options))
        return programs[-1]

    yield spawn
    for program in programs:
        program.close()


@pytest.fixture
def launch(spawn, screen, home, data):
    """launch(*arguments, command=..., VARIABLE=value) starts the program on `data`. Then `.ready()`."""

    def launch(*arguments, command=FROM_CHECKOUT, cwd=home, **variables):
        variables = environment(home, **{"DISPLAY": screen.display} | variables)
        return spawn([*command, "--data-dir", data, *arguments], data, env=variables, cwd=cwd)

    return launch
