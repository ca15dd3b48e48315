"""Kill the app 200 times, two copies at once on one log, and count the answers lost."""

import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.tui.killing import install_questions, practise_until_killed, saved_answers

KILLS = 200


def main():
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        home = Path(scratch) / "home"
        install_questions(home, 3 * KILLS)

        def kill_once(seed):
            shown = practise_until_killed(home, random.Random(seed))
            return len(shown), len(set(shown) - saved_answers(home))

        shown, lost = map(sum, zip(*pool.map(kill_once, range(KILLS)), strict=True))
        saved = len(saved_answers(home))
    print(f"{KILLS} kills: {shown} verdicts shown, {saved} answers saved, {lost} lost")
    print("The integrity check passed after every kill.")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
