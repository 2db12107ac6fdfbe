"""The `rasputitsa` command. Each command imports its own heavy parts, so that the others start at once.

Text that may hold a user's words is printed plainly, or as Rich `Text`, and never as markup.
"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from rasputitsa import __version__, catalog
from rasputitsa.core import resume
from rasputitsa.core.errors import RasputitsaError, quote
from rasputitsa.core.files import read_save, write_whole
from rasputitsa.core.tables import read_folder

FAULTS_FOUND = 1
BAD_INPUT = 2

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
components = typer.Typer(no_args_is_help=True, help="Edit a game's map, counters, charts and set-ups.")
app.add_typer(components, name="components")

GameName = Annotated[str, Argument(metavar="GAME", help="As listed by `rasputitsa games`.")]
SaveFile = Annotated[Path, Argument(metavar="FILE", help="A save or an export.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context, version: Annotated[bool, Option("--version", help="Print the version.")] = False
) -> None:
    """Eastern Front board wargames with every rule enforced. With no command, opens the table in your browser."""
    if version:
        print(f"rasputitsa {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from rasputitsa import server

        server.serve(open_browser=True)


@app.command()
def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int | None, Option(min=0, max=65535, help="0 takes any free port.")] = None,
    data: Annotated[Path | None, Option(help="Keep games in this folder, not in your data folder.")] = None,
    public_url: Annotated[str | None, Option(help="The address at which remote players reach the server.")] = None,
) -> None:
    """Serve the table without opening a browser."""
    from rasputitsa import server

    server.serve(host=host, port=port, data=data, public_url=public_url)


@app.command()
def games(as_json: AsJson = False) -> None:
    """List the games, with their scenarios and options."""
    kinds = [catalog.rules_type(name) for name in catalog.GAMES]
    if as_json:
        listing = {
            kind.name: {
                "scenarios": [scenario.id for scenario in kind.scenarios(kind.built_in_tables())],
                "options": {option.name: list(option.values) for option in kind.all_options},
            }
            for kind in kinds
        }
        print(json.dumps(listing, indent=2))
        return
    for kind in kinds:
        print(f"{kind.name}: {kind.title}, {kind.subtitle}\n")
        scenarios = kind.scenarios(kind.built_in_tables())
        _print_table(["Scenario", "Length"], [[each.id, each.length] for each in scenarios])
        options = [[each.name, ", ".join(each.values), each.case] for each in kind.all_options]
        _print_table(["Option", "Values, default first", "Rule"], options)


@app.command()
def simulate(
    game: GameName,
    count: Annotated[int, Option("--games", min=1, help="How many games to play.")],
    scenario: Annotated[str | None, Option(help="The game's first, if not given.")] = None,
    option: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="An optional rule or a ruling.")] = None,
    seat: Annotated[list[str] | None, Option(metavar="SEAT=BOT", help="Who plays a seat.")] = None,
    seed: Annotated[int, Option(help="The same seed plays the same games, whatever --jobs is.")] = 0,
    jobs: Annotated[int, Option(min=1, help="How many processes play at once.")] = 1,
    out: Annotated[Path | None, Option(help="Write the games to this folder.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and count the results."""
    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from rasputitsa import lab

    options, seats = _pairs("--option", "NAME=VALUE", option), _pairs("--seat", "SEAT=BOT", seat)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Playing", total=count)
        summary = lab.simulate(
            game,
            scenario,
            options,
            seats,
            games=count,
            seed=seed,
            jobs=jobs,
            out=out,
            on_game=lambda _: progress.advance(task),
        )
    if as_json:
        print(json.dumps(msgspec.to_builtins(summary), indent=2))
        return
    print(f"{summary.games:,} games of {summary.game} {summary.scenario} in {summary.seconds:.1f} s\n")
    rows = [
        [name, summary.bots[name], f"{wins:,}", f"{wins / summary.games:.1%}", f"{summary.mean_scores[name]:.2f}"]
        for name, wins in summary.wins.items()
    ]
    _print_table(["Seat", "Bot", "Wins", "Share", "Mean score"], rows)
    if summary.draws:  # which includes games that every player lost
        print(f"No winner: {summary.draws:,}")
    print("Endings: " + ", ".join(f"{level} {games:,}" for level, games in summary.levels.items()))


