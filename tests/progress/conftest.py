import pytest
from click.testing import CliRunner

from quizapp.cli.main import quizapp


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def run(home):
    """Run the command on `home`, or on another data folder, failing the test on a crash."""

    def run(*arguments, on=home, typed=None):
        return CliRunner().invoke(
            quizapp,
            [str(argument) for argument in arguments],
            input=typed,
            env={"QUIZAPP_HOME": str(on)},
            catch_exceptions=False,
        )

    return run
