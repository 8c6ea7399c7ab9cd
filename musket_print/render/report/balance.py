"""Which of a report's figures go in which chart."""

from collections.abc import Callable, Mapping

from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Figures, Report
from musket_print.render.report.charts import Chart, Rows, bars, with_asides
from musket_print.text.figures import FigureWords

_MOST_LENGTHS = 8


def charts(words: FigureWords, report: Report) -> dict[str, Chart]:
    text = words.locale.text

    def rows(label: Callable[[str], str], of: Callable[[Figures], Mapping[str, Estimate]]) -> Rows:
        return {
            players: [(label(key), estimate) for key, estimate in of(figures).items()]
            for players, figures in report.players.items()
            if figures.games
        }

    def named(kind: str, of: Callable[[Figures], Mapping[str, Estimate]]) -> Rows:
        return rows(lambda subject: words.name(kind, subject), of)

    def labelled(group: str, of: Callable[[Figures], Mapping[str, Estimate]]) -> Rows:
        return rows(lambda key: text(f"report.{group}.{key}"), of)

    def wins(kind: str, of: Callable[[Figures], Mapping[str, Estimate]]) -> Chart:
        return bars(words, named(kind, of), "rate", fair=True)

    def means(group: str, of: Callable[[Figures], Mapping[str, Estimate]], aside: str) -> Chart:
        chart = bars(words, labelled(group, lambda f: _but(of(f), aside)), "amount")
        return with_asides(words, chart, labelled(group, lambda f: {aside: of(f)[aside]}))

    lengths = rows(lambda rounds: text("report.length", count=int(rounds)), _commonest_lengths)
    rounds = labelled("figures", lambda f: {"rounds": f.rounds})
    return {
        "seats": wins("seat", lambda f: {str(seat): rate for seat, rate in enumerate(f.seats)}),
        "ships": wins("ship", lambda f: f.ships),
        "strategies": wins("strategy", lambda f: f.strategies),
        "rounds": with_asides(words, bars(words, lengths, "rate"), rounds),
        "endings": bars(words, labelled("endings", lambda f: f.endings), "rate"),
        "gold": bars(words, labelled("sources", lambda f: f.gold_sources), "amount"),
        "comebacks": bars(words, labelled("figures", _turnarounds), "rate"),
        "auction": means("auction", lambda f: f.auction, "price"),
        "combat": means("combat", lambda f: f.combat, "gold"),
        "mechanics": bars(words, named("mechanic", lambda f: f.mechanics), "rate"),
        "minutes": bars(words, labelled("figures", lambda f: {"seconds": f.minutes}), "minutes"),
    }


def _commonest_lengths(figures: Figures) -> dict[str, Estimate]:
    lengths = figures.lengths
    commonest = sorted(lengths, key=lambda rounds: -lengths[rounds].value)[:_MOST_LENGTHS]
    return {str(rounds): lengths[rounds] for rounds in sorted(commonest)}


def _but(estimates: Mapping[str, Estimate], left_out: str) -> dict[str, Estimate]:
    return {name: estimate for name, estimate in estimates.items() if name != left_out}


def _turnarounds(figures: Figures) -> dict[str, Estimate]:
    return {"comebacks": figures.comebacks, "first_round_wins": figures.first_round_wins}
