"""The plots: a simulation converging, its outcomes, and the key against one parameter."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from textual.color import Color
from textual.css.query import NoMatches
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

MOST_BARS = 24
_RIGHT_MARGIN = 0.35  # in powers of ten; the key's line shows there, clear of the estimate
_TRIALS_RATIO = 2_500  # of the most trials plotted to the fewest
# An answer farther from the key than this many times the plot's height is marked at the edge.
_FARTHEST = 2


class _PowersOfTen(NumericAxisFormatter):
    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return [power for power in range(10) if min_ <= power <= max_]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [f"{10 ** (int(tick) % 3)}{['', 'k', 'M', 'G'][int(tick) // 3]}" for tick in ticks]


class _FewTicks(NumericAxisFormatter):
    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return super().get_ticks(min_, max_, 5)

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        labels = super().get_labels_for_ticks(ticks)
        # The widget would cut a long label short, which changes its value.
        fits = all(len(label) < Plot.LABEL_WIDTH for label in labels)
        return (
            labels
            if fits
            else [f"{tick:.2g}".replace("e+0", "e").replace("e-0", "e-") for tick in ticks]
        )


class Plot(PlotWidget, can_focus=False):
    LABEL_WIDTH = 8
    DEFAULT_CSS = """
    Plot {
        height: 1fr;
        & > .plot--axis { color: $panel-lighten-3; }
        &:light > .plot--axis { color: $panel-darken-3; }
        & > .plot--tick { color: $secondary; text-style: none; }
    }
    """

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self.set_reactive(PlotWidget.margin_top, 0)
        self.set_reactive(PlotWidget.margin_bottom, 1)
        self.set_reactive(PlotWidget.margin_left, self.LABEL_WIDTH)
        self.set_x_formatter(_FewTicks())
        self.set_y_formatter(_FewTicks())

    def on_resize(self) -> None:
        """The library waits for a second layout to resize its canvas, and `frames` has none."""
        self._needs_canvas_resize = True
        self._rerender()

    def _update_legend(self) -> None:
        """There is none. Looking for it raises if the screen closed as the plot was mounted."""

    def _update_margin_sizes(self) -> None:
        with suppress(NoMatches):  # likewise
            super()._update_margin_sizes()

    def show_convergence(
        self, points: Sequence[tuple[int, float, float]], key: float, said: float | None
    ) -> None:
        # The first few trials swing so widely that they would flatten all the rest.
        settled = [point for point in points if point[0] * _TRIALS_RATIO >= points[-1][0]]
        trials, estimates, errors = np.array(settled, dtype=float).T
        x = np.log10(trials)
        reach = max(2.5 * errors.max(), *abs(estimates - key), abs(key) / 100) or 1.0
        low, high = key - reach, key + reach
        if said is not None and abs(said - key) <= _FARTHEST * 2 * reach:
            low, high = min(low, said - reach / 4), max(high, said + reach / 4)

        self.clear()
        self.set_x_formatter(_PowersOfTen())
        end = x[-1] + _RIGHT_MARGIN
        self.set_xlimits(x[0], end)
        self.set_ylimits(low, high)
        across = np.linspace(x[0], end, 200)
        self.scatter(across, np.full(200, key), "─", self._colour("success"))
        for band in (estimates - 1.96 * errors, estimates + 1.96 * errors):
            inside = (low <= band) & (band <= high)
            self.plot(x[inside], band[inside], self._colour("secondary"), HiResMode.BRAILLE)
        self.plot(x, estimates.clip(low, high), self._colour("primary"), HiResMode.BRAILLE)
        if said is not None:
            marker = "▲" if said > high else "▼" if said < low else "×"
            height = np.clip(said, low + (high - low) / 50, high - (high - low) / 50)
            self.scatter(across[10::20], np.full(10, height), marker, self._colour("warning"))

    def show_histogram(self, outcomes: NDArray[np.float64]) -> None:
        values, counts = np.unique(outcomes, return_counts=True)
        if len(values) > MOST_BARS:
            low, high = np.quantile(outcomes, [0.001, 0.995])
            edges = np.linspace(low, max(high, low + 1e-9), MOST_BARS + 1)
            if (values == values.round()).all():  # bars of whole widths, or they would be ragged
                step = np.ceil((high - low + 1) / MOST_BARS)
                edges = np.arange(np.floor(low) - 0.5, high + step, step)
            counts, edges = np.histogram(outcomes, edges)
            values = (edges[:-1] + edges[1:]) / 2
        gap = np.diff(values).min() if len(values) > 1 else 1.0
        self.clear()
        self.set_xticks(values.tolist() if set(values) == {0, 1} else None)
        self.set_xlimits(values[0] - gap, values[-1] + gap)
        self.set_ylimits(0, 1.1 * counts.max() / len(outcomes))
        shares = counts / len(outcomes)
        self.bar(values, shares, gap * 0.8, self._colour("primary"), HiResMode.QUADRANT)

    def show_sweep(self, points: Sequence[tuple[float, float]], here: tuple[float, float]) -> None:
        x, y = np.array([*points, here], dtype=float).T
        self.clear()
        self.set_xlimits(*_padded(x))
        self.set_ylimits(*_padded(y))
        self.plot(x[:-1], y[:-1], self._colour("primary"), HiResMode.BRAILLE)
        self.scatter(x[-1:], y[-1:], "●", self._colour("warning"))

    def _colour(self, role: str) -> str:
        colour = Color.parse(self.app.theme_variables[role])
        return colour.hex6 if colour.ansi is None else "default"


def _padded(values: NDArray[np.float64]) -> tuple[float, float]:
    margin = (np.ptp(values) or abs(values[0]) or 1) / 12
    return values.min() - margin, values.max() + margin