@components.command("export")
def export_components(
    game: GameName, folder: Annotated[Path, Argument(metavar="PATH", help="A new or empty folder.")]
) -> None:
    """Write an editable copy of a game's component tables."""
    tables = catalog.rules_type(game).built_in_tables()
    tables.write(folder)
    print(f"Wrote {', '.join(name for name, _ in tables.texts)} to {folder}")


@components.command("check")
def check_components(
    folder: Annotated[Path, Argument(metavar="PATH", help="A folder of CSV and TOML tables.")],
    game: Annotated[str | None, Option(help="Needed only if the tables' names fit several games.")] = None,
) -> None:
    """Validate a folder of component tables, and every scenario's set-up, and print their digest."""
    tables = read_folder(folder)
    for rules in [catalog.check_components(name, tables) for name in ([game] if game else catalog.games_of(tables))]:
        print(f"Valid components for {rules.name}, digest {rules.tables.digest()}")
        for note in rules.provenance():
            print(f"  {note.table}: {', '.join(f'{rows} {mark}' for mark, rows in note.rows.items())}")


@app.command()
def verify(file: SaveFile) -> None:
    """Check a saved game's moves against the rules, and its dice against its seed."""
    save = read_save(file)
    verdict = resume.verify(catalog.saved_rules(save.header, str(file)), save, str(file))
    print(f"Moves: {verdict.actions - verdict.unchecked} checked, {len(verdict.refused_moves)} refused")
    for line in verdict.refused_moves:
        print(f"  {line}")
    if verdict.unchecked:
        print(f"  {verdict.unchecked} could not be checked, as they follow a refused move or turn on a withheld one")
    if save.header.first_record:
        inherited = save.header.first_record - 1
        print(f"  The first {inherited} come from an export, whose missing secrets were made up when it was loaded")
    if save.set_aside:
        print(f"  {len(save.set_aside)} more were set aside when the game was resumed, and are no longer part of it")
    if save.header.seed is None:
        print("Dice: not checked, as the file has no seed (it is an export, or the dice were typed in)")
    else:
        print(f"Dice: {verdict.draws_checked} checked, {len(verdict.dice_faults)} wrong")
    for line in verdict.dice_faults:
        print(f"  {line}")
    if save.header.first_draw:
        print(f"  The first {save.header.first_draw} were rolled before the game was exported, and cannot be checked")
    if verdict.refused_moves or verdict.dice_faults:
        raise typer.Exit(FAULTS_FOUND)


@app.command()
def render(file: SaveFile, out: Annotated[Path, Argument(metavar="OUT", help="The .svg file to write.")]) -> None:
    """Draw a saved game's position as a spectator sees it."""
    from rasputitsa.drawing import draw_position

    if out.suffix.lower() != ".svg":  # which also keeps swapped arguments from overwriting the save
        raise RasputitsaError(f"The picture is SVG, so its name must end in .svg, unlike {quote(out.name)}")
    game = catalog.load(file)
    for notice in game.notices:
        print(notice, file=sys.stderr)
    write_whole(draw_position(game.rules.artwork(), game.scene(None).tokens).encode(), out)


def _pairs(flag: str, shape: str, texts: list[str] | None) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in texts or []:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise RasputitsaError(f"{flag} takes {shape}, not {quote(text)}")
        if pairs.setdefault(name, value) != value:
            raise RasputitsaError(f"{flag} gives {quote(name)} two different values")
    return pairs


def _print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = (Column(heading, overflow="fold") for heading in headings)
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table, "")


def main(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="rasputitsa")
    except RasputitsaError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
